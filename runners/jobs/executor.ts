import { limits } from '../pure/index.ts';
import type { Job, Outcome } from './job.ts';

/**
 * Each lane has workers of its own, so that none can starve another. `long` takes the gradings that have a large
 * budget, whoever asks for them, and the searches for a faster order.
 */
export const lanes = ['interactive', 'graded', 'long'] as const;
export type Lane = (typeof lanes)[number];

/** Typing has more places than processors, so that a quick job need not wait for slow ones to end. */
const placesPerProcessor = { interactive: 2, graded: 1, long: 0.5 };

/** How many jobs of this lane run at once, given an executor's capacity. */
export const placesIn = (lane: Lane, capacity: number): number => Math.ceil(placesPerProcessor[lane] * capacity);

/** By the clock, from a job's start. */
export const secondsIn = (lane: Lane): number => (lane === 'long' ? limits.longJobSeconds : limits.jobSeconds);

/** Where jobs run: in this machine's processes, or in runner containers behind a queue. */
export interface Executor {
  /** How many processors it works on. */
  readonly capacity: number;
  /** How many runner containers are connected, if there is a queue. */
  readonly runners?: number;
  /** After a `fault`, the job can be tried again. `stop` ends the job early. */
  execute(lane: Lane, job: Job, stop?: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}
