import { type Diagnostic, type Location, limits } from '../../pure/index.ts';
import type { ToolResult } from '../confine/tool.ts';

/** The program did not build. */
export class BuildFailure extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics[0].message);
    this.diagnostics = diagnostics;
  }
}

const exceeded = {
  time: "used up the build's time",
  memory: 'ran out of memory',
  output: 'wrote too much',
};

/** `calls` are the lines that called the macro in which it arose, innermost first. `explain` removes them. */
export type ToolMessage = Diagnostic & { calls?: Partial<Location>[] };

/** Turns a tool's idea of a place into the user's. */
type Locate = (file: string, line: number) => Partial<Location>;

const messageCharacters = 400;
const located =
  /^(?:\.\/)?(.+?):(\d+):(?:\d+:|\(\S+\):)? +(?:(?:fatal )?error: |(warning): |(?=undefined reference|multiple definition|relocation))(.*)/i;
const macroCall = /^(.+?):(\d+): +Info: macro invoked from here/;
/** Follows an error that an intrinsic meets in its own header. */
const intrinsicCall = /^(?:\.\/)?([^/].*?):(\d+):\d+: note: called from here/;
const linkerError = /(undefined reference to|multiple definition of|relocation truncated|dangerous relocation).*/;
/** About the line marks that we add. */
const ourOwnDoing = /^dwarf line number information/;
const noise = /warning|Assembler messages|[Ii]n function|compilation terminated|Info:|note:/;

const linesOf = ({ stderr }: ToolResult): string[] =>
  stderr.split('\n').map((line) => line.replace(/^\/usr\/bin\/\S+: /, ''));

/** In an ASCII locale the compiler spells other letters as escapes. */
const withLetters = (text: string): string =>
  text.replace(/\\U000([0-9a-f]{5})/g, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)));

/** The linker's warnings have no line and are about our own linker script, so they are left out. */
function readMessages(result: ToolResult, locate: Locate): ToolMessage[] {
  const found = new Map<string, ToolMessage>();
  const room = { build: limits.diagnostics as number, warning: limits.diagnostics as number };
  const lines = linesOf(result);
  lines.forEach((line, at) => {
    const [, file, number, warns, said = linkerError.exec(line)?.[0]] = located.exec(line) ?? [];
    const kind = warns ? 'warning' : 'build';
    if (!said || room[kind] === 0 || ourOwnDoing.test(said)) return;
    const note = file?.[0] === '/' && lines.slice(at + 1, at + 8).find((later) => intrinsicCall.test(later));
    const [, ownFile = file, ownLine = number] = intrinsicCall.exec(note || '') ?? [];
    const place = ownFile ? locate(withLetters(ownFile), Number(ownLine)) : {};
    const message = withLetters(said.replace(/; \S+: first defined here/, '')).slice(0, messageCharacters);
    const calls: Partial<Location>[] = [];
    for (let call = macroCall.exec(lines[at + 1]); call; call = macroCall.exec(lines[at + 1 + calls.length]))
      calls.push(locate(call[1], Number(call[2])));
    const key = JSON.stringify([place, message, calls[0]]);
    if (found.has(key)) return;
    room[kind]--;
    found.set(key, { kind, message, ...place, ...(calls.length > 0 && { calls }) });
  });
  return [...found.values()];
}

/** What a tool warned of, whether or not it failed. */
export function toolWarnings(result: ToolResult, locate: Locate): ToolMessage[] {
  return readMessages(result, locate).filter(({ kind }) => kind === 'warning');
}

/** The errors of a tool that failed. */
export function toolDiagnostics(title: string, result: ToolResult, locate: Locate): ToolMessage[] {
  const [, region, excess] =
    /region `(\w+)' overflowed by (\d+)/.exec(result.stderr) ?? /not fit in region `(\w+)'/.exec(result.stderr) ?? [];
  if (region) {
    const by = excess ? `, by ${excess} bytes` : '';
    return [{ kind: 'limit', message: `The program's ${region} is too large for this core${by}.` }];
  }
  const nested = /macros nested too deeply|#include nested/.test(result.stderr);
  const diagnostics = readMessages(result, locate)
    .filter(({ kind }) => kind === 'build')
    .map((each): ToolMessage => (nested ? { ...each, kind: 'limit' } : each));
  if (result.exceeded) {
    const hint = diagnostics.length ? undefined : 'Look for a macro, .rept or .space that expands without bound.';
    diagnostics.push({ kind: 'limit', message: `The ${title} ${exceeded[result.exceeded]} and was stopped.`, hint });
  }
  if (diagnostics.length > 0) return diagnostics;
  const said = linesOf(result).filter((line) => line && !noise.test(line));
  return [{ kind: 'build', message: `The ${title} failed: ${said.join(' ').slice(0, messageCharacters)}` }];
}
