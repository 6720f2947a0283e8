import { describe, expect, it } from 'vitest';
import { run } from '../../runners/host/index.ts';
import { shortestProgram } from '../shared/lanes/search.ts';
import {
  type Arrangement,
  allOrders,
  execute,
  inOrder,
  instruction,
  listing,
  same,
  shuffles,
} from '../shared/lanes/shuffles.ts';
import { hexOfWords } from '../shared/programs.ts';
import { levels } from './levels.ts';

const inputs = inOrder(2);
const everyGoal = Array.from({ length: 8 ** 4 }, (_, n) => [0, 3, 6, 9].map((shift) => (n >> shift) & 7));

/** Every register that programs of this length can end with, by brute force. */
function reachable(registers: Arrangement[], length: number): string[] {
  const numbers = [...registers.keys()];
  const next = shuffles.flatMap((shuffle) =>
    numbers.flatMap((n) => numbers.map((m) => execute([{ shuffle, n, m }], registers))),
  );
  return next.flatMap((after) => (length === 1 ? String(after.at(-1)) : reachable(after, length - 1)));
}

describe('the search', () => {
  it('fills a register from two others in at most four instructions, and agrees with brute force on the short ones', () => {
    const within = [inputs.map(String), reachable(inputs, 1), reachable(inputs, 2)].map((found) => new Set(found));
    const wrong = everyGoal.filter((goal) => {
      const program = shortestProgram(inputs, [goal]) ?? [];
      const fewest = within.findIndex((found) => found.has(String(goal)));
      const reaches = execute(program, inputs).some((words) => same(words, goal));
      return !reaches || Math.min(program.length, 3) !== (fewest < 0 ? 3 : fewest);
    });
    expect(wrong).toEqual([]);
  });

  it('makes only four other orders of one register in one instruction', () => {
    const costs = allOrders().map((order) => shortestProgram(inOrder(1), [order])?.length);
    expect([0, 1, 2, 3].map((cost) => costs.filter((one) => one === cost).length)).toEqual([1, 4, 12, 7]);
  });

  it('shares an instruction between two goals, and gives up at its limit', () => {
    const { goals } = levels[5];
    expect(goals.map((goal) => shortestProgram(inputs, [goal])?.length)).toEqual([2, 2]);
    expect(shortestProgram(inputs, goals)).toHaveLength(3);
    expect(shortestProgram(inputs, goals, 2)).toBeUndefined();
  });

  it('has programs that reach their goals under QEMU, as does each shuffle alone', async () => {
    const searched = [...levels.map(({ goals }) => goals), ...allOrders().map((order) => [order])].map((goals) => ({
      goals,
      program: shortestProgram(inputs, goals) ?? [],
    }));
    const single = shuffles.map(({ name }) => {
      const program = [instruction(name, 0, 1)];
      return { program, goals: execute(program, inputs).slice(2) };
    });
    const cases = [...searched, ...single];
    const lines = cases.flatMap(({ program, goals }) => {
      const registers = execute(program, inputs);
      const stores = goals.map((goal) => `str q${registers.findIndex((words) => same(words, goal))}, [x0], #16`);
      return [...listing(program, 2), ...stores];
    });
    const expected = hexOfWords(cases.flatMap(({ goals }) => goals.flat()));
    const { buffers, diagnostics } = await run({
      core: 'cortex-a53',
      entry: 'f',
      args: [`out:${expected.length / 2}`, `in:${hexOfWords(inputs.flat())}`],
      files: [{ name: 'f.S', text: ['f: ldp q0, q1, [x1]', ...lines, 'ret', ''].join('\n') }],
    });
    expect(diagnostics).toEqual([]);
    expect(buffers[0]).toBe(expected);
  });
});
