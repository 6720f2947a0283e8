import { expect, it } from 'vitest';
import type { RunResult } from '../pure/index.ts';
import { withSession } from './session.ts';

const call = (core: string, text: string, long: boolean, instructions?: number): Promise<RunResult> =>
  withSession({ core, entry: 'f', files: [{ name: 'f.S', text }], long }, (entry) =>
    entry(['secret:01000000', 'out:4'], 'summary', undefined, { instructions }),
  );

/** It fills more than one window. The secret is loaded in the first, and `ending` runs in the last. */
const loop = (ending = ''): string => `.syntax unified
f: ldr r12, [r0]
  ldr r2, =600000
1: str r2, [r1]
  ldr r3, [r1]
  subs r2, r2, #1
  bne 1b
  ${ending}
  bx lr`;

it.each(['cortex-m4', 'cortex-a8'])(
  'gives the result of the whole trace on %s',
  async (core) => {
    const text = loop('mov r4, r12; cmp r12, #0; bne 2f; nop; 2:');
    const whole = await call(core, text, false);
    expect(whole.diagnostics.map(({ kind, step = 0 }) => [kind, step > 2_400_000])).toEqual([
      ['abi', true],
      ['secret-branch', true],
    ]);
    // The A8's predictor has not seen the last branch, since only the first window warms it.
    const mispredicted = core === 'cortex-a8' ? 12 : 0;
    expect(await call(core, text, true)).toEqual({ ...whole, cycles: whole.cycles + mispredicted });
  },
  120_000,
);

it('gives no count past the budget', async () => {
  expect(await call('cortex-m4', loop(), true, 2_000_000)).toMatchObject({
    ok: false,
    cycles: 0,
    diagnostics: [{ kind: 'limit', message: 'Stopped after 2,000,000 instructions; the limit is 2,000,000.' }],
  });
});
