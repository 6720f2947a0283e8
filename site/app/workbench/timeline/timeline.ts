import { hexToBytes } from '@noble/hashes/utils.js';
import { type ListingEntry, type Recording, turnedRegisters, Windows } from '../../../../runners/pure/index.ts';
import { buildCourse, type Course } from './course.ts';
import { buildHistory, firstReached, type History, lastEvent } from './history.ts';

/** The step before the first instruction. Every other step means "just after that instruction". */
export const entryStep = -1;

type Columns<T> = Record<keyof T, Int32Array>;

/** Byte strings laid end to end: number `n` is `bytes[starts[n]]` up to `bytes[starts[n + 1]]`. */
interface Packed {
  starts: Int32Array;
  bytes: Uint8Array;
}

export interface Area extends Omit<Recording['memory'][number], 'initial'> {
  initial: Uint8Array;
  /** By byte: the accesses that stored to it. */
  stores: History;
}

/**
 * A recording indexed so that any value at any step from `first` up to `end` is one binary search away.
 * It is plain data, mostly typed arrays, so that a worker can build it and hand it over.
 */
export interface Timeline extends Course, Pick<Recording, 'aliases' | 'rules' | 'units' | 'marks'> {
  first: number;
  end: number;
  registers: { name: string; bytes: number; initial: Uint8Array }[];
  areas: Area[];
  /** By step, less `first`. */
  steps: Columns<Recording['steps']>;
  changes: { step: Int32Array; values: Packed; history: History };
  /** By register: the steps that wrote it, even with the value that it already had, or that gave its name to another. */
  writes: { step: Int32Array; maker: Int32Array; history: History };
  secrets: { step: Int32Array; secret: Int32Array; history: History };
  accesses: { step: Int32Array; address: Float64Array; bytes: Int32Array; secret: Int32Array; stored: Packed };
}

const numberBytes = (hex: string, bytes: number): Uint8Array =>
  hexToBytes(hex.padStart(2 * bytes, '0').slice(-2 * bytes)).reverse();

function pack(count: number, size: (n: number) => number, item: (n: number) => Uint8Array): Packed {
  const starts = new Int32Array(count + 1);
  for (let n = 0; n < count; n++) starts[n + 1] = starts[n] + size(n);
  const bytes = new Uint8Array(starts[count]);
  for (let n = 0; n < count; n++) if (size(n) > 0) bytes.set(item(n), starts[n]);
  return { starts, bytes };
}

export const unpack = ({ starts, bytes }: Packed, n: number): Uint8Array => bytes.subarray(starts[n], starts[n + 1]);

/** A value keeps its maker when a turn of the register window renames it. */
function listWrites({ path, operands }: Course, registers: number, first: number, end: number) {
  const list: Record<'step' | 'register' | 'maker', number[]> = { step: [], register: [], maker: [] };
  const makers = new Int32Array(registers).fill(entryStep);
  const windows = new Windows(entryStep);
  function note(step: number, written: number[]): void {
    for (const register of written) {
      list.step.push(step);
      list.register.push(register);
      list.maker.push(makers[register]);
    }
  }
  for (let step = 0; step < end; step++) {
    const { writes, turn } = operands[path[step]];
    if (turn) windows.turn(turn, makers);
    for (const register of writes) makers[register] = step;
    if (step >= first) note(step, turn ? [...turnedRegisters(turn), ...writes] : writes);
    else if (step === first - 1) makers.forEach((maker, register) => void note(maker, [register]));
  }
  return list;
}

function indexArea({ accesses }: Recording, area: Recording['memory'][number]): Area {
  const initial = hexToBytes(area.initial);
  const stores = buildHistory(initial.length, (touch) => {
    accesses.stored.forEach((stored, access) => {
      const offset = accesses.address[access] - area.address;
      const end = Math.min(offset + stored.length / 2, initial.length);
      for (let byte = Math.max(offset, 0); byte < end; byte++) touch(byte, access);
    });
  });
  return { ...area, initial, stores };
}

export const buildTimeline = (recording: Recording, listing: ListingEntry[], delaySlots = 0): Timeline =>
  withValues(buildCourse(recording, listing, delaySlots), recording);

/** `recording` is any window of the same run. One that lies past the run's end holds no step. */
export function withValues(course: Course, recording: Recording): Timeline {
  const { aliases, rules, units, registers, changes, secrets, accesses, steps } = recording;
  const first = recording.window?.first ?? 0;
  const end = first + steps.instruction.length;
  const byRegister = (column: number[]) =>
    buildHistory(registers.length, (touch) => column.forEach((register, event) => void touch(register, event)));
  const writes = listWrites(course, registers.length, first, Math.min(end, course.length));
  const changeBytes = (n: number) => registers[changes.register[n]].bytes;
  const columns = Object.entries(steps).map(([name, column]) => [name, new Int32Array(column)]);
  return {
    ...course,
    first,
    end,
    aliases,
    rules,
    units,
    marks: recording.marks,
    registers: registers.map((register) => ({ ...register, initial: numberBytes(register.initial, register.bytes) })),
    areas: recording.memory.map((area) => indexArea(recording, area)),
    steps: Object.fromEntries(columns),
    changes: {
      step: new Int32Array(changes.step),
      values: pack(changes.step.length, changeBytes, (n) => numberBytes(changes.value[n], changeBytes(n))),
      history: byRegister(changes.register),
    },
    writes: {
      step: new Int32Array(writes.step),
      maker: new Int32Array(writes.maker),
      history: byRegister(writes.register),
    },
    secrets: {
      step: new Int32Array(secrets.step),
      secret: new Int32Array(secrets.secret),
      history: byRegister(secrets.register),
    },
    accesses: {
      step: new Int32Array(accesses.step),
      address: new Float64Array(accesses.address),
      bytes: new Int32Array(accesses.bytes),
      secret: new Int32Array(accesses.secret),
      stored: pack(
        accesses.step.length,
        (n) => accesses.stored[n].length / 2,
        (n) => hexToBytes(accesses.stored[n]),
      ),
    },
  };
}

export interface Value {
  /** Least significant first. */
  bytes: Uint8Array;
  /** The step that made it. */
  madeBy: number;
  secret: boolean;
}

/** Outside its window a timeline would give an old value as the present one. */
function checkHeld({ first, end, length }: Timeline, step: number): void {
  if ((first > 0 && step < first - 1) || (end < length && step >= end))
    throw new RangeError(`Step ${step} is not among the recorded steps ${first} to ${end - 1}.`);
}

export function registerAt(timeline: Timeline, register: number, step: number): Value {
  checkHeld(timeline, step);
  const { registers, changes, writes, secrets } = timeline;
  const change = lastEvent(changes.history, register, changes.step, step);
  const write = lastEvent(writes.history, register, writes.step, step);
  const changed = changes.step[change] ?? entryStep;
  const taint = lastEvent(secrets.history, register, secrets.step, step);
  return {
    bytes: change < 0 ? registers[register].initial : unpack(changes.values, change),
    madeBy: writes.step[write] >= changed ? writes.maker[write] : changed,
    secret: secrets.secret[taint] === 1,
  };
}

interface MemoryByte extends Omit<Value, 'bytes'> {
  value: number;
}

export function memoryAt(timeline: Timeline, area: Area, offset: number, step: number): MemoryByte {
  checkHeld(timeline, step);
  const { accesses, marks } = timeline;
  const store = lastEvent(area.stores, offset, accesses.step, step);
  const address = area.address + offset;
  const since = accesses.step[store] ?? entryStep;
  const mark = marks?.findLast(
    (each) => each.step > since && each.step <= step && address >= each.address && address < each.address + each.bytes,
  );
  if (store < 0) return { value: area.initial[offset], madeBy: entryStep, secret: mark?.secret ?? area.secret };
  return {
    value: unpack(accesses.stored, store)[address - accesses.address[store]],
    madeBy: accesses.step[store],
    secret: mark?.secret ?? accesses.secret[store] === 1,
  };
}

export interface Access {
  address: number;
  bytes: number;
  store: boolean;
}

export function accessesAt({ accesses }: Timeline, step: number): Access[] {
  const found: Access[] = [];
  const first = firstReached(0, accesses.step.length, (n) => accesses.step[n] >= step);
  for (let n = first; accesses.step[n] === step; n++) {
    found.push({
      address: accesses.address[n],
      bytes: accesses.bytes[n],
      store: unpack(accesses.stored, n).length > 0,
    });
  }
  return found;
}

/** The bytes that a step loaded, if they lie in a recorded area. */
export function loadedAt(timeline: Timeline, step: number): Uint8Array | undefined {
  const { address = -1, bytes = 0 } = accessesAt(timeline, step).find(({ store }) => !store) ?? {};
  const area = timeline.areas.find((each) => address >= each.address && address < each.address + each.initial.length);
  return (
    area &&
    Uint8Array.from({ length: bytes }, (_, n) => memoryAt(timeline, area, address - area.address + n, step - 1).value)
  );
}
