import { hexToBytes } from '@noble/hashes/utils.js';
import {
  type Callee,
  type Diagnostic,
  type Location,
  limits,
  type RunResult,
  refusal,
  type StepWindow,
  WrongArguments,
  withCount,
} from '../pure/index.ts';
import { WasmCalls } from './calls.ts';
import { entryOf } from './entry.ts';
import { Meter, type RunOptions, type SecretChecking } from './meter.ts';
import { type ParsedModule, parseModule } from './parse.ts';
import type { Countable, TracedModule } from './schema.ts';
import { type FollowedRun, TracedProgram } from './traced-program.ts';

const optimiserHint =
  'Without optimisation there is no such leak, so the optimiser made it. Pass the mask through a volatile variable.';

/** The optimised module decides what went wrong. Only the traced one knows where. */
function locate(found: Diagnostic[], traced: Pick<RunResult, 'ok' | 'diagnostics'>, loop?: Location): Diagnostic[] {
  return [...new Set(found.map(({ kind }) => kind))].flatMap((kind) => {
    const [own, located] = [found, traced.diagnostics].map((list) => list.filter((each) => each.kind === kind));
    if (kind === 'limit' && loop) return [{ ...own[0], ...loop }];
    const introduced = traced.ok && /^secret-(branch|address)$/.test(kind);
    if (located.length === 0) return introduced ? own.map((each) => ({ ...each, hint: optimiserHint })) : own;
    return kind === 'limit' ? [{ ...located[0], message: own[0].message }] : located;
  });
}

/** Of the traced module's instructions, for a run that never ends: its first few thousand steps. */
const endlessRecording = 200_000;

/** About how many times as many instructions the traced module takes. */
const tracedGrowth = 10;

const isLimit = ({ kind }: Diagnostic): boolean => kind === 'limit';

/** A built program, for a page or for Node. Each call starts from fresh memory. */
export class WasmProgram {
  readonly #meter: Meter;
  readonly #traced?: TracedModule;
  readonly #entry: Callee;
  readonly #parsed: ParsedModule;
  readonly #counted?: string;

  constructor({ module, traced, entry, count, mayIgnoreLast }: Countable) {
    const parsed = parseModule(hexToBytes(module));
    this.#meter = new Meter(parsed);
    this.#parsed = parsed;
    this.#counted = count;
    this.#traced = traced;
    this.#entry = { ...entryOf(parsed, entry, traced), mayIgnoreLast };
  }

  /** The buffers, and the exact count of executed instructions. Diagnostics have no lines. */
  count(args: string[], budget: number = limits.instructions, options: RunOptions = {}): RunResult {
    try {
      return this.#meter.run(this.#entry, args, budget, options);
    } catch (error) {
      if (error instanceof WrongArguments) return refusal([error.diagnostic]);
      throw error;
    }
  }

  /** What `count` found, at its lines if there is a traced module. */
  located(args: string[], { diagnostics, instructions }: RunResult, secrets: SecretChecking): Diagnostic[] {
    if (!this.#traced) return diagnostics;
    const traced = new TracedProgram(this.#traced, this.#entry);
    const loop = diagnostics.some(isLimit) ? traced.endlessLoop(args, instructions) : undefined;
    if (loop && diagnostics.every(isLimit)) return locate(diagnostics, { ok: false, diagnostics: [] }, loop);
    return locate(diagnostics, traced.record(args, secrets, loop && endlessRecording), loop);
  }

  /** The same as `count`, with the call tree and, given a traced module, a listing, a recording, and diagnostics at their lines. */
  record(args: string[], budget?: number, window?: StepWindow): RunResult {
    const secrets = 'arguments-and-marks';
    const calls = new WasmCalls(this.#parsed, this.#counted);
    const whole = this.count(args, budget, { secrets, calls, paced: true });
    const endless = whole.diagnostics.some(isLimit);
    // Only the start of an endless run was followed, and its profile would mislead.
    const counted = {
      ...withCount(whole, calls.tree, this.#counted),
      profile: endless ? undefined : calls.tree.finish(),
    };
    if (!this.#traced || counted.codeBytes === 0) return counted;
    const traced = new TracedProgram(this.#traced, this.#entry);
    const loop = endless ? traced.endlessLoop(args, whole.instructions) : undefined;
    const recorded = traced.record(args, secrets, loop && endlessRecording, window);
    const { listing, recording } = recorded;
    return { ...counted, diagnostics: locate(counted.diagnostics, recorded, loop), listing, recording };
  }

  /** A recording to compare others with. Its buffers and return value are the optimised module's. */
  follow(args: string[], budget: number = limits.instructions): FollowedRun {
    const counted = this.count(args, budget);
    if (!this.#traced || !counted.ok) return counted;
    // The optimiser may have folded a loop that the traced module would take for ever over.
    const tracedBudget = Math.min(limits.instructions, tracedGrowth * budget);
    const traced = new TracedProgram(this.#traced, this.#entry, true);
    const { listing, recording, arithmetic } = traced.record(args, 'none', tracedBudget);
    return { ...counted, listing, recording, arithmetic };
  }
}
