import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { inJobFolder } from '../../../host/index.ts';
import { checkDecoder, type Experiment, expandChoices, seededRandom } from '../../../host/testing/decoder-oracle.ts';
import { appleM1 } from '../../cores/apple-m1.ts';
import { cortexA53 } from '../../cores/cortex-a53.ts';
import type { Instruction, Operand } from '../instruction.ts';
import { decode } from './decode.ts';
import { registers } from './registers.ts';

function instruction(text: string, id = 0): Instruction {
  const [mnemonic, ...rest] = text.split(/\s+/);
  const line = { address: 4 * id, size: 4, encoding: '', mnemonic, operands: rest.join(' ') };
  return { ...line, ...decode(line), id };
}

const show = ({ register, role, span }: Operand<string>): string =>
  `${registers[register].name}:${role}${span ? `@${span.offset}+${span.bytes}` : ''}`;

describe('the AArch64 decoder', () => {
  it.each([
    ['eor x0, x1, x2, ror #7', 'x1:source x2:shifted', 'x0:result'],
    ['add x0, sp, #0x1, lsl #12', 'sp:source', 'x0:result'],
    ['adcs w0, w1, wzr', 'x1:source nzcv:source', 'x0:result nzcv:result'],
    ['madd x0, x1, x2, xzr', 'x1:source x2:source', 'x0:result'],
    ['umaddl x0, w1, w2, x3', 'x1:source x2:source x3:accumulator', 'x0:result'],
    ['lsr x0, x1, x2', 'x1:shifted x2:shift-amount', 'x0:result'],
    ['adr x0, d0 <x1, x2>', '', 'x0:result'],
    ['tbnz w3, #5, 200010 <f+0x10>', 'x3:condition', ''],
    ['blr x8', 'x8:target', 'x30:link'],
    ['ldrsh x0, [x1, w2, uxtw #1]', 'x1:address x2:address', 'x0:loaded@0+2'],
    ['stp xzr, x1, [sp, #-16]!', 'sp:address x1:stored@8+8', 'sp:writeback'],
    ['ld1 {v31.8b-v0.8b}, [x0], x1', 'x0:address x1:address', 'v31:loaded@0+8 v0:loaded@8+8 x0:writeback'],
    ['ld2 {v0.4s, v1.4s}, [x0]', 'x0:address', 'v0:loaded v1:loaded'],
    ['ld2 {v0.h, v1.h}[3], [x0]', 'x0:address v0:merged v1:merged', 'v0:loaded@0+2 v1:loaded@2+2'],
    ['mov v0.s[1], w2', 'v0:merged x2:source', 'v0:result'],
    ['zip2 v0.4s, v1.4s, v2.4s', 'v1:source v2:source', 'v0:result'],
    ['sha256h q0, q1, v2.4s', 'v0:accumulator v1:source v2:source', 'v0:result'],
  ])('gives the operands of %s their roles', (text, reads, writes) => {
    const decoded = instruction(text);
    expect([decoded.reads, decoded.writes].map((list) => list.map(show).join(' '))).toEqual([reads, writes]);
  });

  it('knows which results depend on no value', () => {
    const texts = ['eor v0.16b, v1.16b, v1.16b', 'subs x0, x1, x1', 'eor x0, x1, x1, lsr #1', 'sbc x0, x1, x1'];
    expect(texts.map((text) => instruction(text).constant ?? false)).toEqual([true, true, false, false]);
  });

  it('yields real registers for any text', () => {
    const mnemonic = fc.constantFrom('ld1', 'stp', 'casp', 'mov', 'fmov', 'tbl', 'cbz', 'mrs', 'br', 'constructor');
    const piece = fc.constantFrom(...'x0 x31 wzr sp v31.4s v32.4s q9 { } [ ] ! - [1] #1'.split(' '), ', ', 'lsl #2');
    const property = fc.property(mnemonic, fc.array(piece), (name, pieces) => {
      const { reads, writes } = instruction(`${name} ${pieces.join('')}`);
      return [...reads, ...writes].every(({ register }) => register in registers);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

/** Bits 25 to 28 of an encoding choose its group: these compute on integers or vectors, or access memory. */
const groups = [0x8, 0x9, 0x5, 0xd, 0x7, 0x7, 0x7, 0xf, 0xf, 0x4, 0x6, 0xc, 0xe];

/** One instruction of each form that turns up among random words. */
function randomForms(): Promise<Instruction[]> {
  const random = seededRandom(1);
  const words = Uint32Array.from({ length: 100_000 }, (_, n) => {
    return (((random(1 << 16) << 16) | random(1 << 16)) & ~(0xf << 25)) | (groups[n % groups.length] << 25);
  });
  return inJobFolder(async (folder) => {
    const path = join(folder, 'words');
    writeFileSync(path, words);
    const flags = ['-D', '-b', 'binary', '-m', 'aarch64', '--no-show-raw-insn', '--no-addresses', path];
    const lines = execFileSync('aarch64-linux-gnu-objdump', flags, { encoding: 'utf8', maxBuffer: 1 << 26 });
    const texts = Array.from(lines.matchAll(/^\t([a-z].*?)\s*(\/\/.*)?$/gm), (match) => match[1]);
    const formOf = (text: string): string => text.replace(/(?<=\s.*)(0x[\da-f]+|\d+|\.\w+|zr)/g, '');
    return [...new Map(texts.map((text) => [formOf(text), text])).values()].map(instruction);
  });
}

const rare = [
  'aes<e|d|mc|imc> v1.16b, v2.16b',
  'sha1<<c|p|m> q0, s1, v2.4s|h s0, s1|su0 v0.4s, v1.4s, v2.4s|su1 v0.4s, v1.4s>',
  'sha256<<h|h2> q0, q1, v2.4s|su0 v0.4s, v1.4s|su1 v0.4s, v1.4s, v2.4s>',
  'sha512<<h|h2> q0, q1, v2.2d|su0 v0.2d, v1.2d|su1 v0.2d, v1.2d, v2.2d>',
  '<rax1 v0.2d, v1.2d, v2.2d|pmull2 v0.1q, v1.2d, v2.2d|crc32cx w0, w1, x2|fjcvtzs w0, d1>',
  '<sqxtn2|uqxtn2|sqxtun2|xtn2|fcvtn2|fcvtxn2> v0.4s, v1.2d',
  '<suqadd|usqadd|sqabs|rev64> v0.4s, v1.4s',
  '<s|u>adalp v0.2d, v1.4s',
  '<tbl|tbx> v0.16b, {v1.16b-v3.16b}, v0.16b',
  'fmov <x0, d1|d0, x1|v0.d[1], x1|x0, v1.d[1]>',
  '<cfinv|setf8 w1|rmif x1, #3, #5|axflag|xaflag|mrs x0, nzcv|msr nzcv, x1|ngcs x0, x1|cset w0, hi|bfc x0, #3, #9>',
];

// x9 points into `scratch`, and x10 is a small offset.
const memory = [
  '<ld|st>r< x0| w0|b w1|h w1| b0| s1| q2>, <[x9]|[x9, #-16]!|[x9], #32|[x9, x10]|[x9, #3]>',
  'ldrs<b w0|h x0|w x0>, [x9, w10, uxtw]',
  '<ld|st>p <x0, x1|w2, w0|d1, d3|q3, q0>, <[x9]|[x9, #-32]!|[x9], #16>',
  '<ld|st>1 {<v0.8b|v1.4s, v2.4s|v0.2d-v3.2d>}, [x9]<|, x10>',
  '<ld|st><2 {v0.8h, v1.8h}|3 {v1.8b-v3.8b}|4 {v0.4s-v3.4s}|1 {v2.s}[1]|4 {v0.b-v3.b}[9]>, [x9]',
  'ld<1r {v0.4s}|3r {v1.4h-v3.4h}>, [x9], x10',
  '<ldar x0|stlrb w0|ldxp x0, x1|ldadd x0, x1|stset w0|swph w0, w1|cas x0, x1|casp x0, x1, x2, x3>, [x9]',
];

function setRegisters({ x0, x1, x2, x3, x9, x10, v0, v1, v2, v3, nzcv }: Record<string, bigint>): string {
  return `b 2f; 1: .octa ${v0}, ${v1}, ${v2}, ${v3}
    .quad ${x0}, ${x1}, ${x2}, ${x3}, scratch + 256 + ${x9 & 0x1f0n}, ${x10 & 0x3fn}, ${(nzcv & 15n) << 28n}
    2: adr x11, 1b; ld1 {v0.2d-v3.2d}, [x11], #64; ldp x0, x1, [x11]; ldp x2, x3, [x11, #16]
    ldp x9, x10, [x11, #32]; ldr x11, [x11, #48]; msr nzcv, x11`;
}

async function disagreements(texts: string[]): Promise<string[]> {
  const found: string[] = [];
  for (let first = 0; first < texts.length; first += 400) {
    const experiment: Experiment = {
      core: 'apple-m1',
      instructions: texts.slice(first, first + 400),
      setRegisters,
      program: (body) => `.data; .balign 16; scratch: .rept 256; .word (. - scratch) * 0x123457; .endr
        .text; probe:
        ${body}
        ret`,
    };
    found.push(...(await checkDecoder(experiment, first)));
  }
  return found;
}

describe('on random encodings, the AArch64 decoder', () => {
  let forms: Instruction[] = [];
  beforeAll(async () => {
    forms = await randomForms();
  });

  it('lacks only what came after the M1', () => {
    const later =
      /^(cpy|set|(add|sub|ld|st|stz|st2|stz2|ir)g|gmi|subp|cmpp|(ld|st)64|[su]m(ax|in)$|rcw|(ld|st)\w+p(a|l|al)?$|rprfm)/;
    const unknown = forms.filter((form) => form.class === 'unknown').map(({ mnemonic }) => mnemonic);
    // Newer disassemblers know further extensions, so this is a share and not a list.
    expect(unknown.filter((mnemonic) => !later.test(mnemonic)).length / forms.length).toBeLessThan(0.05);
    expect(forms.length).toBeGreaterThan(1000);
  });

  it.each([appleM1, cortexA53])('gives the $title whole numbers of cycles', (core) => {
    const pipeline = core.createPipeline();
    const demands = forms.flatMap((form) => pipeline.demand(form) ?? []);
    const broken = demands.filter(({ slots, needs, delivers, resources }) => {
      return ![slots, ...needs, ...delivers].every(Number.isInteger) || !Object.values(resources).every((n) => n > 0);
    });
    expect(broken).toEqual([]);
    expect(demands.length).toBeGreaterThan(700);
  });

  it("agrees with QEMU's register changes", async () => {
    const pipeline = appleM1.createPipeline();
    const random = seededRandom(2);
    const texts = forms
      .filter((form) => pipeline.demand(form) && !/load|store|prefetch|address/.test(form.class))
      // Registers are renumbered, which lists cannot be; 8-bit floating point came after the M1.
      .filter((form) => !/sp|\{/.test(form.operands) && !(/^float/.test(form.class) && /\.\d*b/.test(form.operands)))
      .map(({ mnemonic, operands }) => {
        return `${mnemonic} ${operands.replace(/\b([wxbhsdqv])\d+\b/g, (_, bank) => bank + random(4))}`;
      });
    expect(texts.length).toBeGreaterThan(600);
    expect(await disagreements([...texts, ...new Set([...rare, ...memory].flatMap(expandChoices))])).toEqual([]);
  });
});
