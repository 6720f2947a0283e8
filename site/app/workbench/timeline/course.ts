import { followRoute, type ListingEntry, type Recording } from '../../../../runners/pure/index.ts';

/** Where a run goes, without its values. It is known for every step at once, so no move has to wait for a runner. */
export interface Course extends Pick<Recording, 'operands'> {
  length: number;
  /** The run went on past the last step that can be shown. */
  truncated: boolean;
  listing: ListingEntry[];
  /** By step: its index in the listing. */
  path: Int32Array;
  /** By step: how many calls are open. */
  depth: Int32Array;
}

/** A conditional call or return that falls through to the next instruction opens or closes nothing. */
function callDepths(
  path: Int32Array,
  { operands }: Recording,
  listing: ListingEntry[],
  delaySlots: number,
): Int32Array {
  const depth = new Int32Array(path.length);
  for (let step = 1; step < depth.length; step++) {
    depth[step] = depth[step - 1];
    const branch = path[step - 1 - delaySlots];
    const flow = operands[branch]?.flow;
    if (flow !== 'call' && flow !== 'return') continue;
    // A call whose delay slot gives up the window or the return address is a tail call.
    const slot = operands[path[step - 1]];
    const dropsLink = slot.turn || slot.writes.some((register) => operands[branch].writes.includes(register));
    if (flow === 'call' && delaySlots > 0 && dropsLink) continue;
    const here = path[step];
    const fellThrough = here === branch + 1 + delaySlots && listing[here].function === listing[branch].function;
    if (!fellThrough) depth[step] += flow === 'call' ? 1 : -1;
  }
  return depth;
}

/** From a recording of a run's start, or from any window that came with its route. */
export function buildCourse(recording: Recording, listing: ListingEntry[], delaySlots: number): Course {
  const { window, operands, steps } = recording;
  const path = window?.route ? followRoute(window.route, window.of, listing.length) : new Int32Array(steps.instruction);
  const truncated = window?.route ? window.cut : recording.truncated;
  const depth = callDepths(path, recording, listing, delaySlots);
  return { length: path.length, truncated, listing, operands, path, depth };
}

/** Undefined at the entry step. */
export function entryAt({ listing, path }: Course, step: number): ListingEntry | undefined {
  return listing[path[step]];
}
