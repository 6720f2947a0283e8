import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { salsa20 } from '@noble/ciphers/salsa.js';
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { describe, expect, it } from 'vitest';
import { sampleBytes, sampleInput } from '../native/calls.ts';
import { findKernel, listKernels } from '../native/catalogue.ts';
import { builtPath } from '../runners/host/index.ts';
import { compileWasm } from '../runners/wasm/node.ts';
import { loadBuiltKernel } from './built.ts';
import { modulePath } from './files.ts';
import { loadKernel, WasmKernel } from './loader.ts';

const cipher = findKernel('salsa20/reference/wasm');
const [key, nonce] = [sampleBytes(32, 1), sampleBytes(8, 2)];
const kernels = listKernels().filter(({ target }) => target === 'wasm');
const hashes = kernels.filter(({ algorithm }) => algorithm.id === 'sha256');

describe('the loader', () => {
  it('grows for a large message, and leaves earlier results alone', async () => {
    const wasm = await loadBuiltKernel(cipher);
    const messages = [64, 1 << 20, 64, 0].map((length, seed) => sampleBytes(length, seed));
    const outputs = messages.map((message) => wasm.encrypt(message, key, nonce));
    expect(Buffer.concat(outputs).equals(Buffer.concat(messages.map((message) => salsa20(key, nonce, message))))).toBe(
      true,
    );
  });

  it('names a wrong key, output or function', async () => {
    const wasm = await loadBuiltKernel(cipher);
    expect(() => wasm.encrypt(key, nonce, nonce)).toThrow(/key of 32 bytes; it was given 8/);
    expect(() => wasm.encrypt(key, key, nonce, new Uint8Array(33))).toThrow(/needs 32 bytes/);
    expect(() => wasm.hashMany(key, 32)).toThrow(/not a hash/);
    expect(() => wasm.call('absent')).toThrow(/no function "absent"/);
  });

  it.each(kernels)('clears the key of $id after a call, and every trace of the call on request', async (kernel) => {
    const { instance } = await WebAssembly.instantiate(readFileSync(builtPath(modulePath(kernel))));
    const wasm = new WasmKernel(kernel, instance);
    const memory = () => Buffer.from(new Uint8Array(instance.exports.memory.buffer));
    const fresh = memory();
    const input = sampleInput(kernel, kernel.messageBytes ?? 256);
    const outputs = wasm.run(input);
    if (kernel.id === cipher.id) expect(memory().includes(input.key)).toBe(false);
    wasm.wipe();
    expect(memory().equals(Buffer.concat([fresh], memory().length))).toBe(true);
    expect(wasm.run(input)).toEqual(outputs);
  });

  it.each(hashes)('hashes a batch that does not fill the lanes of $id', async (kernel) => {
    const wasm = await loadBuiltKernel(kernel);
    const length = kernel.messageBytes ?? 40;
    for (const count of [11, 1, 0]) {
      const messages = Array.from({ length: count }, (_, seed) => sampleBytes(length, seed));
      const digests = messages.map((message) => createHash('sha256').update(message).digest());
      expect(wasm.hashMany(concatBytes(...messages), length)).toEqual(concatBytes(...digests));
    }
    expect(() => wasm.hashMany(new Uint8Array(length + 1), length)).toThrow(/not a whole number/);
  });

  it('calls an extra function with arrays and numbers', async () => {
    const text = 'int add(char *to, int n, char *from) { for (int i = 0; i < n; i++) to[i] += from[i]; return -n; }';
    const { module } = await compileWasm({ entry: 'add', files: [{ name: 'add.c', text }] });
    const wasm = await loadKernel({ ...cipher, entry: 'add' }, hexToBytes(module));
    const sum = Uint8Array.of(1, 2, 3);
    expect(wasm.call('add', sum, 2, Uint8Array.of(10, 20))).toBe(-2);
    expect([...sum]).toEqual([11, 22, 3]);
  });
});
