import { describe, expect, it } from 'vitest';
import { compileWasm } from './compile.ts';
import { countCalls } from './count.ts';

async function count(text: string, calls: string[][], budget?: number) {
  const build = await compileWasm({ entry: 'f', files: [{ name: 'f.c', text }] });
  expect(build.diagnostics).toEqual([]);
  return countCalls({ build, calls, budget });
}

describe('counting in a confined process', () => {
  it('counts each executed instruction, and spends the budget to the last', async () => {
    // local.get, local.get, i32.store
    const text = 'void f(int *out, int x) { *out = x; }';
    expect(await count(text, [['out:4', '258']], 3)).toMatchObject([
      { ok: true, instructions: 3, buffers: ['02010000'] },
    ]);
    expect(await count(text, [['out:4', '258']], 2)).toMatchObject([{ ok: false, diagnostics: [{ kind: 'limit' }] }]);
  });

  it('charges each pass of a loop the same, through a function pointer too, and keeps no state between calls', async () => {
    const text = `static int total; static void add(void) { total++; } void (*volatile step)(void) = add;
      void f(int *out, long long n) { _Pragma("nounroll") for (; n > 0; n--) step(); *out = total; }`;
    const [one, two, ten] = await count(
      text,
      ['1', '2', '10'].map((n) => ['out:4', n]),
    );
    expect([one, two, ten].map(({ buffers }) => buffers[0])).toEqual(['01000000', '02000000', '0a000000']);
    expect(two.instructions).toBeGreaterThan(one.instructions);
    expect(ten.instructions - one.instructions).toBe(9 * (two.instructions - one.instructions));
  });

  it('reports accesses outside the buffers at their lines, by their exact width', async () => {
    const text = `#include <wasm_simd128.h>
      void f(char *out, char *in) {
        v128_t v = wasm_u16x8_load8x8(in);
        v = wasm_v128_load32_lane(in + 4, v, 1) ^ wasm_v128_load16_splat(in + 6);
        wasm_v128_store(out, v);
        wasm_v128_store8_lane(in, v, 3);
      }`;
    const bytes = '00'.repeat(8);
    const [stray, readOnly, clean] = await count(text, [
      ['out:15', `inout:${bytes.slice(2)}`],
      ['out:16', `in:${bytes}`],
      ['out:16', `inout:${bytes}`],
    ]);
    expect(stray.ok).toBe(true);
    expect(stray.diagnostics.map(({ kind, line }) => [kind, line])).toEqual([3, 4, 5].map((line) => ['bounds', line]));
    expect(stray.diagnostics[2].message).toBe('This writes 16 bytes at offset 0 of argument 1, which has 15 bytes.');
    expect(readOnly.diagnostics).toMatchObject([{ message: 'This writes 1 byte in argument 2, which is read-only.' }]);
    expect(clean.diagnostics).toEqual([]);
  });

  it('names the outermost loop that never ends, and what went wrong before it', async () => {
    const text = `static void add(volatile int *p) { for (int i = 0; i < 3; i++) ++*p; }
      void f(volatile int *p, int x) {
        p[1] = 1;
        for (int i = 0; i < 9000; i++) add(p);
        while (!x) {
          for (int i = 0; i < 5; i++) add(p);
        }
      }`;
    const [{ diagnostics, instructions }] = await count(text, [['out:4', '0']], 5_000_000);
    expect(diagnostics.map(({ kind, line }) => `${kind} ${line}`)).toEqual(['bounds 3', 'limit 5']);
    expect(instructions).toBeGreaterThan(5_000_000);
  });

  it('checks all of a long run that ends, and spends its budget to the last', async () => {
    const text = 'void f(volatile int *p, int n) { for (int i = 0; i < n; i++) ++*p;\n p[1] = 1; }';
    const calls = [['out:4', '100000']];
    const [whole] = await count(text, calls);
    expect(whole).toMatchObject({ ok: true, buffers: ['a0860100'], diagnostics: [{ kind: 'bounds' }] });
    expect(await count(text, calls, whole.instructions)).toEqual([whole]);
    expect(await count(text, calls, whole.instructions - 1)).toMatchObject([
      { ok: false, instructions: whole.instructions, diagnostics: [{ kind: 'limit' }] },
    ]);
  });

  it('hides the time from the source', async () => {
    const text = 'void f(char *out) { *out = sizeof __DATE__ __TIME__ __TIMESTAMP__; }';
    expect(await count(text, [['out:1']])).toMatchObject([{ buffers: ['01'] }]);
  });

  it.each([
    ['an endless loop', 'void f(int *p, int x) {\n for (int i = 0; i < 9; i += x);\n}', 'limit', /had not returned/],
    ['a division by zero', 'void f(int *p, int x) {\n *p = 7 / x;\n}', 'fault', /by zero/],
    ['a wild store', 'void f(int *p, int x) {\n p[x + (1 << 26)] = 1;\n}', 'fault', /belongs to nothing/],
    ['endless recursion', '\nvoid f(volatile int *p, int x) { if (!x) f(p, x); *p = 1; }', 'fault', /overflowed/],
  ])('ends %s at its line, and makes no later call', async (_, text, kind, message) => {
    expect(
      await count(
        text,
        [
          ['out:4', '0'],
          ['out:4', '1'],
        ],
        500_000,
      ),
    ).toMatchObject([
      { ok: false, diagnostics: [{ kind, file: 'f.c', line: 2, message: expect.stringMatching(message) }] },
    ]);
  });
});
