import { poly1305 } from '@noble/ciphers/_poly1305.js';
import { chacha20, chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { numberToBytesBE } from '@noble/ciphers/utils.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import sodium from 'libsodium-wrappers-sumo';
import { describe, expect, it } from 'vitest';
import { withSession } from '../../runners/host/index.ts';
import { loadBuiltKernel } from '../../wasm/built.ts';
import { kernelArguments, kernelOutputs, sampleBytes } from '../calls.ts';
import { findKernel, kernelSources, listKernels } from '../catalogue.ts';
import { withKernel } from '../measure.ts';

await sodium.ready;

const p = 2n ** 130n - 5n;
const block = (value: bigint) => numberToBytesBE(value, 16).reverse();
const ones = 2n ** 128n - 1n;
const macKey = (r: bigint, s = 0n) => concatBytes(block(r), block(s));

/** Under r = 1 the sum is that of the blocks, each plus 2^128. It is brought to every value near a multiple of p. */
const nearMultiples = [3, 4, 8, 9, 12].flatMap((count) =>
  [-6n, -5n, -1n, 0n, 1n, 4n, 5n].map((offset) => {
    let missing = (offset + 8n * p - BigInt(count) * 2n ** 128n) % p;
    const blocks = Array.from({ length: count }, () => {
      const part = missing < ones ? missing : ones;
      missing -= part;
      return block(part);
    });
    return { messages: [concatBytes(...blocks)], key: macKey(1n, offset < 0n ? ones : 0n) };
  }),
);

/** Long runs of ones and zeros, which carry from limb to limb. */
const extreme = (words: number) =>
  fc
    .array(fc.constantFrom('ffffffff', 'ffffffff', '00000000', 'fbffffff', '01000000', 'ffffff03'), {
      minLength: words,
      maxLength: words,
    })
    .map((each) => hexToBytes(each.join('')));
const carrying = fc
  .sample(fc.tuple(extreme(8), extreme(64), fc.nat(256)), { seed: 1, numRuns: 60 })
  .map(([key, message, length]) => ({ messages: [message.slice(0, length)], key }));
const largest = [16, 128, 144, 12288, 12600].flatMap((length) =>
  [0, 255].map((byte) => ({ messages: [new Uint8Array(length).fill(byte)], key: macKey(ones, ones) })),
);

const random = [0, 1, 63, 64, 65, 257, 700, 2300, 12500].map((length) => ({
  messages: [sampleBytes(length, length)],
  key: sampleBytes(32, length + 1),
  nonce: sampleBytes(12, length + 2),
}));

const algorithms = {
  poly1305: {
    inputs: [...nearMultiples, ...carrying, ...largest],
    libraries: [(message, key) => poly1305(message, key), (message, key) => sodium.crypto_onetimeauth(message, key)],
  },
  chacha20: {
    inputs: random,
    libraries: [
      (message, key, nonce) => chacha20(key, nonce, message),
      (message, key, nonce) => sodium.crypto_stream_chacha20_ietf_xor(message, nonce, key),
    ],
  },
  'chacha20-poly1305': {
    inputs: random,
    libraries: [
      (message, key, nonce) => chacha20poly1305(key, nonce).encrypt(message),
      (message, key, nonce) => sodium.crypto_aead_chacha20poly1305_ietf_encrypt(message, null, null, nonce, key),
    ],
  },
};

// The C is the same on every core, so two of them serve.
const kernels = listKernels().filter(
  ({ algorithm, target }) => algorithm.id in algorithms && /wasm|m4|a8/.test(target),
);

it.each(kernels)('$id agrees with @noble/ciphers and libsodium', async (kernel) => {
  const { inputs, libraries } = algorithms[kernel.algorithm.id];
  async function compare(outputOf) {
    for (const input of inputs) {
      const output = await outputOf(input);
      for (const library of libraries)
        expect(output).toBe(bytesToHex(library(input.messages[0], input.key, input.nonce)));
    }
  }
  if (kernel.target !== 'wasm') {
    return withKernel(kernel, (call) =>
      compare(
        async (input) => kernelOutputs(kernel, (await call(kernelArguments(kernel, input), 'untimed')).buffers)[0],
      ),
    );
  }
  const loaded = await loadBuiltKernel(kernel);
  await compare((input) => bytesToHex(loaded.run(input)[0]));
});

describe("RFC 8439's example of the AEAD, section 2.8.2", () => {
  const kernel = findKernel('chacha20-poly1305/m4/cortex-m4');
  const { key, nonce } = kernel.algorithm.knownAnswer;
  const text =
    "Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, sunscreen would be it.";
  const message = bytesToHex(utf8ToBytes(text));
  const rest = [`${text.length}`, `secret:${key}`, `in:${nonce}`, 'in:50515253c0c1c2c3c4c5c6c7', '12'];
  const callOnce = (entry, outBytes, input) =>
    withSession({ core: kernel.target, entry, files: kernelSources(kernel) }, async (call) => {
      const { buffers, diagnostics } = await call([`out:${outBytes}`, `secret:${input}`, ...rest]);
      expect(diagnostics).toEqual([]);
      return buffers[0];
    });

  it('is sealed and opened in constant time, and a forgery gives only zeros', async () => {
    const sealed = await callOnce('aead_seal', text.length + 16, message);
    expect(sealed).toMatch(/^d31a8d34648e60db7b86afbc53ef7ec2.*1ae10b594f09e26a7e902ecbd0600691$/);
    expect(await callOnce('aead_open', text.length, sealed)).toBe(message);
    for (const forged of [`d2${sealed.slice(2)}`, `${sealed.slice(0, -2)}90`])
      expect(await callOnce('aead_open', text.length, forged)).toBe('00'.repeat(text.length));
  });
});
