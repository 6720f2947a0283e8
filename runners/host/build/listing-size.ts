// A `.fill` or `.space` can make more code than is worth listing. Code that is written out, or compiled, is always listed.
import { limits, type Section } from '../../pure/index.ts';
import { BuildFailure } from './messages.ts';

/** The shortest instructions, such as `nop`, take this many characters with their line's end. */
const instructionCharacters = 4;

function check(count: number, most: number, unit: string): void {
  if (count <= most) return;
  const message = `The code has ${count.toLocaleString('en')} ${unit}, which is too many to list for so short a source.`;
  const hint = 'Put tables and free space in .rodata or .bss. The command "cpb run" takes larger programs.';
  throw new BuildFailure([{ kind: 'limit', message, hint }]);
}

/** Comes before the disassembler, which would be slow. `characters` is how much text the assembler got. */
export function checkListedBytes(sections: Section[], characters: number): void {
  const bytes = sections.reduce((sum, { executable, size }) => sum + (executable ? size : 0), 0);
  check(bytes, limits.listedBytes + characters, 'bytes');
}

export function checkListedInstructions(count: number, characters: number): void {
  check(count, limits.repeatedInstructions + characters / instructionCharacters, 'instructions');
}
