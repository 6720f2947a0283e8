import { normalize } from 'node:path';
import type { Location, Statement } from '../../pure/index.ts';

/*
 * Only the assembler knows what its macros, repeats and conditions come to. So we put a `.print` of each statement
 * before it. The assembler fills a macro's arguments into that string too, and skips it where it skips the statement.
 */

type Event = 'statement' | 'enter' | 'leave' | 'repeat' | 'pass' | 'end';

interface Probe extends Location {
  event: Event;
  /** Known beforehand, outside macros and repeats. */
  text?: string;
}

/** Stands for a quote inside what is printed. */
const quote = '\u0001';
const unprinted = /^\.(if\w*|else\w*|endif|purgem|loc|file|stab[snd]|print)$/;

/** Labels, and what stands between separators. */
export function piecesOf(line: string, separator: string): string[] {
  const pieces = line.match(new RegExp(String.raw`(?:"(?:[^"\\]|\\.)*"|'\\?.|[^${separator}])+`, 'g')) ?? [];
  return pieces
    .flatMap((piece) => {
      const [, labels, rest] = /^((?:\s*[\p{L}\d_.$\\@()]+:)*)(.*)$/u.exec(piece) as RegExpExecArray;
      return [...labels.split(/(?<=:)/), rest];
    })
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/**
 * A source that prints its statements, and the way to read what it prints. They are numbered from `start`.
 * Those that are `withheld` are printed, but not assembled.
 */
export function probeStatements(
  text: string,
  file: string,
  separator: string,
  withheld?: (piece: string) => boolean,
): {
  text: string;
  pieces: (Location & { text: string })[];
  read(printed: string, unit: number, start: number): Statement[];
} {
  const probes: Probe[] = [];
  const lines: string[] = [];
  /** By line of the result, from 0. Our own lines have none. */
  const pieces: (Location & { text: string })[] = [];
  const at: Location = { file, line: 0 };
  let depth = 0;
  function probe(event: Event, piece = ''): void {
    const shown = depth > 0 ? piece.replaceAll('"', quote) : '';
    lines.push(`.print "${probes.push({ ...at, event, text: depth > 0 ? undefined : piece }) - 1} ${shown}"`);
  }

  for (const line of text.split('\n')) {
    at.line++;
    if (line[0] === '#') {
      const [, number, name] = /^# (\d+) "(.*)"/.exec(line) ?? [];
      if (name) Object.assign(at, { file: normalize(name), line: Number(number) - 1 });
      continue;
    }
    // Unfolding changes the count in `\@`, so the labels that it gives here must differ from any that it gives later.
    for (const piece of piecesOf(line.replace(/(?<=[\w.]|\\\(\))\\@/g, '\\()00\\@'), separator)) {
      const word = piece.split(/[\s(]/)[0].toLowerCase();
      const repeats = /^\.(rept|irpc?)$/.test(word);
      if (word === '.endm' || word === '.exitm') probe('leave');
      else if (repeats) probe('repeat', piece);
      else if (word !== '.macro' && word !== '.endr' && !unprinted.test(word)) probe('statement', piece);
      pieces[lines.push(withheld?.(piece) ? '' : piece) - 1] = { ...at, text: piece };
      if (repeats || word === '.macro') depth++;
      if (word === '.endm' || word === '.endr') depth--;
      if (repeats || word === '.macro' || word === '.endr')
        probe(repeats ? 'pass' : word === '.macro' ? 'enter' : 'end');
    }
  }

  function read(printed: string, unit: number, start: number): Statement[] {
    const statements: Statement[] = [];
    const open: number[] = [];
    const innermost = (): Statement | undefined => statements[open.at(-1) ?? -1];
    for (const [, number, shown] of printed.matchAll(/^(\d+) (.*)$/gm)) {
      const { event, text = shown.replaceAll(quote, '"').trim(), ...location } = probes[Number(number)] ?? {};
      const add = (kind: Statement['kind']): number =>
        statements.push({
          ...location,
          kind,
          text,
          parent: open.length > 0 ? start + open[open.length - 1] : -1,
          unit,
        }) - 1;
      if ((event === 'pass' || event === 'end') && innermost()?.kind === 'pass') open.pop();
      if (event === 'statement') add('plain');
      else if (event === 'repeat' || event === 'pass') open.push(add(event));
      else if (event === 'end') statements[open.pop() as number].lastLine = location.line;
      else if (event === 'enter') {
        statements[statements.length - 1].kind = 'call';
        open.push(statements.length - 1);
      } else if (event === 'leave')
        open.length = Math.max(
          0,
          open.findLastIndex((index) => statements[index].kind === 'call'),
        );
    }
    return statements;
  }
  return { text: `${lines.join('\n')}\n`, pieces, read };
}
