import { type MemoryRegion, ramBytes } from '../boards/memory-map.ts';
import type { Instruction } from '../isa/instruction.ts';
import { newStep, type Step, type Walk } from './step.ts';

// host/qemu/plugin.c writes one word for each instruction or access.
const storeBit = 1 << 30;
const offsetMask = ramBytes - 1;
/** A place after this one is no access, but an amount of work. */
const nowhere = ramBytes - 64;
const regionBits = 20;
const tailWords = 1 << 17;

export interface Trace {
  instructions: number;
  /** They turn an access's place in the emulator's file back into its address. */
  regions: readonly MemoryRegion[];
  /** All the words or the last ones, in order, a bounded piece at a time. A piece is valid until the next is asked for. */
  chunks(lastWords?: number): Iterable<Int32Array>;
}

/** The addresses of the last instructions executed, newest first. */
export function traceTail(trace: Trace, most: number): number[] {
  const addresses: number[] = [];
  for (const chunk of trace.chunks(tailWords)) for (const word of chunk) if (word >= 0) addresses.push(word);
  return addresses.slice(-most).reverse();
}

/** For each MiB of the file, what to add to a place in it to get an address. */
function addressShifts(regions: readonly MemoryRegion[]): Int32Array {
  const shifts = new Int32Array(ramBytes >> regionBits);
  for (const { start, end, offset } of regions)
    shifts.fill(start - offset, offset >> regionBits, ((offset + end - start - 1) >> regionBits) + 1);
  return shifts;
}

/** The pieces of a range after one more access, or nothing while the range has no gap. */
function withPiece(pieces: number[] | undefined, address: number, bytes: number, start: number, end: number) {
  if (!pieces && start <= address + bytes && end >= address) return undefined;
  const all = pieces ?? [address, bytes];
  all.push(start, end - start);
  return all;
}

function addAccess(step: Step, word: number, shifts: Int32Array): void {
  const offset = word & offsetMask;
  const start = offset + shifts[offset >> regionBits];
  const end = start + ((word >> 24) & 63) + 1;
  if (offset > nowhere) step.work = offset - nowhere;
  else if (word & storeBit) {
    if (step.storeBytes) step.storePieces = withPiece(step.storePieces, step.storeAddress, step.storeBytes, start, end);
    const low = step.storeBytes ? Math.min(step.storeAddress, start) : start;
    step.storeBytes = (step.storeBytes ? Math.max(step.storeAddress + step.storeBytes, end) : end) - low;
    step.storeAddress = low;
  } else {
    if (step.loadBytes) step.loadPieces = withPiece(step.loadPieces, step.loadAddress, step.loadBytes, start, end);
    const low = step.loadBytes ? Math.min(step.loadAddress, start) : start;
    step.loadBytes = (step.loadBytes ? Math.max(step.loadAddress + step.loadBytes, end) : end) - low;
    step.loadAddress = low;
  }
}

/** Walks up to instruction `most`. A window of a longer trace starts at instruction `first`. */
export function walkTrace(
  trace: Trace,
  instructionAt: (address: number) => Instruction,
  most = trace.instructions,
  first = 0,
): Walk {
  const shifts = addressShifts(trace.regions);
  return (visit) => {
    let step: Step | undefined;
    for (const chunk of trace.chunks()) {
      for (let at = 0; at < chunk.length; at++) {
        const word = chunk[at];
        if (word < 0) {
          if (step) addAccess(step, word, shifts);
        } else if (step) {
          step.next = word;
          visit(step);
          if (++step.index === most) return;
          step.instruction = instructionAt(word);
          step.loadBytes = step.storeBytes = step.work = 0;
          step.loadPieces = step.storePieces = undefined;
        } else {
          step = newStep(first, instructionAt(word));
        }
      }
    }
    if (!step) return;
    step.next = -1;
    visit(step);
  };
}
