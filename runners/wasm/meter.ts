import {
  type CallConditions,
  type Callee,
  cutWarning,
  type Diagnostic,
  type Location,
  limits,
  noise,
  type RunResult,
  shortenChain,
  stackNoiseBytes,
} from '../pure/index.ts';
import { bareHooks } from './bare-hooks.ts';
import type { WasmCalls } from './calls.ts';
import { type Access, accessOf, type Hooks, instrument } from './instrument.ts';
import { Machine } from './machine.ts';
import { Pacer } from './pacer.ts';
import { type ParsedModule, sectionIds } from './parse.ts';
import { ReplayPlan } from './replay.ts';
import { engineNote, type Leak, SecretFollower, SecretPlan } from './secrets.ts';

/** Follows a run. Sites are as in `Hooks`. */
export interface Observer {
  enter(site: number): void;
  access(site: number, address: number, access: Access): void;
  frame(site: number, base: number): void;
  operand?(site: number, word: number): void;
  /** Where the run is now, which may be at a site that no hook has reported yet. */
  place(site?: number): Pick<Diagnostic, 'file' | 'line' | 'step'>;
  locate(site: number): Location | undefined;
}

/** Whether secrets are followed, and if so whether the marks of <cpb.h> count. A graded program's do not. */
export type SecretChecking = 'none' | 'arguments' | 'arguments-and-marks';

export interface RunOptions extends CallConditions {
  secrets?: SecretChecking;
  /** Also gives `cycles`, on the plain processor of `pacer.ts`. */
  paced?: boolean;
  calls?: WasmCalls;
  watch?: (machine: Machine, secrets?: SecretFollower) => Observer;
}

/** Thrown through the module, which cannot catch it, to end a run. */
export class Stop extends Error {}

/** A checked run that gets this far is first tried without checks, to see whether it will end within its budget. */
const lookAheadAfter = 200_000;

/** Where a run without checks was stopped. */
interface Stopped {
  machine: Machine;
  instructions: number;
}

function stop(): never {
  throw new Stop();
}

function describeFailure(error: unknown, stray: string | undefined, missing: string[]): Diagnostic {
  if (error instanceof Stop) {
    return { kind: 'limit', message: error.message, hint: 'Look for a loop whose condition never becomes false.' };
  }
  if (error instanceof RangeError) {
    return { kind: 'fault', message: 'The stack overflowed.', hint: 'Look for endless recursion.' };
  }
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  if (stray) return { kind: 'fault', message: stray };
  if (missing.length > 0 && /unreachable/.test(error.message)) {
    const names = missing.slice(0, 8).map((name) => `"${name}"`);
    return {
      kind: 'fault',
      message: `The program trapped, as it does on a call of ${names.join(' or ')}, which no file defines.`,
      hint: 'Check the spelling, and that its file is among those sent.',
    };
  }
  const hint = /unreachable/.test(error.message)
    ? 'The compiler puts this trap where the behaviour of the C is undefined.'
    : undefined;
  return { kind: 'fault', message: `The program trapped: ${error.message}.`, hint };
}

/** Runs a module under a budget, counting its instructions and checking its accesses. Each call has new memory. */
export class Meter {
  readonly #parsed: ParsedModule;
  readonly #module: WebAssembly.Module;
  readonly #accesses: (Access | undefined)[];
  /** The program's data after the last call. */
  #data = new Uint8Array();
  readonly #plans: Partial<Record<SecretChecking, SecretPlan>> = {};
  #replayPlan?: ReplayPlan;

  constructor(parsed: ParsedModule, frameLocals?: (number | undefined)[], withOperands = false) {
    this.#parsed = parsed;
    this.#module = new WebAssembly.Module(instrument(parsed, frameLocals, withOperands));
    this.#accesses = parsed.operations.map(accessOf);
  }

  run(entry: Callee, args: string[], budget: number, options: RunOptions): RunResult {
    const { secrets: checking = 'none', paced, calls, watch, ...conditions } = options;
    const diagnostics = new Map<string, Diagnostic>();
    const straySites = new Set<number>();
    let instructions = 0;
    // A recording has a budget of its own.
    let unquestioned = watch ? budget : Math.min(budget, lookAheadAfter);
    let ahead: Stopped | undefined;
    let lowestStack = Infinity;
    /** An access past the end of the memory, which is about to trap. */
    let fatal: string | undefined;

    // The cap is for each kind, so that a flood of one cannot hide another.
    const room = (wanted: Diagnostic['kind']) =>
      [...diagnostics.values()].filter(({ kind }) => kind === wanted).length < limits.diagnostics;
    const leak = ({ site, chain, ...finding }: Leak) => {
      const place = observer?.place(site);
      const key = `${place?.file}:${place?.line}:${finding.message}`;
      if (diagnostics.has(key) || !room(finding.kind)) return;
      diagnostics.set(key, { ...finding, ...place, ...(observer && { chain: this.#links(chain, observer) }) });
    };
    const enter = (count: number, site: number) => {
      pacer?.enter(site);
      calls?.reach(pacer?.cycles);
      calls?.enter(site, count);
      secrets?.enter(site);
      observer?.enter(site);
      instructions += count;
      if (instructions <= unquestioned) return;
      unquestioned = budget;
      if (instructions <= budget) ahead = this.runBare(entry, args, budget, conditions);
      if (ahead || instructions > budget)
        throw new Stop(`It had not returned after ${budget.toLocaleString('en')} instructions.`);
    };
    const access = (pointer: number, site: number) => {
      const kind = this.#accesses[site] as Access;
      const { offset, bytes, store } = kind;
      const address = (pointer >>> 0) + offset;
      secrets?.reach(site);
      observer?.access(site, address, kind);
      secrets?.access(site, address);
      pacer?.access(site, address);
      if (machine.allows(address, bytes, store)) {
        if (address < lowestStack) lowestStack = address;
      } else if (address + bytes > machine.memory.length) {
        fatal = machine.describe(address, bytes, store);
      } else if (!straySites.has(site) && room('bounds')) {
        straySites.add(site);
        const place = observer?.place();
        const key = `${place?.file}:${place?.line}:${store}`;
        if (!diagnostics.has(key))
          diagnostics.set(key, { kind: 'bounds', message: machine.describe(address, bytes, store), ...place });
      }
    };
    const frame = (base: number, site: number) => observer?.frame(site, base);
    const operand = (word: number, site: number) => observer?.operand?.(site, word >>> 0);

    const machine = this.#prepare({ enter, access, frame, operand }, entry, args, conditions);
    const plan = this.#planFor(machine, checking);
    const secrets = plan && new SecretFollower(plan, machine, leak);
    if (paced) this.#replayPlan ??= new ReplayPlan(this.#parsed);
    const pacer = paced && this.#replayPlan ? new Pacer(this.#replayPlan, machine.memory.length) : undefined;
    const observer = watch?.(machine, secrets);
    let ok = true;
    try {
      machine.call();
      secrets?.finishRun();
      pacer?.finishRun();
      calls?.reach(pacer?.cycles);
    } catch (error) {
      ok = false;
      diagnostics.set('end', { ...describeFailure(error, fatal, machine.missing), ...observer?.place() });
    }
    const last = ahead ?? { machine, instructions };
    const [, data] = machine.areas;
    this.#data = last.machine.memory.slice(data.start, data.end);
    const printed = last.machine.printed();
    if (printed?.cut) diagnostics.set('cut', cutWarning);
    return {
      ok,
      cycles: ok && pacer ? pacer.cycles : 0,
      instructions: last.instructions,
      codeBytes: this.#parsed.sections
        .filter(({ id }) => id === sectionIds.code || id === sectionIds.data)
        .reduce((sum, { start, end }) => sum + end - start, 0),
      stackBytes: Math.max(0, machine.stack.end - lowestStack),
      buffers: last.machine.buffers(),
      printed: printed?.text,
      returned: ok ? machine.returned() : undefined,
      diagnostics: [...diagnostics.values()],
      ...(secrets && { note: engineNote }),
    };
  }

  /** Makes a call with no checks. Past the budget, `spent` is the hook for entering. Undefined unless that stops it. */
  runBare(
    entry: Callee,
    args: string[],
    budget: number,
    conditions: CallConditions,
    spent: Hooks['enter'] = stop,
  ): Stopped | undefined {
    const { hooks, instructions } = bareHooks(budget, spent);
    const machine = this.#prepare(hooks, entry, args, conditions);
    try {
      machine.call();
    } catch (error) {
      if (error instanceof Stop) return { machine, instructions: instructions() };
      if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) throw error;
    }
    return undefined;
  }

  #prepare(hooks: Hooks, entry: Callee, args: string[], conditions: CallConditions): Machine {
    const machine = new Machine(new WebAssembly.Instance(this.#module, { hooks: { ...hooks } }), entry, args);
    const [, data] = machine.areas;
    if (conditions.noise) machine.memory.set(noise(stackNoiseBytes), machine.stack.end - stackNoiseBytes);
    if (conditions.again) machine.memory.set(this.#data, data.start);
    return machine;
  }

  /** Undefined if there can be no secret to follow. */
  #planFor({ areas, secretIntegers }: Machine, checking: SecretChecking): SecretPlan | undefined {
    const marks = checking === 'arguments-and-marks';
    const given = areas.some(({ secret }) => secret) || secretIntegers.includes(true);
    if (checking === 'none' || !(given || (marks && this.#parsed.exports.has('cpb_secret')))) return undefined;
    this.#plans[checking] ??= new SecretPlan(this.#parsed, marks);
    return this.#plans[checking];
  }

  /** One link for each line of the user's own that the secret passed. */
  #links(sites: number[], observer: Observer): Diagnostic['chain'] {
    const links = sites
      .map((site) => ({ text: this.#parsed.operations[site].name, ...observer.locate(site) }))
      .filter(({ line }) => line)
      .filter(({ file, line }, at, all) => file !== all[at + 1]?.file || line !== all[at + 1].line);
    return shortenChain(links);
  }
}
