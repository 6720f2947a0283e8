import type { Instruction } from '../isa/instruction.ts';

/** One executed instruction. A walk reuses one object, so copy what you keep. */
export interface Step {
  /** Place in the trace, from 0. */
  index: number;
  instruction: Instruction;
  /** Address of the instruction executed next; -1 after the last. */
  next: number;
  /** The range that it loaded; no bytes if none, as when its condition failed. */
  loadAddress: number;
  loadBytes: number;
  /** The address and size of each piece in turn, if that range has gaps, as with x86's `cmps`. */
  loadPieces?: number[];
  storeAddress: number;
  storeBytes: number;
  /** The same for a store with gaps, as one under a mask. */
  storePieces?: number[];
  /** How much work its operands made, where the board reports that, as for a division; otherwise 0. */
  work: number;
}

/** A step that has touched no memory yet. Every field is set, so that all steps have one shape in V8. */
export const newStep = (index: number, instruction: Instruction): Step => ({
  index,
  instruction,
  next: -1,
  loadAddress: 0,
  loadBytes: 0,
  loadPieces: undefined,
  storeAddress: 0,
  storeBytes: 0,
  storePieces: undefined,
  work: 0,
});

/** Is shown each step once, in order, and then says what it found. */
export interface Observer<Found> {
  observe(step: Step): void;
  found(): Found;
}

/** Calls `visit` for each executed instruction in order. It can be walked any number of times. */
export type Walk = (visit: (step: Step) => void) => void;
