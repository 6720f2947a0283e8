import { normalize } from 'node:path';
import type { ListingEntry, Location, Recording, Toolchain } from '../../pure/index.ts';

/*
 * The assembler's own line table names either a macro's call or its body, depending on its version. We want
 * both, so we number the lines that we give it, and put `.loc` with that number before each instruction and at
 * both ends of each macro. The table then replays the expansion.
 */

export interface Mark extends Location {
  event: 'line' | 'macro-line' | 'enter' | 'leave';
  /** Of a line that was unfolded before it was marked: the calls that it came from, outermost first. */
  calls?: Location[];
  named?: ListingEntry['named'];
}

export interface MarkedSource {
  text: string;
  /** By line of `text`, from 1. */
  marks: Mark[];
  aliases: Recording['aliases'];
}

export interface Origin {
  /** The compiler's own `.loc` directives then give each line's origin. */
  compiled: boolean;
  preamble?: string;
  /** By line from 0, for a text that is already unfolded. */
  unfolded?: Omit<Mark, 'event'>[];
}

const statement = /^\s*(?:[\w.$\\@()]+:\s*)*(\S*)\s*(\S*)/;
const alias = /(?:^|;)\s*([\w.$]+)\s+\.(?:req|qn|dn)\s+([\w.$]+)/gi;
/** x86 has no `.req`, but a symbol can stand for a register. */
const equate = /(?:^|;)\s*(?:\.(?:set|equ)\s+(\w+)\s*,|(\w+)\s*=)\s*%(\w+)/gi;
const sectionChange = /^\.(section|text|data|bss|previous)$/;
/** The assembler finds these only at the start of a line. */
const blockDirective = /^\.(macro|endm|rept|irpc?|endr|if\w*|else\w*|endif)$/;
/** Whole words, which may spell an instruction. */
const spelledWords = /^\s*\.(?:long|int|word|4byte)\s|^\s*\.byte\s(?:[^,]*,){3}[^,]*$/i;
const debugSection = /^"?\.(debug|stab|llvm|zdebug)/;
const debugDirective = /^\.(loc|file|stab[snd]|addrsig|addrsig_sym|cfi_\w+)$/;

/** After any labels. The first is in lower case. */
export function firstWords(line: string): [first: string, next: string] {
  const [, first, next] = statement.exec(line) as RegExpExecArray;
  return [first.toLowerCase(), next];
}

/** The path in a compiler's `.file`, which spells each byte outside ASCII in octal. */
function compiledName(line: string): string | undefined {
  const quoted = /"([^"]*)"\s*$/.exec(line)?.[1];
  const bytes = quoted?.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
  return bytes && normalize(Buffer.from(bytes, 'latin1').toString());
}

export const macroName = (word: string): string => word.toLowerCase().replace(/,.*/, '');

/** Or a macro's call, given a statement's first two words. */
export function isInstruction(first: string, next: string): boolean {
  if (first[0] === '.') return first.startsWith('.inst');
  return first !== '' && !/=/.test(first + next[0]) && !/^\.(req|qn|dn)$/i.test(next);
}

/** Macros that emit no instruction. They get no marks, which the assembler refuses at a table's odd addresses. */
function findDataMacros(text: string): Set<string> {
  const bodies = Array.from(
    text.matchAll(/^[ \t]*\.macro[ \t]+(\S+).*((?:\n(?![ \t]*\.(?:endm|macro)\b).*)*)/gim),
    ([, name, body]) => {
      const words = body
        .split('\n')
        .map(firstWords)
        .filter(([first, next]) => isInstruction(first, next) && first[0] !== '#');
      return { name: macroName(name), calls: words.map(([first]) => first) };
    },
  );
  const macros = new Set(bodies.map(({ name }) => name));
  const callers = new Map<string, string[]>();
  for (const { name, calls } of bodies)
    for (const call of new Set(calls)) {
      if (!callers.has(call)) callers.set(call, []);
      callers.get(call)?.push(name);
    }
  // Whatever is not a macro is an instruction, and so is every macro that reaches one.
  const code = new Set([...callers.keys()].filter((word) => !macros.has(word)));
  for (const word of code) for (const caller of callers.get(word) ?? []) code.add(caller);
  return new Set([...macros].filter((name) => !code.has(name)));
}

/** `unit` names the source in the line table. */
export function markLines(
  text: string,
  file: string,
  unit: string,
  toolchain: Toolchain,
  { compiled, preamble = '', unfolded }: Origin,
): MarkedSource {
  const lines = [`.file 1 "${unit}"`, preamble];
  const marks: Mark[] = ['', ...lines].map(() => ({ file, line: 1, event: 'line' }));
  const aliases: MarkedSource['aliases'] = [];
  const compiledFiles = new Map<string, string>();
  const at: Location = { file, line: compiled ? 1 : 0 };
  const dataMacros = findDataMacros(text);
  const emitsCode = (first: string, next: string): boolean => isInstruction(first, next) && !dataMacros.has(first);
  const open: string[] = [];
  let inDebugSection = false;
  let afterCode = false;
  let index = -1;

  function emit(line: string, event: Mark['event'], marked: boolean): void {
    // Without the brackets, the number and AVR's separator would read as the label "5$".
    lines.push(marked ? `.loc 1 (${marks.length}) ${toolchain.separator} ${line}` : line);
    marks.push({ ...unfolded?.[index], file: at.file, line: at.line, event });
  }

  for (const written of text.split('\n')) {
    let line = written;
    index++;
    if (unfolded) Object.assign(at, { file: unfolded[index].file, line: unfolded[index].line });
    else if (!compiled) at.line++;
    if (line[0] === '#') {
      const [, number, name] = /^# (\d+) "(.*)"/.exec(line) ?? [];
      if (name && !compiled) Object.assign(at, { file: normalize(name), line: Number(number) - 1 });
      continue;
    }
    // A label or an instruction can share its line with one.
    if (!compiled && line.includes('.cfi_') && !line.includes('"'))
      line = line.replace(/(?<![\w.$])\.cfi_\w+[^;$]*/g, '');
    const [first, next] = firstWords(line);
    if (sectionChange.test(first)) inDebugSection = first === '.section' && debugSection.test(next);
    if (compiled && first === '.file') compiledFiles.set(next, compiledName(line) ?? file);
    if (compiled && first === '.loc')
      Object.assign(at, { file: compiledFiles.get(next) ?? file, line: Number(line.trim().split(/\s+/)[2]) });
    if (inDebugSection || debugDirective.test(first) || !line.trim()) continue;

    const named = next[0] === '.' ? [...line.matchAll(alias)] : [];
    for (const [, name, register] of named) aliases.push({ ...at, name, register: register.toLowerCase() });
    for (const [, set, assigned, register] of line.includes('%') ? line.matchAll(equate) : [])
      aliases.push({ ...at, name: set ?? assigned, register: register.toLowerCase() });
    if (first === '.unreq') aliases.push({ ...at, name: next, register: '' });

    const later = first[0] === '.' && !blockDirective.test(first) ? line.split(toolchain.separator).slice(1) : [];
    const holdsCode =
      emitsCode(first, next) || (!line.includes('"') && later.some((part) => emitsCode(...firstWords(part))));
    const inCodeMacro = open.length > 0 && !dataMacros.has(open[open.length - 1]);
    if (inCodeMacro && (first === '.endm' || first === '.exitm')) emit('', 'leave', true);
    // Data does not put a mark in the table, but a second mark does.
    const spelled: boolean = afterCode && spelledWords.test(line);
    if (spelled) emit('', open.length > 0 ? 'macro-line' : 'line', true);
    emit(line, open.length > 0 ? 'macro-line' : 'line', holdsCode || spelled);
    afterCode = spelled || (holdsCode && !line.includes(toolchain.separator));
    if (first === '.endm') open.pop();
    if (first === '.macro') open.push(macroName(next));
    if (first === '.macro' && !dataMacros.has(macroName(next))) emit('', 'enter', true);
  }
  return { text: `${lines.join('\n')}\n`, marks, aliases };
}

export interface LineRow {
  address: number;
  /** Undefined ends a run of code. */
  mark: Mark | undefined;
}

/** From each address on: the line in the function, then the line in each macro under it. */
export function replayMarks(rows: LineRow[]): Map<number, Location[]> {
  const sources = new Map<number, Location[]>();
  let stack: Location[] = [];
  let depth = 0;
  for (const { address, mark } of rows) {
    if (!mark) {
      if (!sources.has(address)) sources.set(address, []);
    } else if (mark.event === 'enter') depth++;
    else if (mark.event === 'leave') depth = Math.max(0, depth - 1);
    else {
      if (mark.event === 'line') depth = 0;
      stack = [...stack.slice(0, depth), ...(mark.calls ?? []), { file: mark.file, line: mark.line }];
      sources.set(address, stack);
    }
  }
  return sources;
}
