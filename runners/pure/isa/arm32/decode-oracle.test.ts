import { describe, expect, it } from 'vitest';
import { checkDecoder, type Experiment, expandChoices, seededRandom } from '../../../host/testing/decoder-oracle.ts';

// R, S, D and Q stand for random registers, and ? for a condition. r10 points into `scratch` and r11 is a small offset.
const flexible = '<R|#255|#0xff000000|R, lsl #3|R, rrx>';
const integer = [
  `<add|adc|sub|sbc|rsb|and|orr|eor|bic><|s>? R, R, ${flexible}`,
  `<mov|mvn><|s>? R, ${flexible}`,
  `<cmp|cmn|tst|teq>? R, ${flexible}`,
  '<lsl|lsr|asr|ror><|s>? R, R, <#7|R>',
  '<movw|movt>? R, #77',
  '<s|u>xt<b|h|b16>? R, R<|, ror #8>',
  '<s|u>xta<b|h|b16>? R, R, R',
  '<rev|rev16|revsh|rbit|clz>? R, R',
  '<ubfx|sbfx|bfi>? R, R, #3, #9',
  'bfc? R, #3, #9',
  '<pkhbt R, R, R, lsl|pkhtb R, R, R, asr> #5',
  '<s|u>sat<|16>? R, #9, R',
  '<s|u|q|uq|sh|uh><add8|add16|sub8|sub16|asx|sax>? R, R, R',
  '<qadd|qsub|qdadd|qdsub|sel|usad8|mul|smmul|smmulr|smuad|smusdx|smulwb|smulbt>? R, R, R',
  '<usada8|mla|mls|smmla|smmlsr|smlad|smlsdx|smlawt|smlatb>? R, R, R, R',
  '<umull|smull|umlal|smlal|umaal|smlalbb|smlald|smlsldx>? R, R, R, R',
  '<ldr|ldrb|ldrh|ldrsb|ldrsh|str|strb|strh>? R, <[r10]|[r10, #-4]!|[r10], #8|[r10, r11]>',
  '<ldr|str>? R, [r10, r11, lsl #2]',
  '<ldrd|strd>? <r0, r1|r6, r7>, <[r10, #8]|[r10], #-8|[r10, #16]!>',
  '<ldm|stm><ia|db>? r10<|!>, {r1, r4, r5, r12, lr}',
  'ldrex<|b|h> R, [r10]',
  'pld [r10, r11]',
  'msr APSR_<nzcvq|g|nzcvqg>, R',
];

const armOnly = [
  '<ands R, R|tst R|movs R>, #2, 30',
  '<add|rsc|eor><|s>? R, R, R, <lsl|ror> R',
  '<muls R, R, R|mlas R, R, R, R|umulls R, R, R, R|smlals R, R, R, R>',
  '<ldr|strb>? R, <[r10, -r11]!|[r10], r11, lsl #1|[r10], -r11>',
  '<ldrd|strd>? r2, r3, [r10], r11',
  '<ldm|stm><ib|da>? r10<|!>, {r0, r9}',
];

const thumbOnly = [
  '<adds|subs|adcs|sbcs|ands|orrs|eors|bics|lsls|rors|muls|negs|mvns|movs|add|mov> r1, r2',
  '<adds|subs|movs> r3, #9',
  '<orn|orns|ands>? R, R, <R|#0x00ff00ff|#0x3fc>',
  '<addw|subw>? R, R, #999',
  '<ldrd|strd>? R, R, [r10]',
];

const same = '<D, D, D|Q, Q, Q>';
const unary = '<D, D|Q, Q>';
const vector = [
  `v<and|orr|orn|eor|bic|bsl|bit|bif> ${same}`,
  'v<orr|bic|mov|mvn>.i32 <D|Q>, #0xff00',
  `v<add|sub|mul|mla|mls|ceq>.<i8|i32|f32> ${same}`,
  `v<hadd|rhadd|hsub|qadd|qsub|cge|cgt|max|min|abd|aba|shl|rshl|qshl|qrshl|qdmulh|qrdmulh|tst>.s16 ${same}`,
  `v<acge|acgt|recps|rsqrts|max|abd>.f32 ${same}`,
  `v<mvn|neg|abs|qabs|qneg|cnt|cls|clz|paddl|padal|rev16|rev32|rev64|swp|trn|zip|uzp>.s8 ${unary}`,
  `v<recpe.u32|rsqrte.f32|neg.f32|abs.f32|cvt.f32.s32|cvt.u32.f32> ${unary}`,
  `v<ceq|cle|clt>.s32 ${unary}, #0`,
  `v<shl|shr|rshr|qshl|qshlu|sli|sri|sra|rsra>.s32 ${unary}, #5`,
  'v<addl|subl|abdl|abal|mull|mlal|mlsl|qdmull|qdmlal|qdmlsl>.s16 Q, D, D',
  'v<mul.i32|mla.i16> <D, D|Q, Q>, d3[1]',
  'vmlal.u32 Q, D, d9[0]',
  'vmull.p8 Q, D, D',
  'v<addw|subw>.u8 Q, Q, D',
  'v<addhn|raddhn|subhn|rsubhn>.i32 D, Q, Q',
  'v<padd|pmax|pmin>.s16 D, D, D',
  'v<shrn|rshrn|qshrn|qshrun|qrshrn|qrshrun>.s32 D, Q, #3',
  'v<movn|qmovn|qmovun>.s32 D, Q',
  'v<movl.u8 Q, D|shll.u8 Q, D, #3|shll.i8 Q, D, #8>',
  `vext.8 ${same}, #3`,
  'vdup.16 <D|Q>, <R|D[2]>',
  'v<tbl|tbx>.8 D, {<d5|d5-d6|d20-d22|d28-d31>}, D',
  'vmov? <R, S|S, R|R, R, D|D, R, R|s2, s3, R, R|s5, s6, R, R|R, R, s5, s6>',
  'vmov<.8 D[5], R|.32 D[1], R|.u16 R, D[2]>',
  'v<add|sub|mul|nmul|mla|nmls|div>?<.f32 S, S, S|.f64 D, D, D>',
  'v<mov|abs|neg|sqrt|cmp|cmpe>?<.f32 S, S|.f64 D, D>',
  'vmov?<.f32 S|.f64 D>, #1.0',
  'vcvt<.f64.f32 D, S|.f32.f64 S, D|.s32.f64 S, D|r.u32.f32 S, S|.f32.s32 s3, s3, #4>',
  'vmrs <R|APSR_nzcv>, fpscr',
  'f<ld|st>miax r10!, {d3-d4}',
  'v<ldr|str>? <S|D>, [r10, #8]',
  'v<ldm|stm><ia r10|ia r10!|db r10!>, {<d3-d6|s1-s4|s2-s3>}',
  'v<ld|st>1.8 {<d7|d7-d8|d7-d9|d16-d19>}, [r10<]|:64]!|], r11>',
  'v<ld|st><2.8 {d1, d3}|2.16 {d4-d7}|3.8 {d1, d3, d5}|4.32 {d20-d23}>, [r10]<|!>',
  'v<ld|st><1.32 {d3[1]}|2.16 {d1[2], d3[2]}|4.8 {d0[7], d1[7], d2[7], d3[7]}>, [r10]',
  'vld<1.32 {d4[], d5[]}|2.8 {d1[], d3[]}|3.16 {d9[], d10[], d11[]}>, [r10]!',
];

const singlePrecision = [
  'vmov? <R, S|S, R|R, R, d3|d5, R, R|s5, s6, R, R|R, R, s5, s6>',
  'v<add|sub|mul|nmul|mla|nmls|fma|fnms|div>?.f32 S, S, S',
  'v<mov|abs|neg|sqrt|cmp|cmpe>?.f32 S, S',
  'vmov?.f32 S, #1.0',
  'vcvt<r.u32.f32 S, S|.f32.s32 S, S|.f32.s32 s3, s3, #4|b.f16.f32 S, S|t.f32.f16 S, S>',
  'vmrs <R|APSR_nzcv>, fpscr',
  'v<ldr|str>? <S|d9>, [r10, #8]',
  'v<ldm|stm><ia r10|ia r10!|db r10!>, {<d3-d6|s1-s4>}',
];

const conditions = 'eq ne cs cc mi pl vs vc hi ls ge lt gt le'.split(' ');

function instantiate(template: string, random: (below: number) => number): string {
  const integers = ['r0', 'r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'r7', 'r8', 'r9', 'r12', 'lr'];
  const condition = template.includes('?') && random(3) === 0 ? conditions[random(conditions.length)] : '';
  const text = template.replace('?', condition).replace(/\b[RSDQ]\b/g, (bank) => {
    if (bank === 'R') return integers.splice(random(integers.length), 1)[0];
    return bank.toLowerCase() + random(bank === 'Q' ? 16 : 32);
  });
  return condition ? `it ${condition}; ${text}` : text;
}

function setRegisters(values: Record<string, bigint>): string {
  const { nz, c, v, ge, fpscr, r10, r11, lr } = values;
  const status = ((nz & 3n) << 30n) | ((c & 1n) << 29n) | ((v & 1n) << 28n) | ((ge & 15n) << 16n);
  const bank = (prefix: string, count: number) => Array.from({ length: count }, (_, n) => values[prefix + n]);
  const onM4 = 's0' in values;
  return `b 2f; .balign 4; 1: ${onM4 ? `.word ${bank('s', 32)}` : `.quad ${bank('d', 32)}`}
    .word ${status}, ${fpscr & 0xf800009fn}, ${bank('r', 10)}, scratch + 256 + ${r10 & 0x1f8n}, ${r11 & 0x38n}, ${values.r12}, ${lr}
    2: adr r12, 1b; vldm r12!, {d0-d15}; ${onM4 ? '' : 'vldm r12!, {d16-d31};'} ldm r12!, {r0, r1}
    msr APSR_nzcvqg, r0; vmsr fpscr, r1; ldm r12, {r0-r12, lr}`;
}

function experiment(state: 'arm' | 'thumb', templates: string[], core = 'cortex-a8'): Experiment {
  const random = seededRandom(1);
  return {
    core,
    instructions: templates.flatMap(expandChoices).map((template) => instantiate(template, random)),
    setRegisters,
    program: (body) => `.data; .balign 8; scratch: .rept 256; .word (. - scratch) * 0x1234567; .endr
      .text; .${state}; .type probe, %function
      probe: push {r4-r11, lr}
      ${body}
      pop {r4-r11, pc}`,
  };
}

describe("the decoder's reads and writes agree with QEMU", () => {
  it('on ARM integer instructions', async () => {
    expect(await checkDecoder(experiment('arm', [...integer, ...armOnly]), 1)).toEqual([]);
  });

  it('on Thumb and Thumb-2', async () => {
    expect(await checkDecoder(experiment('thumb', [...integer, ...thumbOnly]), 2)).toEqual([]);
  });

  it('on the Cortex-M4, with its FPU', async () => {
    const templates = [...integer, ...thumbOnly, '<udiv|sdiv>? R, R, R', ...singlePrecision];
    expect(await checkDecoder(experiment('thumb', templates, 'cortex-m4'), 4)).toEqual([]);
  });

  it('on NEON and VFP', async () => {
    expect(await checkDecoder(experiment('arm', vector), 3)).toEqual([]);
  });
});
