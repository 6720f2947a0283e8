import { isFiller } from '../layout.ts';
import type { ListingEntry } from '../schema.ts';
import { isShiftOf, isTelling, shapeOf } from './bits.ts';
import type { Memory } from './memory.ts';

/** Up to 32 bits that one step wrote. */
export interface Word {
  value: number;
  /** -1 if it was there at the entry, or was pieced together from memory. */
  step: number;
  /** It equals no other word by accident. */
  telling: boolean;
  /** As `shapeOf` gives, if it is telling. */
  shape: number;
  /** It depends on the bytes of an argument. */
  data: boolean;
  /** A copy has the value of its first source. So has a turn, but rotated or in the other byte order. */
  made: 'given' | 'copied' | 'turned' | 'computed';
  sources: Word[];
  /** The first few words that were made from it. */
  readers: Word[];
  /** Where the step put it. */
  home?: Value;
}

/** A register, or bytes of memory, as one step read or wrote them. */
export interface Value {
  /** Indexes in the recording's registers, least significant first. None for memory. */
  registers: number[];
  address?: number;
  bytes: number;
  flag: boolean;
  words: Word[];
}

/** One executed instruction, or one statement of wasm's C. */
export interface Move {
  step: number;
  /** Index in the listing. */
  instruction: number;
  entry: ListingEntry;
  inputs: Value[];
  outputs: Value[];
  branches: boolean;
}

export function createWord(value: number, step: number, memory: Memory): Word {
  const telling = isTelling(value) && !isFiller(value) && !memory.isPointer(value);
  const shape = telling ? shapeOf(value) : value;
  return { value, step, telling, shape, data: false, made: 'given', sources: [], readers: [], home: undefined };
}

export const inMemory = ({ address }: Value): boolean => address !== undefined;
export const holdsData = ({ words }: Value): boolean => words.some(({ data }) => data);
export const numbersOf = ({ words }: Value): number[] => words.map(({ value }) => value);

export const isHandWritten = ({ entry }: Move): boolean => /\.(s|inc)$/i.test(entry.source[0]?.file ?? '');
/** A branch that could go either way. */
export const decides = ({ branches, inputs, entry }: Move): boolean =>
  branches && inputs.length > 0 && !/^(ret|bx|pop|ldm)/.test(entry.text);
export const readBy = ({ inputs }: Move): Word[] => inputs.flatMap(({ words }) => words);
export const writtenBy = ({ outputs }: Move): Word[] => outputs.flatMap(({ words }) => words);

export const isShifted = ({ value, sources }: Word): boolean =>
  sources.some((source) => isShiftOf(value, source.value));

/** The sources that came from the input, less flags. */
export const dataSources = ({ sources }: Word): Word[] => sources.filter(({ data, home }) => data && !home?.flag);

/** The 64-bit word that it is half of, low half first. */
export function longOf(word: Word): [number, number] | undefined {
  const words = word.home?.words ?? [];
  const low = words.indexOf(word) & ~1;
  return words[low + 1] && words[low] ? [words[low].value, words[low + 1].value] : undefined;
}
