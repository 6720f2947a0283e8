import { bytesToHex } from '@noble/hashes/utils.js';
import { kernelArguments, kernelOutputs, sampleInput } from '../../../../native/calls.ts';
import { fingerprint } from '../../../../native/fingerprint.ts';
import type { Kernel } from '../../../../native/manifest.ts';
import { isBuilt } from '../../../../runners/wasm/index.ts';
import { fetchWasmKernel, type WasmKernel } from '../../../../wasm/loader.ts';
import { sourcesOf } from '../../../program.ts';
import { noRunner, postJob } from '../../api/index.ts';
import { fetchKernel } from '../../kernel-data.ts';
import { formatLength } from '../../kit/index.ts';
import { siteUrl } from '../../site-url.ts';
import { asEntrant, checkAndTime, compileWasm, runRace } from '../../wasm/index.ts';
import { type Outcome, outcomeKey, type Stored } from './figures.ts';
import type { OwnKernel } from './own-kernel.ts';

export interface Plan {
  kernels: Kernel[];
  own?: OwnKernel;
  reference: Kernel;
  /** WebCrypto's id among the outcomes, if it is to be timed. */
  webCrypto?: string;
  sizes: number[];
  stored: Record<string, Stored>;
}

export interface Job {
  /** What is going on, for the progress line. */
  doing: string;
  /** The keys of the outcomes that `work` gives, in order. */
  keys: string[];
  work(): Promise<Outcome[]>;
}

/** Of all lanes together. Longer calls would keep a shared server busy to show only the slope. */
const longestEmulated = 16 << 10;

function expectedFingerprint(reference: WasmKernel, kernel: Kernel, length: number): string {
  const input = sampleInput(kernel, length);
  return fingerprint(input.messages.map((message) => bytesToHex(reference.run({ ...input, messages: [message] })[0])));
}

async function emulate(
  { own, stored }: Plan,
  kernel: Kernel,
  length: number,
  signal: AbortSignal,
): Promise<[number, string]> {
  const [, ...known] = stored[kernel.id]?.calls.find(([at]) => at === length) ?? [];
  if (known.length === 2) return known;
  if (length * kernel.lanes > longestEmulated) {
    throw new Error(
      `The emulator is given at most ${formatLength(longestEmulated)} a call. Longer messages approach the figure under “Long”.`,
    );
  }
  const program = kernel === own?.kernel ? own.program : { ...kernel, files: (await fetchKernel(kernel.id)).files };
  const args = kernelArguments(kernel, sampleInput(kernel, length));
  const result = await postJob(
    'runs',
    { ...sourcesOf(program), core: kernel.target, entry: kernel.entry, args },
    { signal },
  ).catch((error: Error) => {
    throw error.message === noRunner ? new Error('This needs a runner, and none answered.') : error;
  });
  if (!result.ok) throw new Error(result.diagnostics.find(({ kind }) => /build|fault|limit/.test(kind))?.message);
  return [result.cycles, fingerprint(kernelOutputs(kernel, result.buffers))];
}

/** The check runs under a budget, so a kernel that never returns is refused before it is timed. */
async function buildOwn({ program, original }: OwnKernel, signal: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  const build = await compileWasm(asEntrant(sourcesOf(program), original), { signal });
  if (!isBuilt(build)) throw new Error(`It does not compile: ${build.diagnostics[0]?.message}`);
  const { mismatch, module } = await checkAndTime(build, original, signal);
  if (!module) throw new Error(`It is not timed, because it fails a check. ${mismatch?.message}`);
  return module;
}

/** To be done one at a time and in order: nothing else should run while wasm is timed. */
export function listJobs(plan: Plan, signal: AbortSignal): Job[] {
  const { kernels, own, reference, webCrypto, sizes } = plan;
  const sizesOf = ({ messageBytes }: Kernel) => sizes.filter((size) => size === (messageBytes ?? size));

  let loading: Promise<WasmKernel> | undefined;
  const native = kernels
    .filter(({ target }) => target !== 'wasm')
    .flatMap((kernel) =>
      sizesOf(kernel).map((size) => ({
        doing: `Checking “${kernel.title}” at ${formatLength(size)}`,
        keys: [outcomeKey(kernel.id, size)],
        async work() {
          loading ??= fetchWasmKernel(reference, siteUrl(''));
          const [cycles, actual] = await emulate(plan, kernel, size, signal);
          return [{ cycles, agrees: actual === expectedFingerprint(await loading, kernel, size) }];
        },
      })),
    );

  const wasm = kernels.filter(({ target }) => target === 'wasm');
  const modules: Record<string, Uint8Array<ArrayBuffer>> = {};
  const building = (own && wasm.includes(own.kernel) ? [own] : []).map((mine) => ({
    doing: 'Compiling and checking your version',
    keys: sizesOf(mine.kernel).map((size) => outcomeKey(mine.kernel.id, size)),
    async work() {
      modules[mine.kernel.id] = await buildOwn(mine, signal);
      return [];
    },
  }));

  // The reader's kernel comes last, so that leaving it out moves no other result.
  const timed = [
    ...wasm.filter((kernel) => kernel !== own?.kernel),
    ...wasm.filter((kernel) => kernel === own?.kernel),
  ];
  const ids = [...(webCrypto ? [webCrypto] : []), ...timed.map(({ id }) => id)];
  const races = (ids.length > 0 ? sizes : []).map((length) => ({
    doing: `Timing messages of ${formatLength(length)}`,
    keys: ids.map((id) => outcomeKey(id, length)),
    async work() {
      const ready = timed.filter((kernel) => kernel !== own?.kernel || modules[kernel.id]);
      const { count, results, problems } = await runRace(
        { kernels: ready, length, webCrypto: !!webCrypto, modules, reference },
        signal,
      );
      const outcomes = results.map((result, at) =>
        result ? { timing: { ...result, count }, agrees: result.agrees } : { problem: problems[at] },
      );
      return [...outcomes.slice(ready.length), ...outcomes.slice(0, ready.length)];
    },
  }));
  return [...native, ...building, ...races];
}
