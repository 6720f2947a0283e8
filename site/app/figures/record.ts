import { kernelArguments, sampleInput } from '../../../native/calls.ts';
import { kinds } from '../../../native/kinds.ts';
import type { Kernel } from '../../../native/manifest.ts';
import { kernelRequest } from '../../../native/measure.ts';
import type { CallEntry } from '../../../runners/host/index.ts';
import { limits } from '../../../runners/pure/index.ts';
import type { RecordedRun } from '../kernel-data.ts';

const mostBlocks = 8;

/** A length that shows the kernel's main path once: for a hash one padded block, for a cipher one whole batch. */
async function tellingLength(kernel: Kernel, call: CallEntry): Promise<number> {
  const { blockBytes, kind } = kernel.algorithm;
  if (kinds[kind].pads) return blockBytes / 2;
  const cyclesFor = async (blocks: number) =>
    (await call(kernelArguments(kernel, sampleInput(kernel, blocks * blockBytes)), 'summary')).cycles;
  const setUp = await cyclesFor(0);
  const perBlock = [];
  for (let blocks = 1; blocks <= mostBlocks; blocks++) perBlock.push(((await cyclesFor(blocks)) - setUp) / blocks);
  // A batch that is not full costs more for each of its blocks.
  const best = Math.min(...perBlock);
  return blockBytes * (1 + perBlock.findIndex((cycles) => cycles <= 1.1 * best));
}

/** The run that the stepper opens. */
export async function recordKernel(kernel: Kernel, call: CallEntry): Promise<RecordedRun> {
  const length = kernel.messageBytes ?? (await tellingLength(kernel, call));
  const request = { ...kernelRequest(kernel, sampleInput(kernel, length)), detail: 'recording' as const };
  let result = await call(request.args ?? [], request.detail);
  // A window comes with the whole run's route, so the page can ask a runner for the rest.
  const window = { first: 0, steps: limits.recordedSteps };
  if (result.recording?.truncated) result = await call(request.args ?? [], request.detail, undefined, { window });
  if (!result.ok) throw new Error(`${kernel.id} could not be recorded: ${result.diagnostics[0]?.message}`);
  return { request, result };
}
