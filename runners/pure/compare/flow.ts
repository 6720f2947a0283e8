import { hexToBytes } from '@noble/hashes/utils.js';
import type { Isa } from '../isa/isa.ts';
import { turnedRegisters, Windows } from '../isa/windows.ts';
import type { ListingEntry, Recording, RunResult } from '../schema.ts';
import { wordsOfHex } from './bits.ts';
import { connect } from './lanes.ts';
import { Memory } from './memory.ts';
import { createWord, type Move, type Value, type Word } from './word.ts';

export type Recorded = Pick<RunResult, 'buffers' | 'returned'> & Required<Pick<RunResult, 'listing' | 'recording'>>;

/** What a comparison needs to know of an instruction set, or of wasm. */
export type Dialect = Pick<Isa, 'assembly' | 'delaySlots'>;

/** A register as an instruction names it: one of the recording's, or several end to end. */
type Operand = Pick<Value, 'registers' | 'bytes' | 'flag'>;

/** A recording as a graph: each word that a step wrote, with the words that it was made from. */
export class Flow {
  readonly moves: Move[] = [];
  readonly memory: Memory;
  /** By address: the word that last put a byte there. */
  readonly stored = new Map<number, Word>();
  private readonly logged: number[][];
  private readonly held: (Word[] | undefined)[] = [];
  private readonly windows = new Windows<Word[] | undefined>(undefined);
  private readonly operands: { reads: Operand[]; writes: Operand[] }[] = [];
  private nextChange = 0;
  private nextAccess = 0;

  constructor(
    readonly run: Recorded,
    readonly dialect: Dialect,
  ) {
    const { recording, listing } = run;
    this.memory = new Memory(recording, listing);
    this.logged = recording.registers.map(({ initial, bytes }) => wordsOfHex(initial, bytes));
    for (const instruction of recording.steps.instruction) this.moves.push(this.follow(instruction));
  }

  /** Its words are bytes, so one value alone proves nothing. */
  get narrow(): boolean {
    return this.dialect.assembly.laneBits === 8;
  }

  private follow(instruction: number): Move {
    const { recording, listing } = this.run;
    const { reads, writes, flow, turn } = recording.operands[instruction];
    const [step, entry] = [this.moves.length, listing[instruction]];
    this.operands[instruction] ??= { reads: this.join(reads, entry), writes: this.join(writes, entry) };
    const operands = this.operands[instruction];
    const inputs = operands.reads.map((operand) => this.valueIn(operand));
    if (turn) this.windows.turn(turn, this.held);
    const changed = [...this.applyChanges(recording, step), ...(turn ? turnedRegisters(turn) : [])];
    for (const register of changed) {
      // What changed with no instruction to write it has no history.
      if (this.held[register]?.some(({ value }, at) => value !== this.logged[register][at]))
        this.held[register] = undefined;
    }
    const outputs = operands.writes.map((operand): Value => {
      for (const register of operand.registers) this.held[register] = this.fresh(register, step);
      return this.valueIn(operand);
    });
    for (const { accesses } = recording; accesses.step[this.nextAccess] === step; this.nextAccess++) {
      const [address, stored] = [accesses.address[this.nextAccess], accesses.stored[this.nextAccess]];
      if (stored) outputs.push(this.store(address, hexToBytes(stored), step));
      else inputs.push(this.load(address, accesses.bytes[this.nextAccess]));
    }
    const move = { step, instruction, entry, inputs, outputs, branches: flow === 'jump' || flow === 'return' };
    connect(move, this.memory);
    return move;
  }

  private applyChanges({ changes, registers }: Recording, step: number): number[] {
    const changed: number[] = [];
    for (; changes.step[this.nextChange] <= step; this.nextChange++) {
      const register = changes.register[this.nextChange];
      this.logged[register] = wordsOfHex(changes.value[this.nextChange], registers[register].bytes);
      changed.push(register);
    }
    return changed;
  }

  private join(registers: number[], { text }: ListingEntry): Operand[] {
    const table = this.run.recording.registers;
    const { wide = {}, variables } = this.dialect.assembly;
    const left = new Map(registers.map((register) => [table[register].name, register]));
    const groups = (text.match(/\w+/g) ?? []).flatMap((name) => {
      if (!Object.hasOwn(wide, name) || !wide[name].every((part) => left.has(part))) return [];
      const parts = wide[name].flatMap((part) => left.get(part) ?? []);
      for (const part of wide[name]) left.delete(part);
      return [parts];
    });
    return [...groups, ...[...left.values()].map((register) => [register])].map((parts) => {
      const { name, bytes } = table[parts[0]];
      const flag = !variables && bytes === 1 && !this.dialect.assembly.registers.includes(name);
      return { registers: parts, bytes: bytes * parts.length, flag };
    });
  }

  private valueIn({ registers, bytes, flag }: Operand): Value {
    const words = registers.map((register) => this.read(register)).reduce((low, high) => low.concat(high));
    return { registers, bytes, flag, words };
  }

  private fresh(register: number, step: number): Word[] {
    return this.logged[register].map((value) => createWord(value, step, this.memory));
  }

  private read(register: number): Word[] {
    this.held[register] ??= this.fresh(register, -1);
    return this.held[register];
  }

  private store(address: number, bytes: Uint8Array, step: number): Value {
    this.memory.write(address, bytes);
    const words: Word[] = [];
    for (let at = 0; at < bytes.length; at += 4) {
      const piece = bytes.subarray(at, at + 4);
      const value = piece.reduceRight((sum, byte) => sum * 256 + byte, 0);
      const word = createWord(value, step, this.memory);
      for (let byte = 0; byte < piece.length; byte++) this.stored.set(address + at + byte, word);
      words.push(word);
    }
    return { registers: [], address, bytes: bytes.length, flag: false, words };
  }

  private load(address: number, bytes: number): Value {
    const words: Word[] = [];
    for (let at = address; at < address + bytes; at += 4) {
      const count = Math.min(4, address + bytes - at);
      const value = this.memory.read(at, count);
      const makers = Array.from({ length: count }, (_, byte) => this.stored.get(at + byte));
      const sources = [...new Set(makers)].filter((word) => word !== undefined);
      if (sources.length === 1 && sources[0].value === value) words.push(sources[0]);
      else {
        const isInput = makers.includes(undefined) && this.memory.areaAt(at)?.kind === 'argument';
        const word = { ...createWord(value, -1, this.memory), sources };
        word.data = isInput || sources.some(({ data }) => data);
        for (const source of sources) source.readers.push(word);
        words.push(word);
      }
    }
    return { registers: [], address, bytes, flag: false, words };
  }
}
