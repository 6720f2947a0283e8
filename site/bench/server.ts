import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inJobFolder, packagePath } from '../../runners/host/index.ts';

type Work<T> = (url: string, pid: number) => Promise<T>;

/** Runs `work` against a server of its own, on a free loopback port. `checkout` is a built copy of the project. */
export async function serveFrom<T>(data: string, work: Work<T>, checkout = packagePath()): Promise<T> {
  const env = { ...process.env, PORT: '0', CPB_DATA: data };
  const server = spawn(process.execPath, [join(checkout, 'build/bundle/cpb.js'), 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /is at (\S+)/.exec(line)?.[1];
      if (!url) continue;
      server.stdout.resume();
      return await work(url, server.pid as number);
    }
    throw new Error('The server did not start.');
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

/** The same, with an empty database. */
export function withServer<T>(work: Work<T>, checkout?: string): Promise<T> {
  return inJobFolder((data) => serveFrom(data, work, checkout));
}
