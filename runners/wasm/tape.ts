import { bytesToHex } from '@noble/hashes/utils.js';
import {
  type ListingEntry,
  limits,
  type Recording,
  RouteWriter,
  type RunResult,
  type StepWindow,
} from '../pure/index.ts';
import type { Machine } from './machine.ts';
import type { SecretFollower } from './secrets.ts';
import { WindowEvents } from './window-events.ts';

type Row<Columns extends Record<string, unknown[]>> = { [Name in keyof Columns]: Columns[Name][number] };
type Operands = Recording['operands'][number];

/** Collects steps in the shape that native runs have. There is no timing model. */
export class Tape {
  readonly #machine: Machine;
  readonly #initial: Uint8Array;
  readonly #registers: Recording['registers'] = [];
  readonly #registerNumbers = new Map<string, number>();
  readonly #entries = new Map<string, { entry: ListingEntry; operands: Operands }>();
  readonly #steps: ListingEntry[] = [];
  readonly #changes: WindowEvents<Row<Recording['changes']>>;
  readonly #accesses: WindowEvents<Row<Recording['accesses']>>;
  readonly #secrets: WindowEvents<Row<Recording['secrets']>>;
  readonly #window?: StepWindow;
  /** No values are kept from this step on. */
  readonly #end: number;
  readonly #secretRegisters: number[] = [];
  readonly #follower?: SecretFollower;
  #lowestStack: number;

  /** With a `window` it follows the whole run, and keeps the values of that part. */
  constructor(machine: Machine, follower?: SecretFollower, window?: StepWindow) {
    const { first = 0, steps = limits.recordedSteps } = window ?? {};
    this.#window = window;
    this.#end = first + steps;
    this.#changes = new WindowEvents(first);
    this.#accesses = new WindowEvents(first);
    this.#secrets = new WindowEvents(first);
    this.#follower = follower;
    this.#machine = machine;
    this.#initial = machine.memory.slice();
    this.#lowestStack = machine.stack.end;
  }

  get length(): number {
    return this.#steps.length;
  }

  /** The steps that it takes before it is full. */
  get capacity(): number {
    return this.#window ? limits.routeTurns : limits.recordedSteps;
  }

  /** The register for a variable. The first function to use a name keeps it; others put their own in front. */
  register(owner: string, variable: string, bytes: number): { number: number; name: string } {
    const key = `${owner}.${variable}:${bytes}`;
    let number = this.#registerNumbers.get(key);
    if (number === undefined) {
      const free = (name: string) => this.#registers.every((register) => register.name !== name);
      number = this.#registers.length;
      this.#registers.push({ name: [variable, `${owner}.${variable}`].find(free) ?? key, bytes, initial: '0' });
      this.#registerNumbers.set(key, number);
    }
    return { number, name: this.#registers[number].name };
  }

  /** Part of the coming step: the register now holds what is at `address`. */
  change(register: number, address: number): void {
    const step = this.length;
    if (step >= this.#end) return;
    const bytes = this.#machine.memory.slice(address, address + this.#registers[register].bytes);
    this.#changes.add({ step, register, value: bytesToHex(bytes.reverse()) }, register);
    const secret = this.#secretAt(address, bytes.length);
    if (secret === (this.#secretRegisters[register] ?? 0)) return;
    this.#secretRegisters[register] = secret;
    this.#secrets.add({ step, register, secret }, register);
  }

  #secretAt(address: number, bytes: number): number {
    return this.#follower?.originAt(address, bytes) ? 1 : 0;
  }

  /** Part of the coming step, and already done. */
  access(address: number, bytes: number, store: boolean): void {
    if (address >= this.#machine.stack.start) this.#lowestStack = Math.min(this.#lowestStack, address);
    const step = this.length;
    if (step >= this.#end) return;
    const stored = store ? bytesToHex(this.#machine.memory.subarray(address, address + bytes)) : '';
    const secret = this.#secretAt(address, bytes);
    this.#accesses.add({ step, address, bytes, stored, secret }, store ? `${address}+${bytes}` : undefined);
  }

  /** A statement such as x[b] ^= t is listed once for each set of registers that it meets. */
  step(place: Pick<ListingEntry, 'address' | 'text' | 'function' | 'source'>, operands: Operands): void {
    const key = `${place.address} ${place.text} ${operands.reads} ${operands.writes}`;
    let known = this.#entries.get(key);
    if (!known) {
      known = { entry: { ...place, count: 0, cycles: 0 }, operands };
      this.#entries.set(key, known);
    }
    known.entry.count++;
    this.#steps.push(known.entry);
  }

  /** `cut` says that the run went on past the tape. */
  finish(cut: boolean): Required<Pick<RunResult, 'listing' | 'recording'>> {
    const entries = [...this.#entries.values()].sort((a, b) => a.entry.address - b.entry.address);
    const indexes = new Map(entries.map(({ entry }, index) => [entry, index]));
    const path = this.#steps.map((entry) => indexes.get(entry) ?? 0);
    const instruction = path.slice(this.#window?.first, this.#end);
    const [zeros, none] = [0, -1].map((value) => instruction.map(() => value));
    const writer = new RouteWriter(entries.length);
    const window = this.#window && { first: this.#window.first, of: path.length, cut, route: writer.route };
    if (window) for (const entry of path) writer.add(entry);
    const memory = this.#machine.areas
      .map((area) => (area.kind === 'stack' ? { ...area, start: this.#lowestStack - (this.#lowestStack % 16) } : area))
      .filter(({ start, end }) => end > start)
      .sort((a, b) => a.kind.localeCompare(b.kind))
      .map(({ name, kind, start, end, secret }) => ({
        name: kind === 'argument' ? name : kind,
        kind,
        address: start,
        initial: bytesToHex(this.#initial.subarray(start, end)),
        secret,
      }));
    return {
      listing: entries.map(({ entry }) => entry),
      recording: {
        truncated: cut || this.#end < path.length,
        ...(window && { window }),
        registers: this.#registers,
        aliases: [],
        memory,
        operands: entries.map(({ operands }) => operands),
        rules: [],
        units: [],
        steps: {
          instruction,
          ...{ issue: zeros, complete: zeros, wait: zeros, cause: zeros },
          ...{ unit: none, blocker: none, register: none, rule: none },
        },
        changes: this.#changes.columns('step', 'register', 'value'),
        accesses: this.#accesses.columns('step', 'address', 'bytes', 'stored', 'secret'),
        secrets: this.#secrets.columns('step', 'register', 'secret'),
      },
    };
  }
}
