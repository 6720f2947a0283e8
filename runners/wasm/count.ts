import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { builtPath, inJobFolder, runTool } from '../host/index.ts';
import { type CallConditions, limits, parseArguments, refusal } from '../pure/index.ts';
import type { RunOptions } from './meter.ts';
import type { Countable } from './schema.ts';
import type { FollowedRun } from './traced-program.ts';

export interface CountJob {
  build: Countable;
  /** The arguments of each call. */
  calls: string[][];
  /** Of each call, by its place. */
  conditions?: (CallConditions & Pick<RunOptions, 'paced'>)[];
  /** Instructions for each call; `limits.instructions` unless given. */
  budget?: number;
  /** Processor time for all of them; `limits.wasmSeconds` unless given. */
  seconds?: number;
  /** Follow the secret arguments. The marks of <cpb.h> do not count, as this is for grading. */
  constantTime?: boolean;
  /** Record each call, to compare it with another. It needs a traced module. */
  follow?: boolean;
}

/**
 * Makes the calls in a confined process, each on fresh memory. There is one result for each, up to the first
 * that is not `ok`. Given a traced module, the first result with diagnostics has them at their lines.
 */
export async function countCalls(job: CountJob): Promise<FollowedRun[]> {
  for (const args of job.calls) parseArguments(args);
  const script = builtPath('wasm/count-process.cjs');
  return inJobFolder(async (folder) => {
    await writeFile(join(folder, 'job.json'), JSON.stringify(job));
    const { ok, stdout, stderr, exceeded } = await runTool({
      program: process.execPath,
      args: ['--openssl-config=/dev/null', script],
      folder,
      // Debian's Node keeps some of its built-in modules outside the program.
      readable: [script, '/usr/share/nodejs'],
      budget: { seconds: job.seconds ?? limits.wasmSeconds },
      memoryBytes: 2 * limits.toolMemoryBytes,
    });
    if (ok) return JSON.parse(stdout);
    if (!exceeded) throw new Error(`The wasm runner failed: ${stderr}`);
    return [refusal([{ kind: 'limit', message: `The calls together went past the runner's limit on ${exceeded}.` }])];
  });
}
