import { Value } from '@sinclair/typebox/value';
import { describe, expect, it } from 'vitest';
import { limits, RunResult } from '../pure/index.ts';
import { compileWasm } from './compile.ts';
import { WasmProgram } from './program.ts';

async function record(text: string, args: string[]) {
  const result = new WasmProgram(await compileWasm({ entry: 'f', files: [{ name: 'größe.c', text }] })).record(args);
  const { listing, recording } = result;
  const steps = () =>
    recording.steps.instruction.map((index) => `${listing[index].source[0].line}: ${listing[index].text}`);
  return { ...result, steps };
}

describe('recording C', () => {
  it('steps by statement, with variables as registers under their own names', async () => {
    const text = `#include <wasm_simd128.h>
      static void twice(v128_t *v) { *v = wasm_i32x4_shl(*v, 1); }
      void f(char *out, const char *in) {
        struct { v128_t row[2]; } s;
        s.row[1] = wasm_v128_load(in);
        twice(&s.row[1]);
        v128_t turned = wasm_i32x4_shuffle(s.row[1], s.row[1], 1, 2, 3, 0);
        wasm_v128_store(out, turned);
      }`;
    const { steps, ...result } = await record(text, ['out:16', 'secret:01000000020000000300000004000000']);
    expect(Value.Check(RunResult, result)).toBe(true);
    expect(steps()).toEqual([
      '3: enter f(out, in)',
      '5: v128.load s.row[1], memory',
      '6: call twice()',
      '2: s.row[1] ← i32x4.shl (v, s.row[1])',
      '2: return',
      '7: i32x4.shuffle turned, s.row[1], s.row[1], 1, 2, 3, 0',
      '8: v128.store memory, turned',
      '9: return',
    ]);
    const { registers, changes, accesses, memory } = result.recording;
    expect(registers[changes.register.at(-1)]).toMatchObject({ name: 'turned', bytes: 16 });
    expect(changes.value.at(-1)).toBe('00000002000000080000000600000004');
    expect(accesses).toMatchObject({
      step: [1, 6],
      address: [memory[1].address, memory[0].address],
      stored: ['', result.buffers[0]],
    });
    expect(result.listing[0].source[0].file).toBe('größe.c');
  });

  it('can be stepped up to a trap', async () => {
    const { ok, diagnostics, steps } = await record('void f(int *p, int x) {\n int y = x + 1;\n *p = y / x;\n}', [
      'out:4',
      '0',
    ]);
    expect(ok).toBe(false);
    expect(diagnostics).toMatchObject([{ kind: 'fault', line: 3, step: 2 }]);
    expect(steps().map((step) => step[0])).toEqual(['1', '2', '3']);
  });

  it('records little of a run that never ends', async () => {
    const { diagnostics, recording } = await record('void f(volatile int *p) {\n while (*p < 1) *p = 0;\n}', ['out:4']);
    expect(diagnostics).toMatchObject([{ kind: 'limit', line: 2 }]);
    expect(recording.truncated).toBe(true);
    expect(recording.steps.instruction.length).toBeLessThan(limits.recordedSteps / 8);
  });

  it('records the start of a long run, and still finishes it', async () => {
    const text = 'void f(volatile int *p) { for (int i = 0; i < 100000; i++) *p = i; }';
    const { ok, buffers, diagnostics, recording } = await record(text, ['out:4']);
    expect({ ok, buffers, diagnostics }).toEqual({ ok: true, buffers: ['9f860100'], diagnostics: [] });
    expect([recording.truncated, recording.steps.instruction.length]).toEqual([true, limits.recordedSteps]);
  });
});

it('counts only the calls of a function, though the compiler would have inlined it', async () => {
  const text = `volatile int sink;
    void leaf(int x) { sink = x; }
    __attribute__((noinline)) void twice(void) { leaf(1); leaf(2); }
    void f(void) { sink = 0; twice(); leaf(3); }`;
  const build = await compileWasm({ entry: 'f', count: 'leaf', files: [{ name: 'f.c', text }] }, false);
  // i32.const, local.get, i32.store
  expect(new WasmProgram(build).record([])).toMatchObject({
    instructions: 9,
    profile: [{ function: 'leaf', calls: 3 }],
  });
  const { profile } = new WasmProgram({ ...build, count: undefined }).record([]);
  expect(profile.map((each) => `${each.depth} ${each.function} ${each.calls}`)).toEqual([
    '0 f 1',
    '1 twice 1',
    '2 leaf 2',
    '1 leaf 1',
  ]);
});
