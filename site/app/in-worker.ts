import { type Remote, wrap } from 'comlink';
import { notLoadedMessage } from './not-loaded.ts';

/**
 * Makes one call of what a worker `expose`s. Each call has a worker of its own, so that an abort ends it even inside an
 * endless loop. `start` must spell out `new Worker(new URL(…))`, which is how the bundler finds the file.
 */
export function inWorker<Tasks, Result>(
  start: () => Worker,
  call: (tasks: Remote<Tasks>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = start();
  return new Promise<Result>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error(notLoadedMessage));
    call(wrap<Tasks>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
