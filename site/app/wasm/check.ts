import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { kernelArguments, kernelOutputs, sampleInput } from '../../../native/calls.ts';
import type { Kernel } from '../../../native/manifest.ts';
import { type Built, relaxSwizzles, WasmProgram, x86Swizzle } from '../../../runners/wasm/index.ts';
import type { WasmKernel } from '../../../wasm/loader.ts';

export interface Mismatch {
  /** What went wrong, in a sentence. */
  message: string;
  /** The call that shows it, for the stepper. */
  args: string[];
}

/** Enough for every kernel to reach its widest loop. Poly1305's starts at 12 KiB. */
export const longBytes = 16384;

/** Shortest first: all through the padding of two blocks, then around each whole number of blocks. */
function lengthsFor({ messageBytes, algorithm: { blockBytes } }: Kernel): number[] {
  if (messageBytes) return [messageBytes];
  const short = Array.from({ length: 2 * blockBytes + 2 }, (_, length) => length);
  const blocks = [3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 17, 32, 64, Math.ceil(longBytes / blockBytes) + 1];
  return [...short, ...blocks.flatMap((count) => [-1, 0, 1].map((offset) => count * blockBytes + offset))];
}

/** Calls `program`, which has the signature of `kernel`, under a budget, until it faults or differs from `reference`. */
export function findMismatch(program: WasmProgram, kernel: Kernel, reference: WasmKernel): Mismatch | undefined {
  for (const length of lengthsFor(kernel)) {
    const input = sampleInput(kernel, length);
    const args = kernelArguments(kernel, input);
    const mismatch = (what: string) => ({ message: `With ${length} byte${length === 1 ? '' : 's'}: ${what}`, args });
    const { buffers, diagnostics } = program.count(args);
    if (diagnostics.length > 0) return mismatch(diagnostics[diagnostics.length - 1].message);
    for (const [lane, actual] of kernelOutputs(kernel, buffers).entries()) {
      const expected = bytesToHex(reference.run({ ...input, messages: [input.messages[lane]] })[0]);
      if (actual === expected) continue;
      const byte = [...actual].findIndex((digit, at) => digit !== expected[at]) >> 1;
      const [got, wanted] = [actual, expected].map((hex) => hex.slice(2 * byte, 2 * byte + 2));
      return mismatch(
        `Byte ${byte} of ${kernel.lanes > 1 ? `output ${lane}` : 'the output'} is ${got}; the reference gives ${wanted}.`,
      );
    }
  }
  return undefined;
}

/** Whether an edit that agrees with `reference` still does with relaxed swizzles, on any chip. */
export function mayRelax(build: Built, kernel: Kernel, reference: WasmKernel): boolean {
  const module = bytesToHex(relaxSwizzles(hexToBytes(build.module), x86Swizzle));
  return !findMismatch(new WasmProgram({ ...build, module }), kernel, reference);
}
