import { expect, test } from 'vitest';
import { findKernel } from './catalogue.ts';
import { type Contest, contestOf, records } from './records.ts';

const contest = (id: string) => contestOf(findKernel(id)) as Contest;

test('a kernel is set against the fastest measured figure, and never against a bound', () => {
  expect(contest('groestl256/arm11/arm1136').figure.value).toBe(110.16);
  expect(contest('groestl256/arm11/cortex-a8')).toBeUndefined();
});

test('a figure in cycles counts only with its length', () => {
  expect(contest('sha512/fast/atmega128')).toMatchObject({ figure: { value: 295545 }, messageBytes: 500 });
  expect(contest('sha256/fixed32/cortex-a8')).toMatchObject({ figure: { value: 6240 }, messageBytes: 32 });
});

test('constant-time code and each length have their own record, which our fastest kernel holds', () => {
  const ours = {
    'aes128-ctr/tables/cortex-a8': 1,
    'aes128-ctr/scaled/cortex-a8': 20,
    'aes128-ctr/bitsliced/cortex-a8': 17,
    'aes128-ctr/fixsliced/cortex-a8': 14,
    'sha256/fixed32/cortex-a8': 3000,
    'sha256/fixed64/cortex-a8': 5000,
  };
  const held = records(Object.entries(ours).map(([id, ours]) => ({ ...contest(id), ours })));
  expect(held.map(({ kernel }) => kernel.variant)).toEqual(['scaled', 'fixsliced', 'fixed32', 'fixed64']);
});
