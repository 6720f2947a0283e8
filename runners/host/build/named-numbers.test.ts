import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Core, cores, findCore } from '../../pure/index.ts';
import { substituteNumbers } from './named-numbers.ts';
import { assemblyFlags } from './stages.ts';

function preprocess({ isa, compilerFlags }: Core, input: string, flag: string): string {
  const args = [...compilerFlags, '-nostdinc', '-E', flag, '-x', 'assembler-with-cpp', ...assemblyFlags, '-'];
  return execFileSync(`${isa.toolchain.prefix}gcc`, args, { input, encoding: 'utf8' });
}

const statements = (text: string): string[] =>
  text.split('\n').flatMap((line) => line.trim().replace(/[ \t]+/g, ' ') || []);

it('replaces a name from its definition on, and keeps every line in its place', () => {
  expect(substituteNumbers('N\n#define N 12\nadd r0, #(32-N), N1\n.ascii "N"')).toBe(
    'N\n\nadd r0, #(32-12), N1\n.ascii "N"',
  );
});

it.each(['#define N 1\n#define N 2', '#define N M', '#define N(x) 1', '#if 1\n#endif', '#include "a.h"', '__LINE__'])(
  'leaves %j to the preprocessor',
  (text) => expect(substituteNumbers(text)).toBeUndefined(),
);

it.each([...new Map(cores.map((core) => [core.isa, core])).values()])(
  'agrees with the preprocessor of $id on any line that it accepts',
  (core) => {
    const definitions = '#define N 12\n#define e 0xe\n#define L 1f\n';
    const piece = fc.constantFrom(...'NNNeeLLRu01x_  ,.+-#$%\\"\'()<>:;=*/?@![]{}&|', '"N"', '0xe', 'u8');
    const lines = fc
      .sample(fc.array(piece, { minLength: 1, maxLength: 7 }), { seed: 1, numRuns: 20_000 })
      .map((pieces) => pieces.join(''))
      .filter((line) => substituteNumbers(definitions + line) !== undefined);
    expect(lines.length).toBeGreaterThan(10_000);
    const text = `${definitions}${lines.join('\n')}\n`;
    expect(statements(substituteNumbers(text) as string)).toEqual(statements(preprocess(core, text, '-P')));
  },
);

it.each(cores)('leaves every name that is predefined for $id to the preprocessor', ({ id }) => {
  const names = preprocess(findCore(id), '', '-dM').match(/(?<=^#define )\w+/gm) as string[];
  expect(names.filter((name) => substituteNumbers(name) !== undefined)).toEqual([]);
});
