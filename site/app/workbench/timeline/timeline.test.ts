import { bytesToHex } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { lineCosts } from '../runs/line-costs.ts';
import { record } from '../test-run.ts';
import { entryAt } from './course.ts';
import { callerOf, type Direction, onLines, runTo, stepOut, stepOver, stepToEnd } from './navigation.ts';
import { formatLane } from './registers.ts';
import { accessesAt, entryStep, memoryAt, registerAt } from './timeline.ts';
import { describeStepWait } from './waits.ts';

const source = `state .req q0
sum   .req q8
left  .req r2
.macro mix bits
    vadd.i32 sum, state, state
    vshl.i32 state, sum, #\\bits
.endm
f:  push    {r4, lr}
    vld1.32 {state}, [r1]
    mov     left, #3
1:  mix     1
    mix     2
    cmp     left, #2
    bleq    helper
    subs    left, left, #1
    bne     1b
    vst1.32 {state}, [r0]
    pop     {r4, pc}
helper:
    mov     r3, r3
    bx      lr
`;
const args = ['out:16', 'secret:01000000020000000300000004000000'];
const recorded = await record('cortex-a8', source, args);
const { timeline, registers, names, passes } = recorded.stepper;
const last = timeline.length - 1;
const line = (number: number) => onLines([{ file: 'f.S', line: number }]);
const firstOn = (number: number) => runTo(timeline, entryStep, 1, line(number)) ?? Number.NaN;

/** The steps that a move visits, from one end of the run to the other. */
function visits(direction: Direction, move: (step: number) => number | undefined): number[] {
  const steps: number[] = [];
  for (let step = direction > 0 ? entryStep : last; ; ) {
    const next = move(step);
    if (next === undefined || next === step) return steps;
    step = next;
    steps.push(step);
  }
}

test('any register at any step is what replaying the changes up to it gives', () => {
  const { registers: all, changes } = recorded.recording;
  const values = all.map(({ initial }) => BigInt(`0x${initial}`));
  for (let step = entryStep; step <= last; step++) {
    changes.step.forEach((at, n) => {
      if (at === step) values[changes.register[n]] = BigInt(`0x${changes.value[n]}`);
    });
    expect(all.map((_, n) => BigInt(`0x${formatLane(registerAt(timeline, n, step).bytes, 8)}`))).toEqual(values);
  }
});

test('memory changes at the store, becomes secret there, and ends as the result says', () => {
  const [out] = timeline.areas;
  const store = firstOn(17);
  const bytesAt = (step: number) => bytesToHex(out.initial.map((_, at) => memoryAt(timeline, out, at, step).value));
  expect(bytesAt(store - 1)).toBe('00'.repeat(16));
  expect(bytesAt(store)).toBe(recorded.result.buffers[0]);
  expect(memoryAt(timeline, out, 5, store - 1)).toMatchObject({ madeBy: entryStep, secret: false });
  expect(memoryAt(timeline, out, 5, last)).toMatchObject({ madeBy: store, secret: true });
  expect(accessesAt(timeline, store)).toEqual([{ address: out.address, bytes: 16, store: true }]);
});

test('two d registers show as one q register, under its alias and in lanes of any width', () => {
  const state = registers.at(3).find(({ alias }) => alias === 'state');
  expect(state?.name).toBe('q0');
  const texts = (bits: number) => state && registers.lanes(state, 3, bits).map(({ text }) => text);
  expect(texts(32)).toEqual(['00000001', '00000002', '00000003', '00000004']);
  expect(texts(64)).toEqual(['0000000200000001', '0000000400000003']);
  expect(texts(1)?.[2]).toBe('00000000 00000000 00000000 00000011');
  expect(state && registers.lanes(state, 3, 8)[15]).toMatchObject({ madeBy: 1, secret: true });
});

test('a register written with the value that it had was still made there', () => {
  const r3 = timeline.registers.findIndex(({ name }) => name === 'r3');
  expect(registerAt(timeline, r3, last).madeBy).toBe(firstOn(20));
});

test('instructions and waits are told in the names of the source', () => {
  const shift = firstOn(6);
  const entry = entryAt(timeline, shift);
  expect(entry && names.text(entry)).toMatch(/^vshl.\w+ state, sum, #1$/);
  expect(describeStepWait(timeline, shift, names)).toMatch(
    /^It waited \d cycles? for sum, from the vadd.i32 on line 5\.$/,
  );
});

test('stepping by lines passes over macros and calls, and backwards visits the same steps', () => {
  const forwards = visits(1, (step) => stepOver(timeline, step, 1));
  const pass = [11, 12, 13, 14, 15, 16];
  expect(forwards.map((step) => entryAt(timeline, step)?.source[0].line)).toEqual([
    8,
    9,
    10,
    ...pass,
    ...pass,
    ...pass,
    17,
    18,
  ]);
  expect(visits(-1, (step) => stepOver(timeline, step, -1)).reverse()).toEqual([entryStep, ...forwards.slice(0, -1)]);
});

test('a call knows its caller, and stepping out lands after it', () => {
  const inside = firstOn(20);
  expect(callerOf(timeline, inside + 1)).toBe(inside - 1);
  expect(callerOf(timeline, inside - 1)).toBeUndefined();
  expect(stepOut(timeline, inside)).toBe(inside + 2);
});

test('a breakpoint stops once for each use of its line, both ways', () => {
  const stops = (number: number, direction: Direction) =>
    visits(direction, (step) => runTo(timeline, step, direction, line(number)));
  expect(stops(11, 1)).toHaveLength(3);
  expect(stops(6, 1)).toHaveLength(6);
  expect(stops(6, -1).reverse()).toEqual(stops(6, 1));
  expect(stops(1, 1)).toEqual([]);
});

test('passes end with each pass of a loop, or with each use of a macro named for a round', async () => {
  const ends = visits(1, (step) => stepToEnd(timeline, passes(), step, 1));
  expect(ends.map((step) => entryAt(timeline, step)?.source[0].line)).toEqual([16, 16, 16, 18]);
  expect(stepToEnd(timeline, passes(), ends[1], -1)).toBe(ends[0]);
  const named = (await record('cortex-a8', source.replaceAll('mix', 'round'), args)).stepper;
  expect(named.passes().map((step) => entryAt(named.timeline, step)?.source[0].line)).toEqual([11, 12, 11, 12, 11, 12]);
});

test('a short loop is not taken for a pass beside a long one', async () => {
  const text =
    'f: mov r2, #5\n1: subs r2, #1\n bne 1b\n mov r2, #2\n2: .rept 16; add r0, r1; .endr\n subs r2, #1\n bne 2b\n bx lr';
  const { stepper } = await record('cortex-a8', text);
  expect(stepper.passes().map((step) => entryAt(stepper.timeline, step)?.source[0].line)).toEqual([7, 7]);
});

test('a name that a macro pastes together is still shown', async () => {
  const text = 'a_0 .req q1\n.macro twice x\n vadd.i32 \\x\\()_0, q2, q2\n.endm\nf: twice a\n bx lr';
  const { names, timeline } = (await record('cortex-a8', text)).stepper;
  expect(names.text(timeline.listing[0])).toBe('vadd.i32 a_0, q2, q2');
});

test('a round macro repeated inside another macro ends a pass each time', async () => {
  const text =
    '.macro round\n add r0, r1\n eor r1, r0\n.endm\n.macro all\n.rept 3\n round\n.endr\n.endm\nf: all\n bx lr';
  expect((await record('cortex-a8', text)).stepper.passes()).toEqual([1, 3, 5]);
});

test('a register named with #define goes by that name', async () => {
  const { registers } = (await record('atmega128', '#define count r20 // bytes\nf: ldi count, 3\n ret')).stepper;
  expect(registers.at(0)).toContainEqual(expect.objectContaining({ name: 'r20', alias: 'count' }));
});

test('the gutter charges a macro at its call and in its body, and follows lines through an edit', async () => {
  const costs = lineCosts(recorded, undefined, 'f.S');
  const sum = (lines: number[]) => lines.reduce((total, at) => total + (costs.get(at)?.cycles ?? 0), 0);
  expect(sum([...costs.keys()].filter((at) => at >= 8))).toBe(recorded.result.cycles);
  expect(sum([5, 6])).toBe(sum([11, 12]));
  expect(costs.get(6)?.stalls).toBeGreaterThan(0);

  const shifted = await record('cortex-a8', `@ a comment\n${source}`, args);
  expect([...lineCosts(shifted, recorded, 'f.S').values()].filter(({ change }) => change)).toEqual([]);
  const longer = await record('cortex-a8', source.replace('mix     2', 'mix     2\n mix 3'), args);
  const added = lineCosts(longer, recorded, 'f.S').get(13);
  expect(added?.change).toBeGreaterThan(0);
  expect(added?.change).toBe(added?.cycles);
});
