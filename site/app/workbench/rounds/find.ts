import { unpackOutputs } from '../../../../native/calls.ts';
import type { Kernel } from '../../../../native/manifest.ts';
import { type Block, definitionsIn, type Specification, specifications } from '../../../../native/rounds/index.ts';
import type { SourceFile } from '../../../../runners/pure/index.ts';
import { entryStep, type Timeline } from '../timeline/index.ts';
import { follow, type Reached, waysOf } from './follow.ts';
import { Values } from './values.ts';

/** A kernel, and the source of its algorithm's reference, which has the constants. */
export interface Declared {
  kernel: Kernel;
  reference: SourceFile[];
}

/** Where Round stops: the blocks that a kernel works on together have all finished a round. */
export interface Stop {
  step: number;
  round: number;
  parts: Reached[];
}

export interface Rounds {
  specification: Specification;
  values: Values;
  stops: Stop[];
  /** If the run is longer than the part in which they were looked for: the steps in that part. */
  onlyFirst?: number;
  /** The first round from which on a block's states are not in the run. */
  lost?: { block: Block; round: number };
}

/** The blocks of all the messages, in the order in which they share pieces. Undefined if the arguments do not fit. */
function blocksOf(
  { kernel, reference }: Declared,
  specification: Specification,
  { areas }: Timeline,
  length: number,
): Generator<Block, undefined> | undefined {
  const [packed, key, nonce] = [2, 4, 5].map(
    (n) => areas.find(({ name }) => name === `argument ${n}`)?.initial ?? new Uint8Array(),
  );
  const { keyBytes = 0, nonceBytes = 0 } = kernel.algorithm;
  const bytes = kernel.lanes * (kernel.messageBytes ?? length);
  if (!(bytes >= 0 && bytes <= packed.length) || key.length < keyBytes || nonce.length < nonceBytes) return undefined;
  const [secrets, list] = [
    { key: key.slice(0, keyBytes), nonce: nonce.slice(0, nonceBytes) },
    definitionsIn(reference),
  ];
  const lanes = unpackOutputs(kernel, packed.slice(0, bytes)).map((message) =>
    specification.blocks({ message, ...secrets }, list),
  );
  return (function* (): Generator<Block, undefined> {
    for (;;) {
      for (const [lane, blocks] of lanes.entries()) {
        for (let n = 0; n < (specification.abreast ?? 1); n++) {
          const { done, value } = blocks.next();
          if (done) return;
          yield lanes.length > 1 ? { ...value, label: `${value.label} of message ${lane + 1}` } : value;
        }
      }
    }
  })();
}

/** Whether two blocks go through the middle of their rounds within two rounds of each other. */
function together(a: Reached[], b: Reached[]): boolean {
  const middle = Math.min(a.length, b.length) >> 1;
  const keepsUp = (one: Reached[], other: Reached[]) => one[middle].end <= (other[middle + 2] ?? other.at(-1)).end;
  return keepsUp(a, b) && keepsUp(b, a);
}

function stopsOf(followed: Reached[][]): Stop[] {
  const batches: Reached[][][] = [];
  for (const rounds of followed) {
    const batch = batches.slice(-16).find(([first]) => together(first, rounds));
    if (batch) batch.push(rounds);
    else batches.push([rounds]);
  }
  const stops = batches.flatMap((batch) => {
    const byRound: Reached[][] = [];
    for (const part of batch.flat()) byRound[part.round] = [...(byRound[part.round] ?? []), part];
    let step = entryStep;
    return byRound.flatMap((parts, round) => {
      step = Math.max(step + 1, ...parts.map(({ end }) => end));
      return { step, round, parts };
    });
  });
  return stops.sort((a, b) => a.step - b.step);
}

/** Finds the specification's rounds among the values of a run. Undefined if there are none, or other arguments. */
export function findRounds(declared: Declared, timeline: Timeline, args: string[]): Rounds | undefined {
  const { algorithm, state: layout = {} } = declared.kernel;
  const specification = specifications[algorithm.id];
  const all = specification && blocksOf(declared, specification, timeline, Number(args[2]?.split(':').at(-1)));
  if (!all) return undefined;
  const rounds: Rounds = { specification, values: new Values(timeline), stops: [] };
  const [ways, followed] = [waysOf(specification, layout), [] as Reached[][]];
  for (;;) {
    const blocks = Array.from({ length: ways.usual[0].cutting.blocks }, () => all.next().value ?? []).flat();
    if (blocks.length === 0) break;
    // A hash's spare blocks stand between those that count.
    if (blocks[0].spare && specification.abreast) continue;
    if (blocks[0].spare) break;
    const reached = follow(rounds.values, ways, blocks);
    if (reached.length > 0) followed.push(reached);
    // An optimiser may merge a few words of the last round into the output, so that alone is no loss.
    const whole = reached.findLast(({ missing }) => missing === 0)?.round ?? 0;
    const finished = whole >= specification.rounds - 1 && reached.at(-1)?.round === specification.rounds;
    if (!finished) rounds.lost ??= { block: blocks[0], round: whole + 1 };
    if (reached.length === 0) break;
  }
  const { end, length, truncated } = timeline;
  const stops = stopsOf(followed).filter(({ step }) => step < end || end === length);
  return { ...rounds, stops, onlyFirst: truncated || end < length ? end : undefined };
}
