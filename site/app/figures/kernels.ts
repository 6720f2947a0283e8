import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { gunzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { kernelSources, listKernels } from '../../../native/catalogue.ts';
import type { Kernel } from '../../../native/manifest.ts';
import { explainedRequest, type KernelMeasurement } from '../../../native/measure.ts';
import { builtPath } from '../../../runners/host/index.ts';
import type { Region, RunRequest, RunResult } from '../../../runners/pure/index.ts';
import { modulePath, relaxedPath, tracedPath } from '../../../wasm/files.ts';
import { dataPaths, type RecordedRun } from '../kernel-data.ts';
import { awaited, once } from '../render/index.ts';
import { allowStaleFigures, cached } from './cache.ts';
import { inWorker } from './workers.ts';

// What pages know of kernels at build time. Islands get it as props, or from kernel-data.ts.

export interface KernelChoice {
  /** Leave out the kernels of other algorithms, unless a page names one. */
  algorithms?: string[];
  /** Accept figures that an older runner made. */
  stale?: boolean;
}

const catalogue = listKernels();
let chosen: string[] | undefined;
/** The algorithms of the kernels that pages have named. */
const named = new Set<string>();

export function chooseKernels({ algorithms, stale }: KernelChoice): void {
  chosen = algorithms;
  if (stale) allowStaleFigures();
}

export function allKernels(): Kernel[] {
  return catalogue.filter(({ algorithm }) => chosen?.includes(algorithm.id) ?? true);
}

export function kernel(id: string): Kernel {
  const found = catalogue.find((candidate) => candidate.id === id);
  if (!found) throw new Error(`No manifest makes the kernel "${id}".`);
  named.add(found.algorithm.id);
  return found;
}

/** The ids of an algorithm's kernels on one target, lowest rung first. */
export function ladder(algorithm: string, target: string): string[] {
  const ids = catalogue.filter((one) => one.algorithm.id === algorithm && one.target === target).map(({ id }) => id);
  if (ids.length === 0) throw new Error(`No kernel of "${algorithm}" has the target "${target}".`);
  return ids;
}

/** All that decides a kernel's figures. Its title, say, does not. */
function inputsOf(one: Kernel): unknown {
  const { algorithm, target, entry, lanes, messageBytes, interleaveBytes, optimisation } = one;
  if (target === 'wasm') throw new Error(`${one.id} has no cycle model: it is timed in the reader's browser.`);
  return [algorithm, target, entry, lanes, messageBytes, interleaveBytes, optimisation, kernelSources(one)];
}

let kernelsDone = 0;

async function runKernel(one: Kernel) {
  const figures = await cached(['figures', inputsOf(one)], () => inWorker('figures', one));
  kernelsDone++;
  return figures;
}

/** The key and the work, for `once` and `awaited`. */
const figuresOf = (one: Kernel) => [`figures ${one.id}`, () => runKernel(one)] as const;

const recordingFile = async (one: Kernel) => Buffer.from((await once(...figuresOf(one))).recording, 'base64');

export async function record(one: Kernel): Promise<RecordedRun> {
  return JSON.parse(gunzipSync(await recordingFile(one)).toString());
}

/** A native kernel's estimates. `lengths` replaces the usual lengths of `calls`. */
export function measured(id: string, lengths?: number[]): KernelMeasurement & { explanation: Region[] } {
  const one = kernel(id);
  const measurement = lengths
    ? awaited(`measure ${id} ${lengths}`, () =>
        cached(['measure', inputsOf(one), lengths], () => inWorker('measure', { kernel: one, lengths })),
      )
    : awaited(...figuresOf(one)).measurement;
  return {
    ...measurement,
    /** It takes a run of its own, which is made only for a page that reads it. */
    get explanation() {
      return ran(explainedRequest(one)).explanation ?? [];
    },
  };
}

/** The estimate for one whole call with messages of that length. */
export function cyclesAt(id: string, length: number): number {
  const find = ({ calls }: KernelMeasurement) => calls.find(({ messageBytes }) => messageBytes === length);
  const call = find(measured(id)) ?? find(measured(id, [length]));
  if (!call) throw new Error(`${id} cannot take messages of ${length} bytes.`);
  return call.cycles;
}

/** The run that the stepper opens. */
export function recorded(id: string): RecordedRun {
  return awaited(`record ${id}`, () => record(kernel(id)));
}

/** Runs any program, such as a few lines that make a point. One that fails stops the build. */
export function ran(request: RunRequest): RunResult {
  return awaited(JSON.stringify(request), () =>
    cached(request, async () => {
      const result = await inWorker('run', request);
      if (!result.ok) throw new Error(`${request.entry} failed: ${result.diagnostics[0]?.message}`);
      return result;
    }),
  );
}

// What pages are waiting for goes straight to the workers, and so has few of these before it.
const limit = pLimit(availableParallelism() + 1);
const isNative = ({ target }: Kernel) => target !== 'wasm';

/** Runs every native kernel, in the time that the pages leave to the workers, and says how far it is. */
export async function prepareKernels(): Promise<void> {
  const native = allKernels().filter(isNative);
  const progress = setInterval(() => console.error(`  Ran ${kernelsDone} of ${native.length} kernels`), 10_000);
  await limit.map(native, (one) => once(...figuresOf(one))).finally(() => clearInterval(progress));
}

async function filesOf(one: Kernel, withRecording: boolean): Promise<[string, string | Uint8Array][]> {
  const source: [string, string] = [
    dataPaths.kernel(one.id),
    JSON.stringify({ kernel: one, files: kernelSources(one) }),
  ];
  if (!isNative(one)) {
    if (!existsSync(builtPath(modulePath(one)))) throw new Error(`${one.id} has not been built. Run "make wasm".`);
    const built = [modulePath(one), relaxedPath(one), tracedPath(one)].filter((path) => existsSync(builtPath(path)));
    return [source, ...built.map((path): [string, Uint8Array] => [path, readFileSync(builtPath(path))])];
  }
  return withRecording ? [source, [dataPaths.recording(one.id), await recordingFile(one)]] : [source];
}

/** Sources, wasm modules and recordings. A preview records only the algorithms in use, and skips a broken kernel. */
export async function kernelDataFiles(preview: boolean): Promise<[string, string | Uint8Array][]> {
  const inUse = ({ algorithm }: Kernel) => named.has(algorithm.id) || (chosen?.includes(algorithm.id) ?? !preview);
  const files = catalogue.map((one) =>
    limit(filesOf, one, inUse(one)).catch((error: Error) => {
      if (!preview) throw error;
      if (inUse(one)) console.warn(`Skipped ${error.message}`);
      return [];
    }),
  );
  return [[dataPaths.catalogue, JSON.stringify(catalogue)], ...(await Promise.all(files)).flat()];
}
