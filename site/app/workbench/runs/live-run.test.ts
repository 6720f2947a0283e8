import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Program } from '../../../program.ts';
import { LiveRun } from './live-run.ts';
import type { Run } from './run.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const version = (text: string): Program => ({
  core: 'cortex-a8',
  entry: 'f',
  args: [],
  files: [{ name: 'f.S', text }],
});
const runOf = (program: Program, cycles: number): Run => ({
  program,
  result: { ok: cycles > 0, cycles, instructions: cycles, codeBytes: 0, stackBytes: 0, buffers: [], diagnostics: [] },
});

function setUp() {
  const [program, step] = [signal(version('original')), signal<number | undefined>(undefined)];
  const asked: { step?: number; signal?: AbortSignal; answer(cycles: number): Promise<unknown> }[] = [];
  const execute = (wanted: Program, step: number | undefined, options: { signal?: AbortSignal }) =>
    new Promise<Run>((resolve) => {
      const answer = (cycles: number) => {
        resolve(runOf(wanted, cycles));
        return vi.runAllTimersAsync();
      };
      asked.push({ step, signal: options.signal, answer });
    });
  const live = new LiveRun(program, step, execute, runOf(program.value, 100));
  async function type(...texts: string[]): Promise<void> {
    for (const text of texts) program.value = version(text);
    await vi.runAllTimersAsync();
  }
  return { live, asked, type, step, program };
}

test('a known program needs no runner, and a burst of typing makes one request', async () => {
  const { live, asked, type } = setUp();
  expect(live.current.value?.result.cycles).toBe(100);
  await type('a', 'ab', 'abc');
  expect(asked).toHaveLength(1);
  expect(live.current.value).toBeUndefined();
});

test('a superseded request is aborted, and its reply is dropped even if it comes last', async () => {
  const { live, asked, type } = setUp();
  await type('a');
  await type('b');
  expect(asked.map(({ signal }) => signal?.aborted)).toEqual([true, false]);
  await asked[1].answer(80);
  await asked[0].answer(90);
  expect([live.latest, live.previous].map((run) => run.value?.result.cycles)).toEqual([80, 100]);
});

test('the change is counted from the last run that worked', async () => {
  const { live, asked, type } = setUp();
  for (const [n, cycles] of [90, 0, 70].entries()) {
    await type(`${n}`);
    await asked[n].answer(cycles);
  }
  expect(live.previous.value?.result.cycles).toBe(90);
});

test('a recording is asked for only once it is wanted', async () => {
  const { asked, type, step } = setUp();
  await type('a');
  await asked[0].answer(90);
  step.value = 500;
  expect(asked.map(({ step }) => step)).toEqual([undefined, 89]);
});

test('an edit while stepping makes one request, for the steps around the reader', async () => {
  const { asked, type, step } = setUp();
  step.value = 0;
  step.value = 70_000;
  await type('a');
  await asked[1].answer(90);
  expect(asked.map(({ step }) => step)).toEqual([0, 70_000]);
});

test('a line typed at 200 ms a key is run after its first key and its last', async () => {
  const { asked, program } = setUp();
  for (const length of [1, 2, 3, 4, 5, 6]) {
    program.value = version('a'.repeat(length));
    await vi.advanceTimersByTimeAsync(200);
  }
  expect(asked).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(100);
  expect(asked).toHaveLength(2);
});
