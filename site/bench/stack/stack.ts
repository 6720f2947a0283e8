import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { builtPath, inJobFolder, packagePath } from '../../../runners/host/index.ts';
import { serveFrom } from '../server.ts';
import type { Site } from './people.ts';

export type Service = 'site' | 'runner' | 'queue';

const port = 18081;
const stackUrl = `http://127.0.0.1:${port}/`;

/** A project of its own, which reads no `.env`: a class on the same machine is never touched. */
const project = ['--project-name', 'cpb-bench', '--env-file', '/dev/null'];
const env = { ...process.env, PORT: String(port), CPB_LISTEN: '127.0.0.1', CPB_URL: stackUrl };

export async function docker(...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('docker', args, { cwd: packagePath(), env, maxBuffer: 1 << 26 });
  return stdout.trim();
}

export function compose(...args: string[]): Promise<string> {
  return docker('compose', ...project, '--file', 'docker-compose.yml', ...args);
}

export async function containersOf(service: Service): Promise<string[]> {
  return (await compose('ps', '--quiet', service)).split('\n');
}

export function shell(service: Service, script: string): Promise<string> {
  return compose('exec', '-T', service, 'sh', '-c', script);
}

interface StackOptions {
  runners: number;
  smallDisk?: boolean;
}

/** Runs `work` against an empty Compose stack, from images that are already built, and removes the stack. */
export async function withStack<T>({ runners, smallDisk }: StackOptions, work: (site: Site) => Promise<T>): Promise<T> {
  const down = (): Promise<string> => compose('down', '--volumes', '--timeout', '5');
  const interrupt = (): unknown => down().finally(() => process.exit(130));
  process.once('SIGINT', interrupt);
  await down();
  try {
    const override = smallDisk ? ['--file', 'site/bench/stack/small-disk.yml'] : [];
    await compose(...override, 'up', '--no-build', '--detach', '--wait', '--scale', `runner=${runners}`);
    return await work({ url: stackUrl, cpb: (...args) => compose('exec', '-T', 'site', 'cpb', ...args) });
  } catch (error) {
    console.error(await compose('logs', '--tail', '15'));
    throw error;
  } finally {
    process.off('SIGINT', interrupt);
    await down();
  }
}

/** The same against `cpb serve`, with no containers. */
export function withoutStack<T>(work: (site: Site) => Promise<T>): Promise<T> {
  return inJobFolder((data) => {
    const cpb = async (...args: string[]): Promise<string> => {
      const options = { env: { ...process.env, CPB_DATA: data } };
      return (
        await promisify(execFile)(process.execPath, [builtPath('bundle/cpb.js'), ...args], options)
      ).stdout.trim();
    };
    return serveFrom(data, (url) => work({ url, cpb }));
  });
}
