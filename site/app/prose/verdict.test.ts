import { expect, test } from 'vitest';
import { describeTies, verdict } from './verdict.ts';

const record = { value: 100, kind: 'measured' };

test("a win or a loss within the model's error is a tie", () => {
  expect([98, 102].map((ours) => verdict(ours, record, 0.03).outcome)).toEqual(['tie', 'tie']);
});

test('a larger difference is named with its size', () => {
  expect(verdict(95, record, 0.03)).toEqual({ words: '5.0% fewer cycles', outcome: 'win' });
  expect(verdict(40, record, 0.03)).toEqual({ words: '2.5 times as fast', outcome: 'win' });
  expect(verdict(120, record, 0.03)).toEqual({ words: '20% more cycles', outcome: 'loss' });
});

test('neither a bound nor an unvalidated model yields a win', () => {
  expect(verdict(80, { value: 100, kind: 'bound' }, 0.03).outcome).toBe('none');
  expect(verdict(80, record).outcome).toBe('none');
});

test('their code on the same model decides, with the least margin', () => {
  expect(verdict(82, { ...record, estimated: 101 }, 0.22)).toEqual({ words: '19% fewer cycles', outcome: 'win' });
  expect(verdict(93, { ...record, estimated: 94 }, 0.03).outcome).toBe('tie');
  expect(verdict(93, { ...record, estimated: 94 }).outcome).toBe('tie');
});

test('margins that differ are given with their cores', () => {
  const [a8, a53] = [
    { core: 'Cortex-A8', margin: 0.03 },
    { core: 'Cortex-A53', margin: 0.046 },
  ];
  expect(describeTies(false, [])).toBe('');
  expect(describeTies(true, [a53, a53])).toMatch(/^On the same model, .* 3\.0%\. Against .* up to 4\.6%\.$/);
  expect(describeTies(false, [a8, a53, a8])).toMatch(
    /^Against .* 3\.0% on the Cortex-A8 and 4\.6% on the Cortex-A53\.$/,
  );
});
