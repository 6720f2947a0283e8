import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { type Program, programKey } from '../../program.ts';
import { dataPaths, type RecordedRun } from '../kernel-data.ts';
import { awaited } from '../render/index.ts';
import { cached } from './cache.ts';
import { inWorker } from './workers.ts';

const published = new Map<string, RecordedRun>();

/** Ships a short program's run with the site, with whatever the checks found. Returns its name for the workbench. */
export function recordedProgram(program: Program): string {
  const name = createHash('sha256').update(programKey(program)).digest('hex').slice(0, 16);
  const request = { ...program, detail: 'recording' as const };
  const result = awaited(`record ${name}`, () => cached(['record', request], () => inWorker('run', request)));
  published.set(name, { request, result });
  return name;
}

export function programDataFiles(): [string, Uint8Array][] {
  return [...published].map(([name, recorded]) => [dataPaths.program(name), gzipSync(JSON.stringify(recorded))]);
}
