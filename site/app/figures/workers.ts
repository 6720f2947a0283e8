import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { packagePath } from '../../../runners/host/index.ts';
import type * as tasks from './worker.ts';

type Tasks = typeof tasks;

// The models are the greater part of a build, so they run on every processor.
const workers = new Tinypool({
  filename: packagePath('site/app/figures/worker.ts'),
  runtime: 'child_process',
  execArgv: ['--import', 'tsx', '--max-semi-space-size=64'],
  minThreads: 0,
  maxThreads: availableParallelism(),
  idleTimeout: 60_000,
});

/** Calls a function of `worker.ts` in the next free process. */
export function inWorker<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]) {
  return workers.run(input, { name }) as ReturnType<Tasks[Name]>;
}
