import { afterEach, expect, it, vi } from 'vitest';
import { withinSeconds } from './processor-limit.ts';

afterEach(() => vi.useRealTimers());

it.each([
  [0.1, 100],
  [1, 10],
  [2, 10],
])('with %d of a processor, a limit of 10 seconds ends work after %d', async (share, seconds) => {
  vi.useFakeTimers();
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: 1000 * share * performance.now(), system: 0 }));
  await withinSeconds(10, async (signal) => {
    vi.advanceTimersByTime(1000 * (seconds - 1));
    expect(signal.aborted).toBe(false);
    vi.advanceTimersByTime(2000);
    expect(signal.aborted).toBe(true);
  });
  expect(vi.getTimerCount()).toBe(0);
});
