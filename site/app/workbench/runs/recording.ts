import type { RunRequest } from '../../../../runners/pure/index.ts';
import { inWorker } from '../../in-worker.ts';
import type { Indexed, index, RecordingSource } from './recording.worker.ts';
import type { Run } from './run.ts';
import { Timelines } from './timelines.ts';

/** Parses and indexes a whole recording in a worker: the longest are tens of megabytes of JSON. */
export async function loadRecording(
  source: RecordingSource,
  delaySlots: number,
  signal?: AbortSignal,
): Promise<Omit<Run, 'program'> & { request?: RunRequest }> {
  const { timeline, ...loaded } = await inWorker<typeof index, Indexed>(
    () => new Worker(new URL('./recording.worker.ts', import.meta.url), { type: 'module' }),
    (run) => run(source, delaySlots),
    signal,
  );
  return { ...loaded, timelines: timeline && new Timelines(timeline) };
}
