import { type CallEntry, withSession } from '../runners/host/index.ts';
import type { RunRequest } from '../runners/pure/index.ts';
import { type KernelInput, kernelArguments, kernelOutputs, sampleInput } from './calls.ts';
import { kernelSources } from './catalogue.ts';
import { fingerprint } from './fingerprint.ts';
import type { Kernel } from './manifest.ts';

/** A native kernel's estimates. Lengths are of one message; bytes are those of all lanes. */
export interface KernelMeasurement {
  /** The slope between two long messages; for a kernel of one length, the whole call over its bytes. */
  cyclesPerByte: number;
  instructionsPerByte: number;
  /** Whole calls, in order of length. */
  calls: { messageBytes: number; cycles: number; instructions: number; fingerprint: string }[];
  codeBytes: number;
  stackBytes: number;
}

const plottedLengths = [8, 16, 32, 64, 128, 256, 500, 576, 1024, 1536, 4096];
/** The AVR's 4 KiB of RAM cannot hold the usual messages. */
const smallSlopeBytes: Record<string, number> = { atmega128: 512 };

export function slopeLengths({ target, algorithm }: Kernel): [number, number] {
  const bytes = smallSlopeBytes[target] ?? algorithm.slopeBytes ?? 1536;
  return [bytes, 2 * bytes];
}

export function kernelRequest(kernel: Kernel, input: KernelInput): RunRequest {
  const { target: core, entry, optimisation } = kernel;
  return { core, entry, optimisation, files: kernelSources(kernel), args: kernelArguments(kernel, input) };
}

/** The run whose result says where the cycles of the longer slope message go. */
export function explainedRequest(kernel: Kernel): RunRequest {
  const length = kernel.messageBytes ?? slopeLengths(kernel)[1];
  return { ...kernelRequest(kernel, sampleInput(kernel, length)), detail: 'listing' };
}

export function withKernel<T>(kernel: Kernel, work: (call: CallEntry) => Promise<T>): Promise<T> {
  const { target: core, entry, optimisation } = kernel;
  return withSession({ core, entry, optimisation, files: kernelSources(kernel) }, work);
}

/** With `lengths` empty, it makes only the calls that the slope needs. */
export async function measureCalls(
  kernel: Kernel,
  call: CallEntry,
  lengths = plottedLengths,
): Promise<KernelMeasurement> {
  const [short, long] = kernel.messageBytes ? [0, kernel.messageBytes] : slopeLengths(kernel);
  const fitting = lengths.filter((length) => length <= long || !smallSlopeBytes[kernel.target]);
  const others = kernel.messageBytes ? [] : [...new Set([...fitting, short])].filter((length) => length !== long);
  const runAt = async (messageBytes: number) => {
    // Following secrets takes time, and changes no figure.
    const args = kernelArguments(kernel, sampleInput(kernel, messageBytes)).map((arg) => arg.replace('secret:', 'in:'));
    const result = await call(args, 'summary');
    if (!result.ok)
      throw new Error(`${kernel.id} failed at ${messageBytes} bytes: ${JSON.stringify(result.diagnostics[0])}`);
    return { messageBytes, ...result };
  };

  const longest = await runAt(long);
  const results = [longest];
  for (const length of others) results.push(await runAt(length));
  const base = results.find(({ messageBytes }) => messageBytes === short) ?? { cycles: 0, instructions: 0 };
  const bytes = (long - short) * kernel.lanes;
  return {
    cyclesPerByte: (longest.cycles - base.cycles) / bytes,
    instructionsPerByte: (longest.instructions - base.instructions) / bytes,
    calls: results
      .map(({ messageBytes, cycles, instructions, buffers }) => ({
        messageBytes,
        cycles,
        instructions,
        fingerprint: fingerprint(kernelOutputs(kernel, buffers)),
      }))
      .sort((a, b) => a.messageBytes - b.messageBytes),
    codeBytes: longest.codeBytes,
    stackBytes: Math.max(...results.map(({ stackBytes }) => stackBytes)),
  };
}

export function measureKernel(kernel: Kernel, lengths?: number[]): Promise<KernelMeasurement> {
  return withKernel(kernel, (call) => measureCalls(kernel, call, lengths));
}
