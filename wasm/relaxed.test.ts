import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sampleInput } from '../native/calls.ts';
import { findKernel, listKernels } from '../native/catalogue.ts';
import { builtPath } from '../runners/host/index.ts';
import { parseModule, relaxSwizzles, x86Swizzle } from '../runners/wasm/index.ts';
import { modulePath, relaxedPath } from './files.ts';
import { loadFastest, loadKernel } from './loader.ts';

const kernels = listKernels().filter(({ target, relaxedSwizzles }) => target === 'wasm' && relaxedSwizzles);
const read = (path: string) => readFileSync(builtPath(path));

it.each(kernels)('$id gives the same with the swizzles of x86 and of ARM', async (kernel) => {
  const plain = read(modulePath(kernel));
  const [arm, x86] = await Promise.all(
    [plain, relaxSwizzles(plain, x86Swizzle)].map((each) => loadKernel(kernel, each)),
  );
  for (const length of [0, 21, 64, 1000, 20_000]) {
    const input = sampleInput(kernel, length);
    expect(x86.run(input)).toEqual(arm.run(input));
  }
});

it.each(kernels)('$id has a relaxed module that differs only in its swizzles', (kernel) => {
  const names = (path: string) => parseModule(read(path)).operations.map(({ name }) => name);
  const plain = names(modulePath(kernel));
  expect(plain).toContain('i8x16.swizzle');
  expect(names(relaxedPath(kernel))).toEqual(plain.map((name) => name.replace('.swizzle', '.relaxed_swizzle')));
});

it.each([
  ['accepts', (module: Uint8Array<ArrayBuffer>) => module, 1],
  ['refuses', (module: Uint8Array<ArrayBuffer>) => relaxSwizzles(module, [0xfd, 0xff, 0x7f]), 2],
])('an engine that %s the relaxed module gets a kernel that works', async (_, standIn, reads) => {
  const kernel = findKernel('groestl256/vperm/wasm');
  const plain = read(modulePath(kernel));
  const asked: string[] = [];
  const wasm = await loadFastest(kernel, async (path) => {
    asked.push(path);
    return path === relaxedPath(kernel) ? standIn(plain) : plain;
  });
  expect(asked).toEqual([relaxedPath(kernel), modulePath(kernel)].slice(0, reads));
  const { message, output } = kernel.algorithm.knownAnswer;
  expect(Buffer.from(wasm.hash(Buffer.from(message, 'hex'))).toString('hex')).toBe(output);
});
