import { expect, it } from 'vitest';
import { performJob } from '../../jobs/job.ts';
import { cores, findCore } from '../../pure/index.ts';
import { run } from '../run.ts';
import { markLines } from './line-marks.ts';
import { checkRepeats } from './repeats.ts';

const requestOf = (text: string, core = 'cortex-a8', name = 'f.S') => ({ core, entry: 'f', files: [{ name, text }] });
const limited = (text: string, core?: string, name?: string) =>
  run({ ...requestOf(text, core, name), limitRepeats: true });
const refusal = (message: RegExp, line: number) => ({
  ok: false,
  diagnostics: [{ kind: 'limit', message: expect.stringMatching(message), line }],
});
const tree = (body: string) => `.macro m n\n${body}\n.if \\n\n m (\\n-1)\n m (\\n-1)\n.endif\n.endm\nf: m 40`;

it.each([...new Map(cores.map((core) => [core.isa, core])).values()])('stops a long .rept on $id', async (core) => {
  const lines = ['.rept 1000 * 1000', ' nop', '.endr'];
  for (const between of ['\n', ` ${core.isa.toolchain.separator} `])
    expect(await limited(`f:\n${lines.join(between)}`, core.id)).toMatchObject(
      refusal(/this \.rept, the source unfolds to more than 65,536 instructions/, 2),
    );
});

it.each([
  ['f: .rept 250000\n add r0, r0, r1\n.endr', /65,536 instructions/, 1],
  ['f:\n.rept 500\n.rept(500)\n nop\n.endr\n.endr', /65,536 instructions/, 3],
  ['.macro m n\n.rept \\n\n nop\n.endr\n.endm\nf: m 40000\n m 40000', /65,536 instructions/, 2],
  ['.macro m\n nop\n.endm\nf:\n.rept 1000000000\n m\n.endr', /500,000 lines/, 5],
  ['f: bx lr\n.data\n.rept 1 << 40\n.byte 0\n.endr', /500,000 lines/, 3],
  ['f:\n.rept 10000\n.rept 10000\n.endr\n.endr', /500,000 lines/, 3],
  [`f:\n${'.irpc x, 0123456789\n'.repeat(9)} nop\n${'.endr\n'.repeat(9)}`, /\.irpc.*65,536 instructions/, 10],
  [tree(' nop\n nop'), /\.macro.*65,536 instructions/, 1],
  [tree(''), /\.macro.*100,000 calls of macros/, 1],
])('names the line in %j', async (text, message, line) => {
  expect(await limited(text)).toMatchObject(refusal(message, line));
});

it('stops an argument that doubles with each call', async () => {
  expect((await limited('.macro m n\n m \\n\\n\n.endm\nf: m 1')).diagnostics).toMatchObject([
    { kind: 'limit', message: 'The assembler ran out of memory and was stopped.' },
  ]);
});

it('stops a .rept in C, and in any run on a server', async () => {
  const request = requestOf('void f(void) { asm(".rept 99999\\nnop\\n.endr"); }', 'cortex-a8', 'f.c');
  for (const kind of ['run', 'study'] as const)
    expect(await performJob({ kind, request })).toEqual({ json: expect.stringContaining('65,536 instructions') });
});

it.each([
  [
    'skipped lines',
    '.macro none\n.endm\nf:\n.rept 2 * 40000\n none\n.if 0\n nop\n.endif\n.endr\n.if 0\n.rept 999999\n nop\n.endr\n.endif',
  ],
  ['lines after a .rept of one line', `.data\n.rept 4096; .byte 0; .endr\n.text\nf:\n${' nop\n'.repeat(200)}`],
  ['lines after a condition of one line', `f:\n.rept 1000\n.if 0; nop; .endif\n.endr\n${' nop\n'.repeat(600)}`],
  [
    'lines after .exitm',
    `.macro m n\n.if \\n\n.exitm\n.endif\n${' nop\n'.repeat(99)}.endm\nf:\n.rept 1000\n m 1\n.endr`,
  ],
  ['a macro that calls itself and ends', tree(' nop').replace('m 40', 'm 5')],
  ['a wrong count', 'f:\n.rept unknown\n nop\n.endr'],
])('changes no result for %s', async (_, text) => {
  expect(await limited(`${text}\n bx lr`)).toEqual(await run(requestOf(`${text}\n bx lr`)));
});

it('starts no tool for repeats and macros that plainly make little', async () => {
  const { toolchain } = findCore('cortex-a8').isa;
  const text = '.macro m\n.irp r, r0, r1\n mov \\r, #0\n.endr\n.endm\n.rept 80\n m\n.endr';
  const marked = markLines(text, 'f.S', '.unit0', toolchain, { compiled: false });
  await expect(
    checkRepeats(marked, toolchain, () => Promise.reject(new Error('A tool ran.'))),
  ).resolves.toBeUndefined();
});
