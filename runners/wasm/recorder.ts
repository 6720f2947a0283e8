import { type Arithmetic, type Diagnostic, type Location, limits } from '../pure/index.ts';
import { type Access, endOfRun } from './instrument.ts';
import type { Machine } from './machine.ts';
import { type Observer, Stop } from './meter.ts';
import type { ParsedModule } from './parse.ts';
import type { SourceFunction, Variable } from './schema.ts';
import type { Site } from './source-map.ts';
import { noteLibraryCall, noteOperation, type Statement, statementText } from './statement.ts';
import type { Tape } from './tape.ts';

interface Frame {
  owner: SourceFunction;
  base: number;
}

/** The step that is under way. */
class OpenStep implements Statement {
  flow: Statement['flow'] = 'none';
  callee?: string;
  resultOf?: string;
  operations: string[] = [];
  lanes: number[] = [];
  reads: string[] = [];
  vectorReads: string[] = [];
  writes: string[] = [];
  readRegisters = new Set<number>();
  /** Each with the address of its variable. */
  writtenRegisters = new Map<number, number>();
  accesses: { address: number; bytes: number; store: boolean }[] = [];
}

/**
 * Turns the run of an unoptimised module into steps through its C. There every variable lives in its function's
 * frame, so loads and stores show what a statement reads and writes. A step ends with an assignment, a branch,
 * a call or a return. Intrinsics and the C library run within the step that calls them.
 */
export class Recorder implements Observer {
  readonly tape: Tape;
  /** The tape is full, and the run went on. */
  truncated = false;
  /** By its own text, so that each is there once. */
  readonly arithmetic = new Map<string, Arithmetic>();
  #operandWords: number[] = [];
  readonly #module: ParsedModule;
  readonly #sites: (Site | undefined)[];
  readonly #machine: Machine;
  readonly #runEnds: Int32Array;
  readonly #frames: Frame[] = [];
  #step = new OpenStep();
  /** The step's place in the source. */
  #at?: Site;
  /** Hooks come only now and then. These are the instructions of the current straight run that are yet to be seen. */
  #next = 0;
  #last = -1;

  constructor(module: ParsedModule, sites: (Site | undefined)[], machine: Machine, tape: Tape) {
    this.#module = module;
    this.#sites = sites;
    this.#runEnds = new Int32Array(sites.length);
    this.#machine = machine;
    this.tape = tape;
  }

  enter(site: number): void {
    this.#catchUp(this.#last);
    if (this.truncated) throw new Stop();
    const { operations, functions } = this.#module;
    const { first, name = 'a function' } = functions[operations[site].function];
    const here = this.#sites[site];
    if (here && site === first) {
      if (this.#at) this.#step.flow = 'call';
      else this.#at = here;
      this.#step.callee = here.owner.name;
      this.#frames.push({ owner: here.owner, base: Infinity });
    } else if (site === first && this.#sites[this.#last]) noteLibraryCall(this.#step, name);
    this.#next = site;
    this.#runEnds[site] ||= endOfRun(this.#module, site);
    this.#last = this.#runEnds[site];
  }

  frame(site: number, base: number): void {
    this.#catchUp(site);
    this.#frames[this.#frames.length - 1].base = base;
  }

  access(site: number, address: number, { bytes, store }: Access): void {
    this.#catchUp(site);
    const { start, end } = this.#machine.stack;
    if (address < start || address >= end) this.#touchMemory(address, bytes, store);
    else this.#touchStack(address, bytes, store);
  }

  operand(site: number, word: number): void {
    const { name } = this.#module.operations[site];
    const long = name.startsWith('i64');
    const words = this.#operandWords;
    if (words.push(word) < (long ? 4 : 2)) return;
    this.#operandWords = [];
    // Most of the rest is on addresses and indexes.
    if (!words.some((each) => each >= this.#machine.memory.length) || this.arithmetic.size >= limits.recordedSteps)
      return;
    const hex = (at: number) =>
      (long ? (BigInt(words[2 * at + 1]) << 32n) | BigInt(words[2 * at]) : words[at]).toString(16);
    const done: Arithmetic = [name, hex(0), hex(1)];
    this.arithmetic.set(done.join(), done);
  }

  #touchStack(address: number, bytes: number, store: boolean): void {
    // The stack grows down, so the outermost frame that starts below the address holds it.
    const frame = this.#frames.find(({ base }) => base <= address);
    if (!frame) return;
    // What matches no variable is one of the compiler's temporaries.
    for (const variable of frame.owner.variables) {
      const at = frame.base + variable.offset;
      if (at >= address + bytes || at + variable.bytes <= address) continue;
      if (variable.inMemory) this.#touchMemory(address, bytes, store);
      else this.#touchVariable(frame.owner, variable, at, store);
    }
  }

  place(site = -1): Pick<Diagnostic, 'file' | 'line' | 'step'> {
    this.#catchUp(site - 1);
    const location = this.locate(site) ?? this.#at?.location;
    return { ...location, step: Math.min(this.tape.length, this.tape.capacity - 1) };
  }

  locate(site: number): Location | undefined {
    return this.#sites[site]?.location;
  }

  /** After the run. If it failed, the step that failed is the last. */
  end(ok: boolean): void {
    if (ok) this.#catchUp(this.#last);
    else this.#close();
  }

  #touchVariable(owner: SourceFunction, variable: Variable, address: number, store: boolean): void {
    const { number, name } = this.tape.register(owner.name, variable.name, variable.bytes);
    if (store) this.#step.writtenRegisters.set(number, address);
    else this.#step.readRegisters.add(number);
    (store ? this.#step.writes : this.#step.reads).push(name);
    if (!store && variable.bytes === 16) this.#step.vectorReads.push(name);
  }

  #touchMemory(address: number, bytes: number, store: boolean): void {
    const { accesses, reads, vectorReads, writes } = this.#step;
    if (address + bytes > this.#machine.memory.length) return;
    if (!store && bytes === 16) vectorReads.push('memory');
    // memcpy alternates between two runs of addresses.
    const run = accesses.slice(-2).find((each) => each.store === store && each.address + each.bytes === address);
    if (run) run.bytes += bytes;
    else {
      accesses.push({ address, bytes, store });
      (store ? writes : reads).push('memory');
    }
  }

  /** Sees the instructions through `site`. A store's step is closed only by a later one, when its value is there. */
  #catchUp(site: number): void {
    const { operations, functions } = this.#module;
    for (; this.#next <= site; this.#next++) {
      const here = this.#sites[this.#next];
      if (!here) continue;
      const inPrologue = here.address < here.owner.body;
      if (!inPrologue && (this.#step.writes.length > 0 || this.#step.callee)) this.#close();
      const operation = operations[this.#next];
      if (!inPrologue) this.#at = here;
      noteOperation(this.#step, operation);
      if (operation.name === 'br_if' || operation.name === 'br_table') {
        this.#step.flow = 'jump';
        this.#close();
      } else if (operation.name === 'return' || this.#next === functions[operation.function].last) {
        this.#return();
      }
    }
  }

  #return(): void {
    const { readRegisters } = this.#step;
    this.#step.flow = 'return';
    this.#close();
    const { owner } = this.#frames.pop() as Frame;
    if (!owner.returnsValue) return;
    // The value that comes back was made from these, so whatever takes it reads them too.
    this.#step.resultOf = owner.name;
    this.#step.readRegisters = readRegisters;
  }

  #close(): void {
    const step = this.#step;
    this.truncated = this.tape.length === this.tape.capacity;
    if (!this.#at || this.truncated) return;
    for (const [register, address] of step.writtenRegisters) this.tape.change(register, address);
    for (const { address, bytes, store } of step.accesses) this.tape.access(address, bytes, store);
    const { address, owner, location } = this.#at;
    this.tape.step(
      { address, text: statementText(step), function: owner.name, source: [location] },
      { reads: [...step.readRegisters], writes: [...step.writtenRegisters.keys()], flow: step.flow },
    );
    this.#step = new OpenStep();
  }
}
