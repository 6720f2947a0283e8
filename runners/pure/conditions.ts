import type { StepWindow } from './schema.ts';

/** What a call finds besides its arguments. A real caller promises none of the clean start that is the default. */
export interface CallConditions {
  /** The stack holds noise, and the registers that carry nothing hold other values than usual. */
  noise?: boolean;
  /** The program's own data is as the call before left it. */
  again?: boolean;
  /** Another limit than the usual one. Only a `long` session can have a higher one. */
  instructions?: number;
  /** The steps whose values are recorded. */
  window?: StepWindow;
}

/** How far down a stack the noise reaches. */
export const stackNoiseBytes = 16 * 1024;

let pattern = new Uint8Array();

/** Always the same bytes, none of them zero. Do not change them. */
export function noise(length: number): Uint8Array {
  if (length > pattern.length)
    pattern = new Uint8Array(length).map((_, at) => 1 + ((Math.imul(at + 1, 0x9e37_79b1) >>> 8) % 255));
  return pattern.subarray(0, length);
}
