import type { Kernel } from '../../../native/manifest.ts';

/** The `many` cases run for a hash that has a kernel of several lanes. An `extra` case is shown only by `--all`. */
export const cases: Record<string, { length: number; count: number; extra?: boolean }> = {
  '64B': { length: 64, count: 1 },
  '4KiB': { length: 4096, count: 1 },
  '1MiB': { length: 1 << 20, count: 1 },
  many32: { length: 32, count: 1024 },
  many64: { length: 64, count: 1024 },
  many4KiB: { length: 4096, count: 16, extra: true },
};

export interface Measurement {
  algorithm: string;
  case: string;
  /** A kernel's id, or a library. */
  name: string;
  kind: 'constant-time' | 'variable-time' | 'peer' | 'hardware';
  mbPerSecond: number;
}

/** The work of one page. Each algorithm gets its own, so that what the engine learnt from one does not slow the next. */
export interface Job {
  kernels: Kernel[];
  cases: string[];
  /** Adds the kernels that are not constant-time, and WebCrypto. */
  all: boolean;
  /** Kernels that an earlier launch found slower than another of ours. They are checked, but not timed again. */
  beaten: Measurement[];
  samples?: number;
}

export type Report = { measurements: Measurement[] } | { error: string };
