import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Overloaded, Scheduler } from './scheduler.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = vi.advanceTimersByTimeAsync;

/** A scheduler over one processor, and so two places for typing. A job is its owner's letter, a number and a time. */
function paused() {
  const [started, stopped, finished] = [[], [], []];
  const scheduler = new Scheduler({
    capacity: 1,
    execute: (_lane, { request: { entry, ms } }, stop) => {
      started.push(entry);
      return new Promise((resolve) => {
        const timer = setTimeout(() => finished.push(entry) && resolve({ json: JSON.stringify(entry) }), ms);
        stop.onabort = () => {
          clearTimeout(timer);
          stopped.push(entry);
          resolve({ stopped: true });
        };
      });
    },
    close: async () => {},
  });
  const submit = (entry: string, { ms = 30, ...ticket } = {}) =>
    scheduler.submit({ kind: 'run', request: { entry, ms } }, { lane: 'interactive', owner: entry[0], ...ticket });
  return { started, stopped, finished, submit, drain: () => vi.runAllTimersAsync() };
}

it('lets owners take turns', async () => {
  const { started, submit, drain } = paused();
  for (const entry of ['a1', 'a2', 'a3', 'a4', 'b1', 'c1']) submit(entry);
  await drain();
  expect(started).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'a4']);
});

it('shares out time, not jobs', async () => {
  const { started, submit, drain } = paused();
  for (let n = 0; n < 20; n++) {
    submit(`a${n}`, { lane: 'graded', ms: 300 });
    submit(`b${n}`, { lane: 'graded', ms: 30 });
  }
  await pass(1000);
  const jobsOf = (owner) => started.filter((entry) => entry[0] === owner).length;
  expect(jobsOf('b')).toBeGreaterThan(5 * jobsOf('a'));
  await drain();
});

it('forgets what an owner used long ago', async () => {
  const { started, submit, drain } = paused();
  submit('a1', { lane: 'graded', ms: 5000 });
  await pass(300_000);
  for (const entry of ['b1', 'b2', 'a2']) submit(entry, { lane: 'graded' });
  await drain();
  expect(started).toEqual(['a1', 'b1', 'a2', 'b2']);
});

it('answers a quick job beside a slow one', async () => {
  const { finished, submit, drain } = paused();
  submit('a1', { ms: 9000 });
  submit('b1');
  await pass(30);
  expect(finished).toEqual(['b1']);
  await drain();
});

it('makes room when slow jobs hold every place, and does each of them in the end', async () => {
  const { stopped, finished, submit, drain } = paused();
  const slow = ['a1', 'b1', 'c1', 'd1'].map((entry) => submit(entry, { ms: 9000 }));
  await pass(4000);
  for (const entry of ['x1', 'y1', 'x2']) submit(entry);
  await pass(200);
  expect(finished).toEqual(['x1', 'y1', 'x2']);
  await drain();
  expect(await Promise.all(slow)).toEqual(['a1', 'b1', 'c1', 'd1']);
  expect(stopped).toEqual(['b1', 'c1', 'd1']);
});

it('ends no slow job while nobody waits', async () => {
  const { stopped, submit, drain } = paused();
  for (const entry of ['a1', 'b1']) submit(entry, { ms: 9000 });
  await drain();
  expect(stopped).toEqual([]);
});

it('ends a withdrawn job that has begun, unless it is about to finish, and keeps nothing of it', async () => {
  const { started, stopped, submit, drain } = paused();
  const superseded = new AbortController();
  const withdrawn = submit('a1', { ms: 9000, signal: superseded.signal }).catch(({ name }) => name);
  submit('b1', { signal: superseded.signal });
  await pass(10);
  superseded.abort();
  await pass(200);
  expect([stopped, await withdrawn]).toEqual([['a1'], 'AbortError']);
  submit('a1', { ms: 9000 });
  await drain();
  expect(started).toEqual(['a1', 'b1', 'a1']);
});

it('starts graded work however much typing is waiting', async () => {
  const { started, submit } = paused();
  for (const entry of ['a1', 'a2', 'a3']) submit(entry);
  submit('g1', { lane: 'graded' });
  await pass(0);
  expect(started).toEqual(['a1', 'a2', 'g1']);
});

it('never starts a job that was withdrawn', async () => {
  const { started, submit, drain } = paused();
  const superseded = new AbortController();
  submit('a0');
  submit('a1');
  const withdrawn = submit('a2', { signal: superseded.signal });
  submit('a3');
  superseded.abort();
  await expect(withdrawn).rejects.toThrow(/abort/);
  await drain();
  expect(started).toEqual(['a0', 'a1', 'a3']);
});

it('runs identical requests once', async () => {
  const { started, submit, drain } = paused();
  const results = [submit('a1', { lane: 'graded' }), submit('a1', { lane: 'graded', owner: 'b' })];
  await drain();
  expect([...(await Promise.all(results)), await submit('a1')]).toEqual(['a1', 'a1', 'a1']);
  expect(started).toEqual(['a1']);
});

it('refuses a flood from one owner, and still serves another', async () => {
  const { submit, drain } = paused();
  const flood = Promise.allSettled(Array.from({ length: 100 }, (_, n) => submit(`a${n}`)));
  const other = submit('b1');
  await drain();
  expect((await flood).at(-1).reason).toBeInstanceOf(Overloaded);
  expect(await other).toBe('b1');
});

it("never answers from the cache with a machine's fault", async () => {
  const outcomes = [{ fault: 'Too busy.' }, { json: '1' }];
  const scheduler = new Scheduler({ capacity: 1, execute: async () => outcomes.shift(), close: async () => {} });
  const submit = () => scheduler.submit({ kind: 'run', request: {} }, { lane: 'graded', owner: 'a' });
  await expect(submit()).rejects.toThrow('Too busy.');
  expect(await submit()).toBe(1);
});
