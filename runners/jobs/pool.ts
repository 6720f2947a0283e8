import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import { builtPath, sweepJobFolders } from '../host/index.ts';
import { limits } from '../pure/index.ts';
import { type Executor, type Lane, placesIn, secondsIn } from './executor.ts';
import type { Job, Outcome } from './job.ts';
import { log } from './log.ts';

/** Against grading, typing gets three quarters of the processors. Long jobs get what both leave. */
const niceness = { interactive: 0, graded: 5, long: 12 };

/** A worker's or a tool's death is seldom its job's doing. */
const tries = 3;
/** A worker that is busy with a trace hears nothing. After this long, a new worker is cheaper than waiting. */
const stoppingMs = 500;

function startWorkers(lane: Lane, capacity: number, landlock: 'required' | 'optional'): Tinypool {
  const workers = new Tinypool({
    filename: builtPath('bundle/worker.js'),
    runtime: 'child_process',
    // A young generation that holds a whole job's objects saves collecting them while they are still in use.
    // And each full collection throws compiled code away, so a small old generation has it compiled again and again.
    execArgv: [
      `--max-old-space-size=${limits.workerHeapBytes >> 20}`,
      '--min-semi-space-size=16',
      '--initial-old-space-size=64',
    ],
    env: { ...process.env, CPB_LANDLOCK: landlock, CPB_NICENESS: String(niceness[lane]) },
    minThreads: Number(lane === 'interactive'),
    maxThreads: placesIn(lane, capacity),
    idleTimeout: 10 * 60_000,
  });
  // A worker has died with no job. If it was starting, the pool starts no other, and the job that waits for it would
  // wait for ever. Cancelled, that job is tried again.
  workers.on('error', () => {
    workers.cancelPendingTasks();
    sweepJobFolders();
  });
  return workers;
}

/** Rejects if the worker dies or is overdue. */
async function runOn(workers: Tinypool, job: Job, seconds: number, stop?: AbortSignal): Promise<Outcome> {
  if (stop?.aborted) return { stopped: true };
  const kill = new AbortController();
  let timer = setTimeout(() => kill.abort(), seconds * 1000);
  let tellWorker: ((message: string) => void) | undefined;
  let begun = false;
  // A worker that is still starting is left to start. On a busy machine, each in turn would be killed before its first job.
  const askToStop = (): void => {
    if (!begun || !stop?.aborted) return;
    tellWorker?.('stop');
    clearTimeout(timer);
    timer = setTimeout(() => kill.abort(), stoppingMs);
  };
  const hearWorker = (): void => {
    begun = true;
    askToStop();
  };
  stop?.addEventListener('abort', askToStop);
  try {
    return await workers.run(job, {
      signal: kill.signal,
      channel: { onMessage: (send) => (tellWorker = send), postMessage: hearWorker },
    });
  } catch (error) {
    sweepJobFolders();
    if (stop?.aborted) return { stopped: true };
    throw error;
  } finally {
    stop?.removeEventListener('abort', askToStop);
    clearTimeout(timer);
  }
}

/**
 * Worker processes on this machine. Processes, as a thread would make every tool's start copy the whole server.
 * `withoutLandlock` is only for a container that holds nothing else, and keeps jobs apart by running one at a time.
 */
export function createPool(capacity = Math.min(availableParallelism(), 8), withoutLandlock = false): Executor {
  sweepJobFolders();
  const landlock = withoutLandlock ? 'optional' : 'required';
  const pools = {
    interactive: startWorkers('interactive', capacity, landlock),
    graded: startWorkers('graded', capacity, landlock),
    long: startWorkers('long', capacity, landlock),
  };
  const together = pLimit(withoutLandlock ? 1 : Infinity);
  let closed = false;
  return {
    capacity,
    async execute(lane, job, stop) {
      for (let left = tries - 1; ; left--) {
        try {
          const outcome = await together(runOn, pools[lane], job, secondsIn(lane), stop);
          if (closed || left === 0 || !('fault' in outcome)) return outcome;
          log.warn({ fault: outcome.fault, kind: job.kind }, 'A job failed; trying it again');
        } catch (error) {
          if (closed || left === 0 || (error as Error).name === 'AbortError') {
            log.error({ err: error, kind: job.kind }, 'A job failed');
            return { fault: 'The runner failed on this job. Its log says why.' };
          }
          log.warn({ err: error, kind: job.kind }, 'A worker failed; trying its job again');
        }
      }
    },
    async close() {
      closed = true;
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
      sweepJobFolders();
    },
  };
}
