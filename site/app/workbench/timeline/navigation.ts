import type { ListingEntry, Location } from '../../../../runners/pure/index.ts';
import type { Course } from './course.ts';
import { firstReached } from './history.ts';
import { entryStep } from './timeline.ts';

export type Direction = 1 | -1;

export const sameLine = (a?: Location, b?: Location): boolean => a?.line === b?.line && a?.file === b?.file;

export const clampStep = (course: Course, step: number): number =>
  Math.max(entryStep, Math.min(step, course.length - 1));

/** The nearest step in that direction that is not inside a call made from `step`'s function. */
export function neighbour({ depth, length }: Course, step: number, direction: Direction): number {
  let next = step + direction;
  while (next >= 0 && next < length && depth[next] > (depth[step] ?? 0)) next += direction;
  return next;
}

/** Whether `later` carries on the statement of `earlier`. Going round a loop on one line starts a new one. */
function continues({ path, listing, depth }: Course, earlier: number, later: number): boolean {
  const [a, b] = [path[earlier], path[later]];
  return (
    b > a &&
    depth[earlier] === depth[later] &&
    !!listing[a].source[0] &&
    sameLine(listing[a].source[0], listing[b].source[0])
  );
}

/** To the end of the next or previous source line, passing over the macros and functions that it uses. */
export function stepOver(course: Course, from: number, direction: Direction): number {
  let step = direction > 0 ? neighbour(course, from, 1) : from;
  for (;;) {
    const next = neighbour(course, step, direction);
    if (!continues(course, Math.min(step, next), Math.max(step, next))) {
      return clampStep(course, direction > 0 ? step : next);
    }
    step = next;
  }
}

/** To the first step after the current function has returned. */
export function stepOut(course: Course, from: number): number {
  let step = from + 1;
  while (step < course.length && course.depth[step] >= (course.depth[from] ?? 0)) step++;
  return clampStep(course, step);
}

/** The step that called the function in which `step` is, if that is not the entry function. */
export function callerOf({ depth, operands, path }: Course, step: number): number | undefined {
  if (!(depth[step] > 0)) return undefined;
  let caller = step;
  while (depth[caller] >= depth[step]) caller--;
  const calls = (at: number) => operands[path[at]]?.flow === 'call';
  // Where there is a delay slot, it comes between the call and the callee.
  return !calls(caller) && calls(caller - 1) ? caller - 1 : caller;
}

/** To where the run next arrives at a wanted instruction. Undefined if it never does. */
export function runTo(
  { listing, path, length }: Course,
  from: number,
  direction: Direction,
  wanted: (entry: ListingEntry) => boolean,
): number | undefined {
  const stops = listing.map(wanted);
  for (let step = from + direction; step >= 0 && step < length; step += direction) {
    const [before, here] = [path[step - 1], path[step]];
    if (!stops[here]) continue;
    const midLine = stops[before] && here === before + 1 && !arrives(listing[before], listing[here], wanted);
    if (!midLine) return step;
  }
  return undefined;
}

/** Between two wanted neighbours: whether the second is wanted for a line that the first is not on. */
function arrives(before: ListingEntry, here: ListingEntry, wanted: (entry: ListingEntry) => boolean): boolean {
  const kept = here.source.findIndex((location, level) => !sameLine(location, before.source[level]));
  return kept >= 0 && wanted({ ...here, source: here.source.slice(kept) });
}

export const onLines =
  (lines: readonly Location[]) =>
  (entry: ListingEntry): boolean =>
    entry.source.some((location) => lines.some((line) => sameLine(line, location)));

export function stepToEnd(course: Course, ends: number[], from: number, direction: Direction): number {
  const later = firstReached(0, ends.length, (n) => (direction > 0 ? ends[n] > from : ends[n] >= from));
  return direction > 0 ? (ends[later] ?? course.length - 1) : (ends[later - 1] ?? entryStep);
}
