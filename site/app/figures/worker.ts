import { gzipSync } from 'node:zlib';
import type { Kernel } from '../../../native/manifest.ts';
import { type KernelMeasurement, measureCalls, measureKernel, withKernel } from '../../../native/measure.ts';
import { recordKernel } from './record.ts';

export { run } from '../../../runners/host/index.ts';

export interface KernelFigures {
  measurement: KernelMeasurement;
  /** The site's file, in Base64. Few pages look inside a recording, so it stays packed. */
  recording: string;
}

/** All that the site has of every kernel, from one build of it. */
export function figures(kernel: Kernel): Promise<KernelFigures> {
  return withKernel(kernel, async (call) => ({
    measurement: await measureCalls(kernel, call),
    recording: gzipSync(JSON.stringify(await recordKernel(kernel, call))).toString('base64'),
  }));
}

export function measure({ kernel, lengths }: { kernel: Kernel; lengths: number[] }): Promise<KernelMeasurement> {
  return measureKernel(kernel, lengths);
}
