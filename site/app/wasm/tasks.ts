import type { Remote } from 'comlink';
import type { Kernel } from '../../../native/manifest.ts';
import type { FirstWrong, RunResult, SourceFile, StepWindow } from '../../../runners/pure/index.ts';
import type { Built, WasmBuild, WasmRequest } from '../../../runners/wasm/index.ts';
import { type PostOptions, postJob } from '../api/index.ts';
import { inWorker } from '../in-worker.ts';
import { fetchKernel } from '../kernel-data.ts';
import { siteUrl } from '../site-url.ts';
import type { Tasks, Verdict } from './tasks.worker.ts';
import type { Timing } from './timing.ts';

function inTaskWorker<Result>(call: (tasks: Remote<Tasks>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return inWorker(() => new Worker(new URL('./tasks.worker.ts', import.meta.url), { type: 'module' }), call, signal);
}

/** Records a call of one of the course's kernels. It needs no server. */
export function stepKernel(
  kernel: Kernel,
  args: string[],
  signal?: AbortSignal,
  window?: StepWindow,
): Promise<RunResult> {
  return inTaskWorker((tasks) => tasks.stepKernel(siteUrl(''), kernel, args, window), signal);
}

export function compileWasm(request: WasmRequest, options?: PostOptions): Promise<WasmBuild> {
  return postJob('wasm', request, options);
}

/** Records a call of the reader's own build. */
export function stepBuild(build: Built, args: string[], signal?: AbortSignal, window?: StepWindow): Promise<RunResult> {
  return inTaskWorker((tasks) => tasks.stepBuild(build, args, window), signal);
}

/** Where the reader's build first parts from a right one. */
export function compareBuilds(
  build: Built,
  right: Built,
  files: SourceFile[],
  args: string[],
  signal?: AbortSignal,
): Promise<FirstWrong | undefined> {
  return inTaskWorker((tasks) => tasks.compareBuilds(build, right, files, args), signal);
}

/** Checks an edited `kernel` against its algorithm's reference, then times it beside the original. */
export async function checkAndTime(build: Built, kernel: Kernel, signal?: AbortSignal): Promise<Verdict> {
  const reference = await fetchKernel(`${kernel.algorithm.id}/reference/wasm`);
  return inTaskWorker((tasks) => tasks.checkAndTime(siteUrl(''), build, kernel, reference.kernel), signal);
}

/** Times one call of any build, with no copies. It has no budget: step it first, or be ready to abort. */
export function timeBuild(build: Built, args: string[], signal?: AbortSignal): Promise<Timing> {
  return inTaskWorker((tasks) => tasks.timeBuild(build, args), signal);
}
