// A few lines can unfold to more than a page can show. Each check comes before the tool that would be slow on them.
import { type Location, limits, type Section, type Toolchain } from '../../pure/index.ts';
import type { MarkedSource } from './line-marks.ts';
import { BuildFailure } from './messages.ts';

export const listedAssembler = { memoryBytes: limits.listedMemoryBytes, fileBytes: limits.listedFileBytes };

const spelled = (count: number): string => count.toLocaleString('en');

function tooLarge(message: string, place?: Location): BuildFailure {
  const hint = 'Use a loop, and put tables in the .rodata section. The command "cpb run" takes larger programs.';
  return new BuildFailure([{ kind: 'limit', message, hint, ...(place && { file: place.file, line: place.line }) }]);
}

export function checkListedBytes(sections: Section[]): void {
  const bytes = sections.reduce((sum, { executable, size }) => sum + (executable ? size : 0), 0);
  if (bytes > limits.listedBytes)
    throw tooLarge(`The code has ${spelled(bytes)} bytes; a listing holds at most ${spelled(limits.listedBytes)}.`);
}

export function checkListedInstructions(count: number): void {
  const most = limits.listedInstructions;
  if (count > most)
    throw tooLarge(`The code has ${spelled(count)} instructions; a listing holds at most ${spelled(most)}.`);
}

/** A `.rept`, and what stands directly in it. */
interface Repeat {
  /** Index in the marked text's lines. */
  at: number;
  count: string;
  lines: number;
  instructions: number;
  /** The most that it runs, if every count around it is a plain number and no macro holds it. */
  times: number;
}

const mostRepeated = { instructions: limits.listedInstructions, lines: limits.repeatedLines };
const counters = ['instructions', 'lines'] as const;
/** After any line mark and labels. */
const firstWord = /^(\.loc 1 \(\d+\) . )?\s*(?:[\w.$\\@()]+:\s*)*([\w.$\\]*)(.*)/;

function findRepeats(lines: string[], separator: string): Repeat[] {
  const statements = lines.map((line) => firstWord.exec(line) as RegExpExecArray);
  const macros = new Set(
    statements.flatMap(([, , word, rest]) => (/^\.macro$/i.test(word) && rest.toLowerCase().match(/[\w.$]+/)) || []),
  );
  const repeats: Repeat[] = [];
  /** The open blocks. A condition has no `repeat`, as its lines may be skipped. */
  const open: { times: number; repeat?: Repeat }[] = [];
  statements.forEach(([, marked, written, rest], at) => {
    const word = written.toLowerCase();
    const { times = 1, repeat } = open.at(-1) ?? {};
    if (repeat) repeat.lines++;
    if (repeat && marked && /^[a-z][\w.]*$/.test(word) && !macros.has(word)) repeat.instructions++;
    if (/^\.end(r|m|if)$/.test(word)) open.pop();
    else if (/^\.(macro|irpc?)$/.test(word)) open.push({ times: Number.NaN });
    else if (word.startsWith('.if')) open.push({ times });
    else if (word === '.rept') {
      const [count] = rest.split(separator);
      repeats.push({ at, count, lines: 0, instructions: 0, times: times * Math.abs(Number(count)) });
      open.push({ times: repeats[repeats.length - 1].times, repeat: repeats.at(-1) });
    }
  });
  return repeats;
}

/**
 * Throws if `.rept` makes too much. Unless the counts are plainly small, `assemble` gets a text in which the assembler
 * adds them up, and stops before it unfolds the one that is too many. It gives what that text printed.
 */
export async function checkRepeats(
  { text, marks }: MarkedSource,
  { separator }: Toolchain,
  assemble: (text: string) => Promise<string>,
): Promise<void> {
  if (!/\.rept\b/i.test(text)) return;
  const lines = text.split('\n');
  const repeats = findRepeats(lines, separator);
  const total = (counter: (typeof counters)[number]) =>
    repeats.reduce((sum, each) => sum + each.times * each[counter], 0);
  if (counters.every((counter) => total(counter) <= mostRepeated[counter])) return;

  for (const { at, count, ...body } of repeats) {
    const guards = counters.flatMap((counter) => [
      `.set .Lcpb_${counter}, .Lcpb_${counter} + (${count}) * ${body[counter]}`,
      ...[`.if .Lcpb_${counter} > ${mostRepeated[counter]}`, `.print "cpb ${counter} ${at}"`, '.abort', '.endif'],
    ]);
    lines[at] = [...guards, lines[at]].join('\n');
  }
  const printed = await assemble([...counters.map((counter) => `.set .Lcpb_${counter}, 0`), ...lines].join('\n'));
  const [, counter, at] = /^cpb (instructions|lines) (\d+)$/m.exec(printed) ?? [];
  if (!counter) return;
  const most = spelled(mostRepeated[counter as keyof typeof mostRepeated]);
  throw tooLarge(
    `This .rept makes more than ${most} ${counter}, which is too many for a listing.`,
    marks[Number(at) + 1],
  );
}
