import type { Flow, Instruction } from '../isa/instruction.ts';
import { causes, type ListingEntry, type Region } from '../schema.ts';
import type { Step } from '../trace/step.ts';
import { type Dependencies, dependenciesOf, Shortcuts } from './dependency-chain.ts';
import type { FreeRegisters } from './free-registers.ts';
import { IssueSlots, type SlotUse, splitCycles } from './issue-slots.ts';
import type { Pipeline, Slot } from './pipeline.ts';
import { functionAround, RegionTracker } from './region-tracker.ts';

interface Explainer {
  /** `share` is the rise of the pipeline's count. */
  observe(step: Step, slot: Slot, share: number): void;
  /** Steps have passed that are not counted. */
  interrupt(): void;
  /** The run, then its functions and loops in listing order. Call it once the listing has its counts and cycles. */
  finish(): Region[];
}

interface Executed extends SlotUse {
  index: number;
  instruction: Instruction;
  dependencies: Dependencies;
  slots: number;
  /** The regions that hold it. */
  trackers: RegionTracker[];
  jumpedBack: boolean;
}

/** A loop shows itself only at the end of its first pass, so steps reach the trackers this many at a time. */
const batchSteps = 1 << 17;
/** These keep the work per step bounded, whatever the program. */
const most = { functions: 256, loops: 256, regionsPerInstruction: 8, examples: 32 };

function lowerBounds(members: Executed[], listing: ListingEntry[], pipeline: Pipeline): Map<string, number> {
  const bounds = new Map<string, number>();
  const add = (name: string, cycles: number) => bounds.set(name, (bounds.get(name) ?? 0) + cycles);
  for (const { index, instruction } of members) {
    const demand = pipeline.demand(instruction);
    const { count } = listing[index];
    add('issue width', (count * (demand?.slots ?? 1)) / pipeline.width);
    for (const [name, cycles] of Object.entries(demand?.resources ?? {})) add(name, count * cycles);
  }
  return bounds;
}

/** By unit, most first. The busiest unit is left out if it cannot pair with itself: it has to issue alone at times. */
function unpairedIn(members: Executed[], listing: ListingEntry[], pipeline: Pipeline, busiest?: string) {
  const units = new Map<string, NonNullable<Region['unpaired']>[number]>();
  for (const { index, instruction, alone } of members.toSorted((a, b) => b.alone - a.alone)) {
    // A coprocessor's unit comes after the one that the instruction passes on its way there.
    const [unit, cycles] = Object.entries(pipeline.demand(instruction)?.resources ?? {}).at(-1) ?? [];
    if (!unit || (unit === busiest && (cycles ?? 0) >= 1)) continue;
    const tally = units.get(unit) ?? { unit, instructions: 0, alone: 0, examples: [] };
    tally.instructions += listing[index].count;
    tally.alone += alone;
    if (alone > 0 && tally.examples.length < most.examples) tally.examples.push(index);
    units.set(unit, tally);
  }
  return [...units.values()].filter(({ alone }) => alone > 0).sort((a, b) => b.alone - a.alone);
}

function loopName(head: ListingEntry): string {
  const place = head.source[0] ? `line ${head.source[0].line}` : `0x${head.address.toString(16)}`;
  return `loop at ${place} in ${head.function}`;
}

function describe(tracker: RegionTracker, members: Executed[], listing: ListingEntry[], pipeline: Pipeline): Region {
  const { kind, first, last, latency } = tracker;
  const total = (term: (member: Executed) => number) => members.reduce((sum, member) => sum + term(member), 0);
  const cycles = total(({ index }) => listing[index].cycles);
  const { whole, carried } = latency.chain();
  const head = listing[first];
  const demands = lowerBounds(members, listing, pipeline);
  const lost = causes.map((_, cause) => total((member) => member.lost[cause]));
  const [busiest] = [...demands].filter(([name]) => name !== 'issue width').sort(([, a], [, b]) => b - a);
  const unpaired = unpairedIn(members, listing, pipeline, busiest?.[0]);
  return {
    kind,
    name: { run: 'whole run', function: head.function, loop: loopName(head) }[kind],
    first,
    last,
    passes: { run: 1, function: Math.max(tracker.entries, 1), loop: head.count }[kind],
    instructions: total(({ index }) => listing[index].count),
    cycles,
    byCause: splitCycles(cycles, demands.get('issue width') ?? 0, lost)
      .map((part, at) => ({ cause: causes[at], cycles: part }))
      .filter((part) => part.cycles > 0)
      .sort((a, b) => b.cycles - a.cycles),
    // A region overlaps its neighbours in the pipeline, so part of its work can fall into their share of the cycles.
    bounds: [...demands.set('latency', latency.cycles)]
      .filter(([, bound]) => bound > 0)
      .sort(([, a], [, b]) => b - a)
      .map(([name, bound]) => ({ name, cycles: Math.min(Math.round(bound * 100) / 100, cycles) })),
    chain: kind === 'loop' && carried.length > 0 ? carried : whole,
    ...(unpaired.length > 0 && { unpaired }),
  };
}

/** Says where a run's cycles go. A function or loop is a range of the listing: what it calls is not part of it. */
export function createExplainer(
  pipeline: Pipeline,
  listing: ListingEntry[],
  indexOfAddress: (address: number) => number,
  registers?: FreeRegisters,
): Explainer {
  const byId: Executed[] = [];
  const executed: Executed[] = [];
  const run = new RegionTracker('run', 0, listing.length - 1);
  const functions: RegionTracker[] = [];
  const loops: RegionTracker[] = [];
  /** Twice the instruction's id, plus 1 if it ends in a call. */
  let batch = new Int32Array(batchSteps >> 4);
  const shortcuts = new Shortcuts();
  const issueSlots = new IssueSlots(pipeline);
  let batched = 0;
  let tracked = 0;
  let previousFlow: Flow = 'none';

  const holds = ({ first, last }: RegionTracker, index: number) => first <= index && index <= last;
  const membersOf = (tracker: RegionTracker) => executed.filter(({ index }) => holds(tracker, index));

  function meet({ instruction }: Step): Executed {
    const index = indexOfAddress(instruction.address);
    const listed = index >= 0;
    if (listed && functions.length < most.functions && !functions.some((tracker) => holds(tracker, index))) {
      functions.push(new RegionTracker('function', ...functionAround(listing, index)));
    }
    const entry: Executed = {
      index,
      instruction,
      dependencies: dependenciesOf(instruction, pipeline.demand(instruction)),
      slots: pipeline.demand(instruction)?.slots ?? 1,
      lost: causes.map(() => 0),
      alone: 0,
      trackers: [run, ...functions, ...loops].filter((t) => holds(t, index)).slice(0, most.regionsPerInstruction),
      jumpedBack: false,
    };
    byId[instruction.id] = entry;
    executed.push(entry);
    return entry;
  }

  function noteLoop(branch: Executed, target: number): void {
    branch.jumpedBack = true;
    const first = indexOfAddress(target);
    if (!(first >= 0 && first <= branch.index) || loops.length >= most.loops) return;
    const loop = new RegionTracker('loop', first, branch.index);
    loops.push(loop);
    for (const { trackers } of membersOf(loop)) if (trackers.length < most.regionsPerInstruction) trackers.push(loop);
  }

  function trackBatch(): void {
    for (let at = 0; at < batched; at++) {
      const { index, instruction, dependencies, trackers } = byId[batch[at] >> 1];
      for (const tracker of trackers) {
        if (tracker.execute(tracked + at, index, dependencies, (batch[at] & 1) === 1))
          registers?.enter(tracker.occupancy);
      }
      registers?.execute(instruction);
    }
    tracked += batched;
    batched = 0;
  }

  return {
    observe(step, slot, share) {
      const { instruction, next } = step;
      const entry = byId[instruction.id] ?? meet(step);
      issueSlots.observe(entry, slot, share, entry.slots);
      shortcuts.observe(entry.dependencies, slot.issue);

      // After a delay slot, the transfer is that of the instruction before.
      const flow = instruction.flow === 'none' ? previousFlow : instruction.flow;
      const transfers = next !== instruction.address + instruction.size;
      previousFlow = instruction.flow;
      if (flow === 'jump' && next >= 0 && next <= instruction.address && !entry.jumpedBack) noteLoop(entry, next);
      batch[batched++] = instruction.id * 2 + Number(transfers && flow === 'call');
      if (batched === batchSteps) trackBatch();
      else if (batched === batch.length) {
        const short = batch;
        batch = new Int32Array(batchSteps);
        batch.set(short);
      }
    },

    interrupt() {
      trackBatch();
      tracked++;
    },

    finish() {
      trackBatch();
      if (listing.length === 0) return [];
      const parts = [...functions, ...loops.filter((loop) => loop.repeats)];
      parts.sort((a, b) => a.first - b.first || b.last - a.last);
      return [run, ...parts].map((tracker) => {
        const members = membersOf(tracker);
        return {
          ...describe(tracker, members, listing, pipeline),
          ...registers?.of(
            tracker.occupancy,
            members.map(({ instruction }) => instruction),
          ),
        };
      });
    },
  };
}
