import { hexToBytes } from '@noble/hashes/utils.js';
import { type Arithmetic, type Callee, type Location, limits, type RunResult, type StepWindow } from '../pure/index.ts';
import { Meter, type RunOptions, type SecretChecking, Stop } from './meter.ts';
import { type ParsedModule, parseModule } from './parse.ts';
import { Recorder } from './recorder.ts';
import type { TracedModule } from './schema.ts';
import { mapSites, type Site } from './source-map.ts';
import { Tape } from './tape.ts';

/** A recording, with the operations whose results no variable holds. */
export type FollowedRun = RunResult & { arithmetic?: Arithmetic[] };

/** How much is watched to find an endless loop: straight runs of instructions, or instructions if the runs are long. */
const watched = { runs: 50_000, instructions: 5_000_000 };

/** The unoptimised module, which knows its lines. */
export class TracedProgram {
  readonly #module: ParsedModule;
  readonly #sites: (Site | undefined)[];
  readonly #meter: Meter;
  readonly #entry: Callee;

  constructor(traced: TracedModule, entry: Callee, withOperands = false) {
    this.#module = parseModule(hexToBytes(traced.module));
    this.#sites = mapSites(this.#module, traced);
    const frameLocals = this.#module.functions.map(({ first }) => this.#sites[first]?.owner.frameLocal);
    this.#meter = new Meter(this.#module, frameLocals, withOperands);
    this.#entry = entry;
  }

  record(
    args: string[],
    secrets: SecretChecking,
    budget: number = limits.instructions,
    window?: StepWindow,
  ): FollowedRun {
    const recorders: Recorder[] = [];
    const watch: RunOptions['watch'] = (machine, follower) => {
      recorders.push(new Recorder(this.#module, this.#sites, machine, new Tape(machine, follower, window)));
      return recorders[0];
    };
    const result = this.#meter.run(this.#entry, args, budget, { secrets, watch });
    const [recorder] = recorders;
    const stopped = result.diagnostics.some(({ kind }) => kind === 'limit');
    // A step that the budget cut short did not fail.
    if (!stopped) recorder.end(result.ok);
    return {
      ...result,
      ...recorder.tape.finish(recorder.truncated || stopped),
      arithmetic: [...recorder.arithmetic.values()],
    };
  }

  /** The outermost loop that still goes round after `budget` instructions, or else a line that still runs. */
  endlessLoop(args: string[], budget: number): Location | undefined {
    const { operations, functions } = this.#module;
    const outermost = { order: Infinity, site: -1 };
    let [depth, runs, instructions, last] = [0, 0, 0, -1];
    const stopped = this.#meter.runBare(this.#entry, args, budget, {}, (count, site) => {
      const before = operations[site - 1]?.name;
      if (site === functions[operations[site].function].first) depth++;
      else if (before.startsWith('call')) depth--;
      // An outer loop starts before those inside it.
      const order = depth * operations.length + site;
      if (this.#sites[site]) {
        last = site;
        if (before === 'loop' && order < outermost.order) Object.assign(outermost, { order, site });
      }
      instructions += count;
      if (++runs === watched.runs || instructions > watched.instructions) throw new Stop();
    });
    return stopped && (this.#sites[outermost.site] ?? this.#sites[last])?.location;
  }
}
