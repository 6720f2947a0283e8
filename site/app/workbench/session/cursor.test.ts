import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { sampleInput } from '../../../../native/calls.ts';
import { findKernel, kernelSources } from '../../../../native/catalogue.ts';
import { kernelRequest } from '../../../../native/measure.ts';
import { run } from '../../../../runners/host/index.ts';
import { type Location, limits, type RunRequest } from '../../../../runners/pure/index.ts';
import type { Program } from '../../../program.ts';
import type { Declared } from '../rounds/index.ts';
import { coreExecutor } from '../runs/execute.ts';
import { LiveRun } from '../runs/index.ts';
import { Cursor } from './cursor.ts';

/** Pass `n`, from 1, is steps `5n - 2` to `5n + 2`. After its first, r2 is `n`. */
const counting = (passes: number, last = 'bne'): Program => {
  const text = `f: push {r4, lr}
    ldr r1, =${passes}
    mov r2, #0
1:  add r2, #1
    bl store
    subs r1, #1
    ${last} 1b
    strb r2, [r0, #4]
    pop {r4, pc}
store: bx lr`;
  return { core: 'cortex-a8', entry: 'f', args: ['out:8'], files: [{ name: 'f.S', text }] };
};
const counterAt = (step: number) => Math.floor((step + 2) / 5);

let close: () => void;
afterEach(() => close());

function open(start: Program, step?: number, declared?: Declared) {
  const server = { asked: [] as RunRequest[], answer: run };
  const execute = coreExecutor((request) => {
    server.asked.push(request);
    return server.answer(request);
  });
  const [program, wanted, breakpoints] = [signal(start), signal(step), signal<Location[]>([])];
  const live = new LiveRun(program, wanted, execute);
  const cursor = new Cursor(live, wanted, breakpoints, declared, signal(false));
  close = () => [live, cursor].map((part) => part.dispose());
  const idle = () =>
    vi.waitUntil(() => !live.activity.value && !cursor.loading.value, { timeout: 60_000, interval: 5 });
  /** The step that is shown, and r2 there. */
  async function shown(): Promise<[number, number]> {
    await idle();
    expect(cursor.stale.value).toBe(false);
    const [registers, step] = [cursor.stepper.value?.registers, cursor.step.value];
    const [lane] = registers?.lanes(registers.find('r2') ?? { name: '', parts: [] }, step, 32) ?? [];
    return [step, Number.parseInt(lane.text, 16)];
  }
  return { server, program, breakpoints, cursor, idle, shown };
}

test('every move reaches past what one recording holds, and no window is asked for twice', async () => {
  const { cursor, shown, server, breakpoints } = open(counting(60_000), 250_000);
  expect(await shown()).toEqual([250_000, counterAt(250_000)]);
  expect([server.asked.length, cursor.course.value?.length]).toEqual([1, 300_005]);
  breakpoints.value = [{ file: 'f.S', line: 8 }];
  cursor.resume(1);
  expect(cursor.stale.value).toBe(true);
  expect(await shown()).toEqual([300_003, 60_000]);
  cursor.toLine({ file: 'f.S', line: 10 });
  cursor.out();
  cursor.line(1);
  cursor.round(1);
  expect(await shown()).toEqual([12, 2]);
  for (let step = 13; step < 6000; step++) cursor.instruction(1);
  expect(await shown()).toEqual([5999, counterAt(5999)]);
  const asked = server.asked.length;
  for (let step = 5999; step > 3; step--) {
    cursor.instruction(-1);
    expect(cursor.step.value).toBe(step - 1);
  }
  cursor.toLastStore(0, 4);
  expect(await shown()).toEqual([300_003, 60_000]);
  expect(server.asked).toHaveLength(asked);
});

test('a window that fails, or is of another run, leaves the reader at the step that is shown', async () => {
  const { cursor, shown, server } = open(counting(4000), 20);
  await shown();
  server.answer = () => Promise.reject(new Error('No runner.'));
  cursor.goTo(9999);
  expect(await shown()).toEqual([20, counterAt(20)]);
  expect([cursor.wanted.value, cursor.remark.value]).toEqual([20, 'Step 10,000 could not be recorded. No runner.']);
  server.answer = (request) => run({ ...request, ...counting(4001) });
  cursor.goTo(9999);
  expect(await shown()).toEqual([20, counterAt(20)]);
  expect(cursor.remark.value).toMatch(/another run than before/);
  server.answer = run;
  cursor.goTo(9999);
  expect(await shown()).toEqual([9999, counterAt(9999)]);
});

test('a reader who goes back to a window that is here no longer waits for another', async () => {
  const { cursor, shown, server } = open(counting(4000), 20);
  await shown();
  server.answer = () => new Promise(() => {});
  cursor.goTo(9999);
  expect(cursor.loading.value).toBe('recording');
  cursor.goTo(30);
  expect(cursor.loading.value).toBeUndefined();
  expect(await shown()).toEqual([30, counterAt(30)]);
});

test('an edit keeps the step, or goes to the end of a run that is now shorter', async () => {
  const { cursor, shown, server, program } = open(counting(4000), 15_000);
  await shown();
  cursor.goTo(8000);
  program.value = counting(3000);
  expect(await shown()).toEqual([8000, counterAt(8000)]);
  expect(server.asked).toHaveLength(3);
  program.value = counting(10);
  expect(await shown()).toEqual([54, 10]);
});

test('while the text does not build, the values of the last run follow the slider', async () => {
  const { cursor, shown, idle, program } = open(counting(3000), 100);
  await shown();
  program.value = counting(3000, 'bogus');
  await idle();
  for (const step of [200, 12_000]) {
    cursor.goTo(step);
    await idle();
    expect([cursor.position.value, cursor.step.value, cursor.stale.value]).toEqual([step, step, true]);
  }
  program.value = counting(4000);
  expect(await shown()).toEqual([12_000, counterAt(12_000)]);
});

test('an endless loop can be stepped through its start, and little of it is recorded', async () => {
  const { cursor, shown } = open(counting(1, 'b'), 0);
  cursor.goTo(Number.MAX_SAFE_INTEGER);
  expect(await shown()).toEqual([limits.recordedSteps - 1, counterAt(limits.recordedSteps - 1)]);
  expect(cursor.course.value?.truncated).toBe(true);
  const { recording } = await run({ ...counting(1, 'b'), detail: 'recording' });
  expect([recording?.truncated, recording?.steps.issue.length]).toEqual([true, limits.stoppedSteps]);
});

test('Round finds the rounds that lie outside the window', async () => {
  const kernel = findKernel('salsa20/neon1/cortex-a8');
  const { core, entry, files, args = [] } = kernelRequest(kernel, sampleInput(kernel, 16 * 64));
  const reference = kernelSources(findKernel('salsa20/reference/wasm'));
  const { cursor, idle, server } = open({ core, entry, files, args } as Program, 0, { kernel, reference });
  cursor.goTo(Number.MAX_SAFE_INTEGER);
  cursor.round(-1);
  cursor.round(-1);
  await idle();
  expect(cursor.remark.value).toBe('Round 19 of 20, block 16.');
  expect(server.asked).toHaveLength(2);
});
