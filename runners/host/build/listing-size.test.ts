import { expect, it } from 'vitest';
import { cores } from '../../pure/index.ts';
import { run } from '../run.ts';

const listed = (text: string, core = 'cortex-a8', name = 'f.S') =>
  run({ core, entry: 'f', files: [{ name, text }], detail: 'listing', listed: true });
const refusal = (message: RegExp, more = {}) => ({
  ok: false,
  diagnostics: [{ kind: 'limit', message: expect.stringMatching(message), ...more }],
});

it.each([...new Map(cores.map((core) => [core.isa, core])).values()])('stops a long .rept on $id', async ({ id }) => {
  expect(await listed('f:\n.rept 1000 * 1000\n nop\n.endr', id)).toMatchObject(
    refusal(/\.rept makes more than 50,000 instructions/, { file: 'f.S', line: 2 }),
  );
});

it.each([
  ['f: .rept 250000\n add r0, r0, r1\n.endr', /50,000 instructions/, 1],
  ['f:\n.rept 500\n.rept 500\n nop\n.endr\n.endr', /50,000 instructions/, 3],
  ['.macro m n\n.rept \\n\n nop\n.endr\n.endm\nf: m 30000\n m 30000', /50,000 instructions/, 2],
  ['.macro m\n nop\n.endm\nf:\n.rept 1000000000\n m\n.endr', /500,000 lines/, 5],
  ['f: bx lr\n.data\n.rept 1 << 40\n.byte 0\n.endr', /500,000 lines/, 3],
  ['f:\n.rept 10000\n.rept 10000\n.endr\n.endr', /500,000 lines/, 3],
])('names the line in %j', async (text, message, line) => {
  expect(await listed(text)).toMatchObject(refusal(message, { line }));
});

it('refuses code that is large by other means', async () => {
  expect(await listed('f: .fill 250000, 4, 0xe0800001')).toMatchObject(refusal(/1,000,000 bytes; a listing holds/));
  expect(await listed('f: ret\n.space 120000', 'zen3')).toMatchObject(refusal(/60,001 instructions; a listing holds/));
  expect(await listed('f: bx lr\n.space 12000000')).toMatchObject(refusal(/code is too large for this core/));
  expect(await listed('f: bx lr\n.space 60000000')).toMatchObject(refusal(/assembler wrote too much/));
  const inC = 'void f(void) { asm(".rept 99999\\nnop\\n.endr"); }';
  expect(await listed(inC, 'cortex-a8', 'f.c')).toMatchObject(refusal(/50,000 instructions/));
});

it('counts nothing that is skipped, and keeps the errors of a source', async () => {
  const skipped = '.macro none\n.endm\nf:\n.rept 2 * 30000\n none\n.if 0\n nop\n.endif\n.endr\n';
  expect(await listed(`${skipped}.if 0\n.rept 999999\n nop\n.endr\n.endif\n bx lr`)).toMatchObject({ instructions: 1 });
  const files = [{ name: 'f.S', text: 'f:\n.rept unknown\n nop\n.endr\n bx lr' }];
  expect(await listed(files[0].text)).toEqual(await run({ core: 'cortex-a8', entry: 'f', files }));
});
