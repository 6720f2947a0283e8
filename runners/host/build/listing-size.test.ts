import { expect, it } from 'vitest';
import { run } from '../run.ts';

const listed = (text: string, core = 'cortex-a8') =>
  run({ core, entry: 'f', files: [{ name: 'f.S', text }], detail: 'listing', listed: true, limitRepeats: true });

it.each([
  ['f: .fill 250000, 4, 0xe0800001', 'cortex-a8', /1,000,000 bytes, which is too many to list/],
  ['f: ret\n.space 140000', 'zen3', /70,001 instructions, which is too many to list/],
  ['f: bx lr\n.space 12000000', 'cortex-a8', /code is too large for this core/],
  ['f: bx lr\n.space 60000000', 'cortex-a8', /assembler wrote too much/],
])('refuses to list %j', async (text, core, message) => {
  expect((await listed(text, core)).diagnostics).toMatchObject([
    { kind: 'limit', message: expect.stringMatching(message) },
  ]);
});

it('lists long code that is written out, as a compiler does', async () => {
  const { ok, listing } = await listed(`f: bx lr\n${'add r0, r0, r1\n'.repeat(70_000)}`);
  expect([ok, listing?.length]).toEqual([true, 70_001]);
});
