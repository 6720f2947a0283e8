import { readFileSync } from 'node:fs';
import { hexToBytes } from '@noble/hashes/utils.js';
import { expect, it } from 'vitest';
import { kernelArguments, sampleInput } from '../native/calls.ts';
import { listKernels } from '../native/catalogue.ts';
import { builtPath } from '../runners/host/index.ts';
import { parseModule, WasmProgram } from '../runners/wasm/index.ts';
import { modulePath, tracedPath } from './files.ts';

const kernels = listKernels().filter(({ target }) => target === 'wasm');

it.each(kernels)('$id stays in its buffers, and its recording leads to the same output', (kernel) => {
  const module = readFileSync(builtPath(modulePath(kernel)), 'hex');
  const traced = JSON.parse(readFileSync(builtPath(tracedPath(kernel)), 'utf8'));
  const args = kernelArguments(kernel, sampleInput(kernel, kernel.messageBytes ?? 21));
  const { diagnostics, buffers, recording } = new WasmProgram({ entry: kernel.entry, module, traced }).record(args);
  expect(diagnostics.filter(({ kind }) => !kind.startsWith('secret'))).toEqual([]);
  if (recording.truncated) return;

  const { address, initial } = recording.memory[0];
  const output = Buffer.from(initial, 'hex');
  recording.accesses.address.forEach((at, index) => {
    if (at >= address && at < address + output.length)
      output.set(hexToBytes(recording.accesses.stored[index]), at - address);
  });
  expect(output.toString('hex')).toBe(buffers[0]);
});

it.each(kernels)('$id leaks only if it does not claim to be constant-time', (kernel) => {
  const program = new WasmProgram({ entry: kernel.entry, module: readFileSync(builtPath(modulePath(kernel)), 'hex') });
  const { blockBytes } = kernel.algorithm;
  // Each path: nothing, padding in one block and in two, and the widest loop with every tail after it.
  const blocks = [1, 2, 3, 4, 5, 7, 8, 9, 16, 39].map((count) => count * blockBytes + (count % 2));
  const lengths = kernel.messageBytes ? [kernel.messageBytes] : [0, 21, blockBytes - 1, ...blocks];
  if (kernel.algorithm.id.endsWith('poly1305')) lengths.push(12345);
  const leaks = lengths.flatMap(
    (length) =>
      program.count(kernelArguments(kernel, sampleInput(kernel, length)), undefined, { secrets: 'arguments' })
        .diagnostics,
  );
  const kinds = [...new Set(leaks.map(({ kind }) => kind))];
  if (kernel.constantTime) expect(kinds).toEqual([]);
  else expect(kinds.join()).toMatch(/^(secret-(address|branch),?)+$/);
});

it('builds reference C without SIMD', () => {
  for (const kernel of kernels.filter(({ variant }) => variant === 'reference')) {
    const { operations } = parseModule(readFileSync(builtPath(modulePath(kernel))));
    expect(
      operations.filter(({ name }) => /^v128|^.\d+x/.test(name)),
      kernel.id,
    ).toEqual([]);
  }
});
