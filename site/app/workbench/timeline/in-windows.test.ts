import { describe, expect, test } from 'vitest';
import { sampleInput } from '../../../../native/calls.ts';
import { findKernel } from '../../../../native/catalogue.ts';
import { kernelRequest } from '../../../../native/measure.ts';
import { withSession } from '../../../../runners/host/index.ts';
import { cores, type RunRequest, type RunResult, type StepWindow } from '../../../../runners/pure/index.ts';
import { WasmProgram } from '../../../../runners/wasm/index.ts';
import { compileWasm } from '../../../../runners/wasm/node.ts';
import { delaySlotsOf } from '../runs/index.ts';
import { accessesAt, buildTimeline, memoryAt, registerAt, type Timeline, withValues } from './timeline.ts';
import { describeStepWait } from './waits.ts';

/** All that a view can read at a step. Of memory: every byte at a window's edges, and elsewhere those accessed. */
function seenAt(timeline: Timeline, step: number, { first, end }: Timeline): string {
  const accesses = step < first ? [] : accessesAt(timeline, step);
  const shown = (address: number) =>
    step < first || step === end - 1 || accesses.some((at) => address >= at.address && address < at.address + at.bytes);
  const memory = timeline.areas.flatMap((area) =>
    [...area.initial.keys()].flatMap((at) => (shown(area.address + at) ? memoryAt(timeline, area, at, step) : [])),
  );
  const registers = timeline.registers.map(({ name }, register) => {
    const { bytes, madeBy, secret } = registerAt(timeline, register, step);
    return `${name} ${bytes} by ${madeBy} ${secret}`;
  });
  const slot = step < first ? [] : Object.values(timeline.steps).map((column) => column[step - timeline.first]);
  const wait = step > first && describeStepWait(timeline, step);
  return JSON.stringify({ step, registers, accesses, memory, slot, wait }, undefined, 1);
}

type Recorder = (window?: StepWindow, detail?: 'summary') => RunResult | Promise<RunResult>;

async function expectWindowsToAgree(record: Recorder, steps: number, delaySlots = 0): Promise<Timeline> {
  const timelineOf = ({ recording, listing, diagnostics }: RunResult) => {
    if (!recording || !listing) throw new Error(JSON.stringify(diagnostics));
    return buildTimeline(recording, listing, delaySlots);
  };
  const result = await record();
  const whole = timelineOf(result);
  const past = await record({ first: whole.length + 5, steps });
  const course = timelineOf(past);
  expect({ ...past, recording: undefined }).toEqual({ ...result, recording: undefined });
  expect(course).toMatchObject({ path: whole.path, depth: whole.depth, truncated: false, end: course.first });
  for (let first = 0; first < whole.length; first += steps) {
    const { recording, cycles } = await record({ first, steps }, 'summary');
    if (!recording) throw new Error('The window is missing.');
    const window = withValues(course, recording);
    expect([cycles, window.first, window.end]).toEqual([result.cycles, first, Math.min(first + steps, whole.length)]);
    for (let step = first - 1; step < window.end; step++) {
      const [seen, right] = [seenAt(window, step, window), seenAt(whole, step, window)];
      if (seen !== right) expect(seen).toBe(right);
    }
  }
  return whole;
}

function onCore(request: RunRequest, steps: number): Promise<Timeline> {
  return withSession(request, (call) => {
    const record: Recorder = (window, detail) => call(request.args ?? [], detail ?? 'recording', undefined, { window });
    return expectWindowsToAgree(record, steps, delaySlotsOf(request.core));
  });
}

const source = (core: string, name: string, text: string, args: string[]): RunRequest => {
  return { core, entry: 'f', files: [{ name, text }], args };
};

const calls = `#include <stdint.h>
static uint8_t table[8] = {3, 1, 4, 1, 5, 9, 2, 6};
__attribute__((noinline)) static uint32_t mix(volatile uint8_t *x, int depth) {
  volatile uint8_t local = x[depth] + table[depth & 7]++;
  uint32_t below = depth ? mix(x, depth - 1) : 0;
  return x[depth] = local ^ below * 5;
}
void f(uint8_t *out, uint8_t *key) { for (int i = 0; i < 7; i++) out[i] = mix(key, 11); }`;
const callsArgs = ['out:7', `secret:${'a7'.repeat(12)}`];

describe('a window shows what the whole recording does, at every step', () => {
  const oneForEachBoard = [...new Map(cores.map(({ id, board }) => [board.id, id])).values()];
  test.each(oneForEachBoard)('through calls, tables and secrets on %s', async (core) => {
    const whole = await onCore(source(core, 'f.c', calls, callsArgs), 373);
    // Only past these does the emulator change to single steps in the middle of a run.
    expect(whole.length).toBeGreaterThan(1024 + 373);
  });

  test('and in wasm', async () => {
    const program = new WasmProgram(await compileWasm({ entry: 'f', files: [{ name: 'f.c', text: calls }] }));
    const whole = await expectWindowsToAgree((window) => program.record(callsArgs, undefined, window), 97);
    expect(whole.length).toBeGreaterThan(500);
  });

  test.each(['salsa20/neon1/cortex-a8', 'aes128-ctr/bitsliced/core2-65nm'])('in the vectors of %s', async (id) => {
    const kernel = findKernel(id);
    await onCore(kernelRequest(kernel, sampleInput(kernel, 192)), 1100);
  });

  test.each([
    ['core2', 'f: mov $1500, %ecx\n mov $9, %al\n rep stosb\n stc\n ret', 'out:1500', 520],
    [
      'zen3',
      'f: movl $1, 4(%rdi)\n vpmovsxbd m, %xmm0\n vpmaskmovd %xmm0, %xmm0, (%rdi)\n nop\n ret\nm: .byte -1, 0, 0, -1',
      'out:16',
      1,
    ],
    ['cortex-a8', 'f: ldr r1, [r0]\n add r1, #1\n str r1, [r0]\n mov r0, #0\n str r1, [r0]\n bx lr', 'out:4', 1],
    ['cortex-m4', '.syntax unified\nf: cmp r0, #0\n ite ne\n strne r0, [r0]\n moveq r2, #1\n bx lr', 'out:4', 1],
    ['atmega128', 'f: ldi r20, 7\n sts 18, r20\n cpse r18, r20\n ret\n inc r20\n ret', 'out:1', 1],
    ['cortex-a8', 'f:\ncpb_secret_mark1: ldrb r3, [r0]\n ldrb r3, [r0, #2]\n strb r0, [r0]\n nop\n bx lr', 'out:4', 1],
  ])('on %s, in %j', async (core, text, arg, steps) => {
    await onCore(source(core, 'f.S', text, [arg]), steps);
  });
});
