import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expose } from 'comlink';
import type { Kernel } from '../../../native/manifest.ts';
import type { RunResult, StepWindow } from '../../../runners/pure/index.ts';
import {
  type Built,
  entryOf,
  firstWrongInWasm,
  Machine,
  parseModule,
  relaxSwizzles,
  WasmProgram,
} from '../../../runners/wasm/index.ts';
import { fetchBuiltFile, modulePath, relaxedPath, tracedPath } from '../../../wasm/files.ts';
import { fastestModule, fetchWasmKernel, loadKernel } from '../../../wasm/loader.ts';
import { findMismatch, longBytes, type Mismatch, mayRelax } from './check.ts';
import { type Timing, timeTogether } from './timing.ts';
import { createWorkload, kernelWork, type Work } from './workload.ts';

export interface Verdict {
  /** If there is one, nothing is timed. */
  mismatch?: Mismatch;
  /** The original has relaxed swizzles, but the edit is wrong with them. So both were timed with plain ones. */
  needsPlainSwizzles?: boolean;
  /** The edit, as it was timed. */
  module?: Uint8Array<ArrayBuffer>;
  /** `bytes` counts all the lanes of a call. */
  timings: { bytes: number; mine: Timing; original: Timing }[];
}

const timedLengths = [64, 4096, longBytes];

/** What the worker can do. `root` is the site's address. */
const tasks = {
  async stepKernel(root: string, kernel: Kernel, args: string[], window?: StepWindow): Promise<RunResult> {
    const [module, traced] = await Promise.all(
      [modulePath, tracedPath].map((path) => fetchBuiltFile(path(kernel), root)),
    );
    const hex = bytesToHex(new Uint8Array(await module.arrayBuffer()));
    return new WasmProgram({ entry: kernel.entry, module: hex, traced: await traced.json() }).record(
      args,
      undefined,
      window,
    );
  },

  async stepBuild(build: Built, args: string[], window?: StepWindow): Promise<RunResult> {
    return new WasmProgram(build).record(args, undefined, window);
  },

  compareBuilds: firstWrongInWasm,

  async checkAndTime(root: string, build: Built, kernel: Kernel, reference: Kernel): Promise<Verdict> {
    const right = await fetchWasmKernel(reference, root);
    const mismatch = findMismatch(new WasmProgram(build), kernel, right);
    if (mismatch) return { mismatch, timings: [] };
    const needsPlainSwizzles = kernel.relaxedSwizzles && !mayRelax(build, kernel, right);
    const timed = needsPlainSwizzles ? { ...kernel, relaxedSwizzles: false } : kernel;
    const edit = new Uint8Array(hexToBytes(build.module));
    const module = await fastestModule(timed, async (path) =>
      path === relaxedPath(kernel) ? relaxSwizzles(edit) : edit,
    );
    const contenders = [
      await loadKernel({ ...kernel, entry: build.entry }, module),
      await fetchWasmKernel(timed, root),
    ];
    const timings = [];
    for (const length of kernel.messageBytes ? [kernel.messageBytes] : timedLengths) {
      const workload = createWorkload(kernel.algorithm, length, kernel.lanes);
      const [mine, original] = await timeTogether(contenders.map((wasm) => kernelWork(wasm, workload) as Work));
      timings.push({ bytes: workload.input.length, mine, original });
    }
    return { needsPlainSwizzles, module, timings };
  },

  async timeBuild({ module, entry, traced }: Built, args: string[]): Promise<Timing> {
    const bytes = hexToBytes(module);
    const { instance } = await WebAssembly.instantiate(bytes);
    const machine = new Machine(instance, entryOf(parseModule(bytes), entry, traced), args);
    const [timing] = await timeTogether([() => machine.call()]);
    return timing;
  },
};

export type Tasks = typeof tasks;

expose(tasks);
