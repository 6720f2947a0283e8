import type { Exit } from '../boards/board.ts';
import type { Diagnostic, Recording } from '../schema.ts';
import type { Trace } from './trace.ts';

/** Why control came back. After any but `ready`, the machine is gone. */
export type Stop = 'ready' | 'too-long' | 'ran-off' | 'waiting' | 'faulted' | 'out-of-time';

export interface Printed {
  text: string;
  /** More was written than the buffer holds. */
  cut: boolean;
}

export const cutWarning: Diagnostic = { kind: 'warning', message: 'Only the start of what was printed is kept.' };

/** What the emulator gave back from one call. */
export interface Execution {
  stop: Stop;
  returned: boolean;
  exit: Exit;
  /** As the harness found them afterwards. */
  registers: bigint[];
  buffers: Uint8Array[];
  trace: Trace;
  instructionLimit?: number;
  printed?: Printed;
  log?: RegisterLog;
}

/** The values in a window of steps. */
export interface RegisterLog {
  first: number;
  /** It holds no more steps than this. */
  steps: number;
  /** The registers before its first step. */
  initial: bigint[];
  /** The byte then, in hex, at an address to which an earlier step has stored. */
  earlier(address: number): string;
  changes: Recording['changes'];
  /** By step: the bytes that it stored, in hex, piece by piece. */
  stores: Map<number, { address: number; hex: string }[]>;
}
