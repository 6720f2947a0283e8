import { bytesToHex } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { sampleBytes } from '../../../../native/calls.ts';
import { type Permutation, permutationOf } from '../../../../runners/pure/index.ts';
import { languageOf } from '../languages/index.ts';
import { record } from '../test-run.ts';
import { entryAt } from '../timeline/course.ts';

/** The outputs' bytes, given the inputs' in the order of `inputs`. */
function applyPermutation({ laneBytes, outputs }: Permutation, inputs: Uint8Array[]): Uint8Array[] {
  return outputs.map(({ bytes, from }) =>
    Uint8Array.from({ length: bytes }, (_, at) => {
      const origin = from[Math.floor(at / laneBytes)];
      return origin ? inputs[origin.input][origin.lane * laneBytes + (at % laneBytes)] : 0;
    }),
  );
}

function lanes(set: string, text: string, read?: () => Uint8Array, widest?: number): string[] | undefined {
  const permutation = permutationOf(languageOf(set).permutes, text, read, widest);
  return permutation?.outputs.map(({ from }) =>
    from.map((origin) => (origin ? `${permutation.inputs[origin.input].name}:${origin.lane}` : '0')).join(' '),
  );
}

test('a permute is shown in the widest lanes that move whole, up to a limit', () => {
  expect(lanes('arm32', 'vext.8 q0, q1, q1, #4')).toEqual(['q1:1 q1:2 q1:3 q1:0']);
  expect(lanes('arm32', 'VEXT.32 Q0, Q1, Q2, #2')).toEqual(['q1:1 q2:0']);
  expect(lanes('arm32', 'vext.32 q0, q1, q2, #2', undefined, 4)).toEqual(['q1:2 q1:3 q2:0 q2:1']);
});

test('wasm shuffles count on into their second source, and swizzles zero what is out of range', () => {
  expect(lanes('wasm', 'i32x4.shuffle x[0], s.A, b, 7, 0, 1, 4')).toEqual(['b:3 s.A:0 s.A:1 b:0']);
  const indices = Uint8Array.of(4, 5, 6, 7, 16, 17, 200, 255, 0, 1, 2, 3, 12, 13, 14, 15);
  expect(lanes('wasm', 'i8x16.swizzle d, t, i', () => indices)).toEqual(['t:1 0 t:0 t:3']);
});

test('a line is read as people type it', () => {
  expect(lanes('aarch64', 'EXT  v0.16b,v1.16b , V2.16B,8')).toEqual(['v1:1 v2:0']);
  expect(lanes('x86-64', 'punpcklqdq 16(%rdi), %XMM0')).toEqual(['xmm0:0 memory:0']);
});

test.each([
  ['arm32', 'vadd.i32 q0, q1, q2'],
  ['aarch64', 'rev16 w0, w1'],
  ['arm32', 'vtbl.8 d0, {d1}, d2'],
  ['arm32', 'vext.32 \\x, \\x, \\x, #\\n'],
  ['arm32', 'vext.32 q0, q1, q1, #9'],
  ['arm32', 'vrev16.32 q0, q1'],
  ['arm32', 'vzip.32 q0, d1'],
  ['arm32', 'vzip.32 d0, q1'],
  ['aarch64', 'zip1 v0.4s, v1.4s, v2.2s'],
  ['arm32', 'vdup.32 q0, d1[7]'],
  ['wasm', 'i32x4.shuffle r, a, b, 1, 2'],
  ['arm32', ''],
  ['aarch64', 'vext.8 q0, q1, q1, #4'],
  ['x86-64', 'vpshufd $0x1b,%xmm1,%ymm0'],
  ['x86-64', 'vpermd %ymm1,%ymm2,%ymm0'],
  ['avr', 'swap r0'],
])('in %s, "%s" has no diagram', (set, text) => {
  expect(lanes(set, text)).toBeUndefined();
});

const each = (sizes: (number | string)[], ...forms: string[]) =>
  sizes.flatMap((size) => forms.map((form) => form.replaceAll('%', `${size}`)));

const neon = [
  ...each([8, 16, 32], 'vzip.% q0, q1', 'vuzp.% q0, q1', 'vtrn.% q0, q1', 'vzip.% d0, d3', 'vuzp.% d0, d3'),
  ...each([8, 16, 32], 'vrev64.% q0, q1', 'vdup.% q0, d3[1]', 'vdup.% d0, r0', 'vext.% q0, q1, q2, #3'),
  ...['vrev32.16 q0, q1', 'vrev32.8 d0, d1', 'vrev16.8 q0, q1', 'vswp d1, d2', 'vswp q0, q2', 'vext.8 d0, d1, d2, #5'],
  ...each(['vtbl', 'vtbx'], '%.8 d0, {d1}, d6', '%.8 d0, {d1-d3}, d7'),
];
const aarch64 = [
  ...['16b', '8b', '8h', '4s', '2s', '2d'].flatMap((shape) =>
    each(['zip1', 'zip2', 'uzp1', 'uzp2', 'trn1', 'trn2'], `% v0.${shape}, v1.${shape}, v2.${shape}`),
  ),
  ...['ext v0.16b, v1.16b, v2.16b, #11', 'ext v0.8b, v1.8b, v2.8b, #3', 'rev64 v0.4s, v1.4s', 'rev32 v0.8h, v1.8h'],
  ...['rev16 v0.16b, v1.16b', 'dup v0.4s, v1.s[2]', 'dup v0.2d, x0', 'ins v0.s[1], v1.s[3]', 'ins v0.b[11], w0'],
  ...each(['tbl', 'tbx'], '% v0.16b, {v1.16b}, v3.16b', '% v0.16b, {v1.16b, v2.16b}, v3.16b'),
  'tbl v0.8b, {v0.16b-v2.16b}, v3.8b',
];
const sse = [
  ...each(['bw', 'wd', 'dq', 'qdq'], 'punpckl% @1, @0', 'vpunpckh% @2, @1, @0'),
  ...each(['pshufd', 'pshuflw', 'pshufhw', 'shufps', 'shufpd', 'pblendw', 'blendps'], '% $0x9d, @1, @0'),
  ...each([3, 16, 21], 'palignr $%, @1, @0', 'pslldq $%, @0', 'vpsrldq $%, @1, @0'),
  ...each(['unpcklps', 'unpckhpd', 'movlhps', 'movhlps'], '% @1, @0'),
  ...['pshufb @2, @0', 'vpshufb @3, @1, @0', 'vshufps $0x27, @2, @1, @0', 'vpalignr $5, @2, @1, @0'],
].map((text) => text.replaceAll('@', '%xmm'));
const loadSse = [0, 1, 2, 3].map((n) => `movdqa ${16 * n}(%rdi), %xmm${n}`).join(';');
const avx2 = [
  ...each(['punpcklbw', 'punpckhdq', 'punpcklqdq', 'unpckhps', 'pshufb', 'permd', 'permps'], 'v% @3, @1, @0'),
  ...each(['pshufd', 'pshufhw', 'permilps', 'permq', 'permpd'], 'v% $0x9d, @1, @0'),
  ...each(['shufps', 'shufpd', 'pblendw', 'pblendd', 'blendps', 'blendpd'], 'v% $0x9c, @2, @1, @0'),
  ...each([5, 19], 'vpalignr $%, @2, @1, @0', 'vpslldq $%, @1, @0'),
  ...each([0x20, 0x31, 0x03, 0x82], 'vperm2i128 $%, @2, @1, @0'),
  ...each([0, 1], 'vinserti128 $%, #2, @1, @0', 'vextracti128 $%, @1, #0'),
  ...each(['pbroadcastb', 'pbroadcastw', 'pbroadcastd', 'pbroadcastq', 'broadcastss'], 'v% #1, @0', 'v% #1, #0'),
].map((text) => text.replaceAll('@', '%ymm').replaceAll('#', '%xmm'));
const loadAvx = [0, 1, 2, 3].map((n) => `vmovdqu ${[0, 5, 16, 32][n]}(%rdi), %ymm${n}`).join(';');

const altivec = [
  ...each([0, 3, 8, 15], 'vsldoi v0, v1, v2, %'),
  ...each(['mrghb', 'mrghh', 'mrghw', 'mrglb', 'mrglh', 'mrglw', 'pkuhum', 'pkuwum'], 'v% v0, v1, v2'),
  ...each(['b', 'h', 'w'], 'vsplt% v0, v1, 3'),
  'vperm v0, v1, v2, v3',
];
const loadAltivec = [0, 1, 2, 3].map((n) => `li r4, ${16 * n}; lvx v${n}, r3, r4`).join(';');

test.each([
  ['powerpc-g4', altivec, loadAltivec, 'blr'],
  ['zen3', avx2, loadAvx, 'ret'],
  ['ivybridge', sse, loadSse, 'ret'],
  ['cortex-a8', neon, 'vldm r0, {d0-d7}', 'bx lr'],
  ['cortex-a53', aarch64, 'ld1 {v0.16b-v3.16b}, [x0]', 'ret'],
])('every permute of the %s moves bytes as QEMU does', async (core, permutes, load, leave) => {
  // The last vector holds table indices, some of them past the end.
  const input = sampleBytes(64, 1).map((byte, at) => (at < 48 ? byte : byte % 37));
  const text = ['f:', ...permutes.flatMap((permute) => [load, permute]), leave].join('\n');
  const { timeline, registers, language } = (await record(core, text, [`in:${bytesToHex(input)}`])).stepper;
  const readAt = (step: number) => (name: string) => {
    const register = registers.find(name);
    return register ? registers.bytes(register, step) : new Uint8Array();
  };
  permutes.forEach((permute, n) => {
    const step = (n + 1) * (load.split(';').length + 1) - 1;
    const [before, after] = [readAt(step - 1), readAt(step)];
    const permutation = permutationOf(language.permutes, entryAt(timeline, step)?.text ?? '', before);
    expect(permutation, permute).toBeDefined();
    if (!permutation) return;
    const predicted = applyPermutation(
      permutation,
      permutation.inputs.map(({ name }) => before(name)),
    );
    expect(predicted, permute).toEqual(permutation.outputs.map(({ name, bytes }) => after(name).slice(0, bytes)));
  });
});
