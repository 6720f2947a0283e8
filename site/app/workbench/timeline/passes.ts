import type { ListingEntry, Location, SourceFile } from '../../../../runners/pure/index.ts';
import { lineText } from '../../../../runners/pure/index.ts';
import { isC } from '../../../program.ts';
import type { Course } from './course.ts';
import { neighbour, sameLine } from './navigation.ts';

/** A line that starts by using a macro or function named for a round, and not for a part or an input of one. */
const roundCall =
  /^\s*(?:\w+:\s*)?(?:(?:bl|r?call)\s+)?(?!\w*(?:quarter|half|key|const|begin|open))\w*round\w*\b(?!\s*[-+:=[])/i;

/** A loop with shorter passes than this is taken for a copy, not for rounds. */
const shortestRound = 16;

const sameLines = (a: Location[], b: Location[]) =>
  a.length === b.length && a.every((line, level) => sameLine(line, b[level]));

/** For each instruction, the first of the use of a round macro that it is in, or -1. The innermost macro counts. */
function roundUses(listing: ListingEntry[], files: SourceFile[]): number[] {
  let first = -1;
  return listing.map(({ source }, at) => {
    const calls = source.findLastIndex((line) => roundCall.test(lineText(files, line))) + 1;
    const start = listing[first]?.source ?? [];
    // Under .rept one line is used again and again, which shows only in its body starting over.
    const startsOver = sameLines(source, start) && !sameLines(source, listing[at - 1]?.source ?? []);
    if (calls === 0) first = -1;
    else if (startsOver || !sameLines(source.slice(0, calls), start.slice(0, calls))) first = at;
    return first;
  });
}

function namedRoundEnds(course: Course, files: SourceFile[]): number[] {
  const { path } = course;
  const uses = roundUses(course.listing, files);
  const ends = new Set<number>();
  path.forEach((here, step) => {
    if (uses[here] < 0) return;
    const after = neighbour(course, step, 1);
    const next = path[after];
    if (uses[next] !== uses[here] || next === uses[here]) ends.add(after - 1);
  });
  return [...ends].sort((a, b) => a - b);
}

/** By instruction: 1 where assembly goes back to an earlier line without a jump, as after a pass of .rept. */
function unrolledPassEnds(listing: ListingEntry[], shortest: number): Uint8Array {
  const lastOnLine = new Map<number, number>();
  return Uint8Array.from(listing, ({ source: [here] }, at) => {
    const next = listing[at + 1]?.source[0];
    if (!here || here.file !== next?.file || isC(here.file)) return 0;
    lastOnLine.set(here.line, at);
    return Number(next.line < here.line && at + 1 - (lastOnLine.get(next.line) ?? at + 1) >= shortest);
  });
}

function loopPassEnds({ listing, depth, length, path }: Course, shortest: number): number[] {
  const lastRun = new Int32Array(listing.length);
  const closesLoop = unrolledPassEnds(listing, shortest);
  const ends: number[] = [];
  for (let step = 0; step < length - 1; step++) {
    const here = path[step];
    const next = path[step + 1];
    lastRun[here] = step;
    const jumpsBack =
      next <= here && depth[step] === depth[step + 1] && listing[here].function === listing[next].function;
    if (jumpsBack && step + 1 - lastRun[next] >= shortest) closesLoop[here] = 1;
    if (closesLoop[here]) ends.push(step);
  }
  return ends;
}

/** For code with no known rounds: each use of a macro or function named for one or, with none, each pass of a loop. */
export function passEnds(course: Course, files: SourceFile[]): number[] {
  const named = namedRoundEnds(course, files);
  if (named.length > 1) return named;
  const passes = loopPassEnds(course, shortestRound);
  return passes.length > 0 ? passes : loopPassEnds(course, 1);
}
