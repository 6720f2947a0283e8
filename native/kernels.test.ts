import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { describe, expect, it } from 'vitest';
import { loadBuiltKernel } from '../wasm/built.ts';
import { kernelArguments, kernelOutputs, sampleInput } from './calls.ts';
import { listKernels } from './catalogue.ts';
import { kinds } from './kinds.ts';
import { measureCalls, withKernel } from './measure.ts';

const kernels = listKernels();

it('no two manifests give one variant the same target', () => {
  expect(kernels.map(({ id }) => id)).toEqual([...new Set(kernels.map(({ id }) => id))]);
});

function boundaryLengths({ messageBytes, algorithm: { blockBytes, kind }, target }) {
  if (messageBytes) return [messageBytes];
  // A hash's padding spills into another block at -16 or -8; a stream's batches end at multiples of its block.
  const { pads } = kinds[kind];
  const edges = pads ? [-17, -16, -9, -8, -1, 0, 1].map((offset) => blockBytes + offset) : [];
  const batches = pads ? [2, 3] : target === 'wasm' ? [1, 2, 3, 4, 5, 8, 9, 10, 16, 32, 128, 769] : [1, 2, 3, 4, 8, 16];
  if (target.startsWith('zen') && !pads) batches.push(12, 24, 32, 48, 57);
  const lengths = [0, 1, ...edges, ...batches.flatMap((n) => [-1, 0, 1].map((offset) => n * blockBytes + offset))];
  return [...new Set(lengths)].filter((length) => length >= 0);
}

/** These have no file of vectors: chacha20-poly1305/libraries.test.ts has RFC 8439's, and two libraries. */
const testedAgainstLibraries = /chacha20|poly1305/;

/** The algorithm's own known answer, and a whole file of them if CPB_VECTORS names their folder. */
function knownAnswers(kernel) {
  const { id, knownAnswer } = kernel.algorithm;
  const file = process.env.CPB_VECTORS && join(process.env.CPB_VECTORS, `${id}.json`);
  const cases = [
    knownAnswer,
    ...(file && !testedAgainstLibraries.test(id) ? JSON.parse(readFileSync(file, 'utf8')).cases : []),
  ];
  const longest = kernel.target === 'atmega128' ? 1024 : 8192;
  const fitting = cases.filter(
    ({ message }) => (kernel.messageBytes ?? Math.min(message.length / 2, longest)) === message.length / 2,
  );
  // Emulation is slow, so a native kernel gets an even sample.
  const stride = kernel.target === 'wasm' ? 1 : Math.ceil(fitting.length / 24);
  return fitting.filter((_, index) => index % stride === 0);
}

async function expectCorrect(kernel, outputsOf) {
  for (const { message, key, nonce, output, digest } of knownAnswers(kernel)) {
    const messages = Array(kernel.lanes).fill(hexToBytes(message));
    const input = { messages, key: key && hexToBytes(key), nonce: nonce && hexToBytes(nonce) };
    expect(await outputsOf(input), `the known answer for ${message.length / 2} bytes`).toEqual(
      messages.map(() => output ?? digest),
    );
  }
  const reference = await loadBuiltKernel(kernels.find(({ id }) => id === `${kernel.algorithm.id}/reference/wasm`));
  for (const length of boundaryLengths(kernel)) {
    const input = sampleInput(kernel, length);
    const expected = input.messages.map((message) => bytesToHex(reference.run({ ...input, messages: [message] })[0]));
    expect(await outputsOf(input), `${length} bytes`).toEqual(expected);
  }
}

describe.each(kernels.filter(({ target }) => target === 'wasm'))('$id', (kernel) => {
  it('gives the known answers, and agrees with the reference around each boundary', async () => {
    const loaded = await loadBuiltKernel(kernel);
    await expectCorrect(kernel, (input) => loaded.run(input).map(bytesToHex));
  });
});

describe.each(kernels.filter(({ target }) => target !== 'wasm'))('$id', (kernel) => {
  it('is correct, keeps every rule that it claims to, and is as fast as its manifest says', () =>
    withKernel(kernel, async (call) => {
      await expectCorrect(kernel, async (input) => {
        const { diagnostics, buffers } = await call(kernelArguments(kernel, input), 'untimed');
        expect(diagnostics.filter(({ kind }) => kernel.constantTime || !kind.startsWith('secret'))).toEqual([]);
        return kernelOutputs(kernel, buffers);
      });
      const limit = kernel.atMost?.[kernel.target];
      if (limit === undefined) return;
      const { cyclesPerByte, calls } = await measureCalls(kernel, call, []);
      expect(kernel.messageBytes ? calls[0].cycles : cyclesPerByte).toBeLessThanOrEqual(limit);
    }));
});

// SHA3-256 and the AEAD run the assembly of other algorithms.
it.each([...new Set(kernels.map(({ algorithm }) => algorithm.id))].filter((id) => !/sha3-256|0-poly/.test(id)))(
  "%s's first assembly rung is one assembly file",
  (id) => {
    const assembly = kernels.filter(({ algorithm, files }) => algorithm.id === id && files[0].endsWith('.S'));
    const [first] = assembly.sort((a, b) => a.rung - b.rung);
    expect(first.files.filter((file) => /\.(S|inc)$/.test(file))).toHaveLength(1);
  },
);
