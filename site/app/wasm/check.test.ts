import { expect, it } from 'vitest';
import { findKernel, kernelSources } from '../../../native/catalogue.ts';
import { WasmProgram } from '../../../runners/wasm/index.ts';
import { compileWasm } from '../../../runners/wasm/node.ts';
import { loadBuiltKernel } from '../../../wasm/built.ts';
import { findMismatch, mayRelax } from './check.ts';

async function edited(id: string, before: string, after: string) {
  const kernel = findKernel(id);
  const files = kernelSources(kernel).map(({ name, text }) => ({ name, text: text.replace(before, after) }));
  const build = await compileWasm({ entry: kernel.entry, files });
  const reference = await loadBuiltKernel(findKernel(`${kernel.algorithm.id}/reference/wasm`));
  return {
    mismatch: findMismatch(new WasmProgram(build), kernel, reference)?.message,
    mayRelax: () => mayRelax(build, kernel, reference),
  };
}

it.each([
  ['passes the kernel as it is', '', '', undefined],
  [
    'names the first wrong byte',
    'counter += blocks',
    'counter += 2',
    expect.stringMatching(/^With 65 bytes: Byte 64 of the output/),
  ],
  [
    'names a write past the output',
    'last, length - at)',
    'last, 64)',
    expect.stringMatching(/^With 1 byte: This writes/),
  ],
])('the check of an edited kernel %s', async (_, before, after, message) => {
  expect((await edited('salsa20/scalar/wasm', before, after)).mismatch).toEqual(message);
});

it('the check reaches the loop that only long messages take', async () => {
  const { mismatch } = await edited('poly1305/dots/wasm', 'find_weights(&w, r, top_bit);', 'find_weights(&w, r, 0);');
  expect(mismatch).toMatch(/^With 16399 bytes/);
});

it.each([
  ['may', 'y', true],
  ['may not', 'y ^ look(tables.back_low, low_nibbles(y) | 16)', false],
])('a right edit %s have relaxed swizzles', async (_, y, expected) => {
  const edit = await edited('groestl256/vperm/wasm', 'y ^ (uint8_t)LEFT_OUT', `${y} ^ (uint8_t)LEFT_OUT`);
  expect(edit.mismatch).toBeUndefined();
  expect(edit.mayRelax()).toBe(expected);
});
