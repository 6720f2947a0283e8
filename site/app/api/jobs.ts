import { nanoid } from 'nanoid';
import { CallFailure, type CallOptions, call, NoServer } from './call.ts';
import type { Answer, Input, Path } from './routes.ts';

export const noRunner =
  'Running your own code needs a runner, and none answered. Your text is kept, and unedited kernels can still be stepped.';

const longestRetrySeconds = 60;
/** From an abort: most jobs end by themselves before the first, and only a dead connection lasts until the second. */
const afterAbortMs = { withdraw: 100, hangUp: 5000 };

export interface PostOptions extends CallOptions {
  /** Called when the server asks for a pause, after which the request is sent again. */
  onBusy?(seconds: number): void;
}

/** Rejects as soon as `signal` aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(resolve, milliseconds);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}

/**
 * Rejects as soon as `signal` aborts, but leaves the request open and withdraws its job by name. Aborting the request
 * would close its connection, and the next run would have to open another.
 */
function post<P extends Path<'POST'>>(
  path: P,
  body: Input<'POST', P>,
  { signal, ...options }: CallOptions,
): Promise<Answer<'POST', P>> {
  signal?.throwIfAborted();
  const [name, answered, hangUp] = [nanoid(), new AbortController(), new AbortController()];
  const headers = { ...options.headers, 'cpb-job': name };
  const withdraw = async (): Promise<void> => {
    await pause(afterAbortMs.withdraw, answered.signal);
    call('DELETE', `jobs/${name}`, undefined, { ...options, signal: hangUp.signal }).catch(() => {});
    await pause(afterAbortMs.hangUp, answered.signal);
    hangUp.abort();
  };
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      reject(signal?.reason);
      withdraw().catch(() => {});
    };
    signal?.addEventListener('abort', giveUp, { signal: answered.signal });
    call('POST', path, body as never, { ...options, headers, signal: hangUp.signal })
      .then(resolve, reject)
      .finally(() => answered.abort());
  });
}

/** Calls a route that needs a runner, and waits while the runners are busy. It throws a message for the reader. */
export async function postJob<P extends Path<'POST'>>(
  path: P,
  body: Input<'POST', P>,
  options: PostOptions = {},
): Promise<Answer<'POST', P>> {
  for (;;) {
    try {
      return await post<P>(path, body as never, options);
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      const { response } = error;
      // A static host answers with a page of its own, or knows no such address.
      const absent = error instanceof NoServer || response?.status === 404;
      if (response?.status !== 429) throw absent ? new Error(noRunner) : error;
      const seconds = Math.min(Number(response.headers.get('retry-after')) || 1, longestRetrySeconds);
      options.onBusy?.(seconds);
      await pause(1000 * seconds, options.signal);
    }
  }
}
