import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { noRunner, postJob } from './index.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a busy server is asked again after the pause that it names', async () => {
  const fetch = vi.fn().mockResolvedValueOnce(new Response('', { status: 429, headers: { 'retry-after': '3' } }));
  vi.stubGlobal('fetch', fetch.mockResolvedValueOnce(Response.json({ ok: true })));
  const onBusy = vi.fn();
  const reply = postJob('runs', {}, { onBusy });
  await vi.advanceTimersByTimeAsync(2900);
  expect([fetch.mock.calls.length, onBusy.mock.calls]).toEqual([1, [[3]]]);
  await vi.advanceTimersByTimeAsync(100);
  expect(await reply).toEqual({ ok: true });
});

test.each([
  [
    'a refusal',
    async () => Response.json({ message: 'Argument 1 is wrong.' }, { status: 400 }),
    'Argument 1 is wrong.',
  ],
  ['a static host', async () => new Response('<html>', { status: 405 }), noRunner],
  ['no connection', () => Promise.reject(new TypeError('Failed to fetch')), noRunner],
])('%s gives a message for the reader', async (_, fetch, message) => {
  vi.stubGlobal('fetch', fetch);
  await expect(postJob('runs', {})).rejects.toThrow(message);
});

test.each([
  ['that ends soon is left to end', 50, ['POST']],
  ['that goes on is withdrawn by its name', 1000, ['POST', 'DELETE']],
])('an aborted job %s, and keeps its connection', async (_, takesMs, methods) => {
  const fetch = vi.fn(() => new Promise((resolve) => setTimeout(resolve, takesMs, Response.json({}))));
  vi.stubGlobal('fetch', fetch);
  const superseded = new AbortController();
  const reply = postJob('runs', {}, { signal: superseded.signal, root: '/' });
  superseded.abort();
  await expect(reply).rejects.toThrow(/abort/);
  await vi.runAllTimersAsync();
  const [[, run], ...later] = fetch.mock.calls;
  expect(fetch.mock.calls.map(([, { method }]) => method)).toEqual(methods);
  for (const [url] of later) expect(url).toBe(`/jobs/${run.headers['cpb-job']}`);
  expect(run.signal.aborted).toBe(false);
});

test('an aborted job that is never answered gives up its connection', async () => {
  const fetch = vi.fn(() => new Promise(() => {}));
  vi.stubGlobal('fetch', fetch);
  const superseded = new AbortController();
  postJob('runs', {}, { signal: superseded.signal }).catch(() => {});
  superseded.abort();
  await vi.runAllTimersAsync();
  expect(fetch.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true, true]);
});
