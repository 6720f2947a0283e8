import { coreAccuracy, leastMargin } from '../runners/accuracy/index.ts';
import type { Kernel, PublishedFigure } from './manifest.ts';

export type Outcome = 'win' | 'tie' | 'loss' | 'none';

/** `estimated` is the published code's own speed on our model, where we could run it. */
export interface Rival {
  value: number;
  kind: string;
  estimated?: number;
}

export function rivalOf(figure: PublishedFigure): Rival {
  const estimated = coreAccuracy(figure.target).rows.find(({ name }) => name === figure.theirCode)?.estimated;
  if (figure.theirCode && !estimated)
    throw new Error(`A manifest's theirCode, "${figure.theirCode}", is no known row.`);
  return { ...figure, estimated };
}

/** A fraction, or undefined for an unvalidated model. */
export function marginOf(core: string): number | undefined {
  const { exactAgainst, margin } = coreAccuracy(core);
  return exactAgainst ? 0 : margin;
}

/** Our estimate against a published figure. `gap` is a fraction, and negative where ours is faster. */
export function judge(ours: number, rival: Rival, margin?: number): { gap: number; outcome: Outcome } {
  const gap = ours / (rival.estimated ?? rival.value) - 1;
  if (rival.kind === 'bound') return { gap, outcome: 'none' };
  if (Math.abs(gap) <= (rival.estimated ? leastMargin : (margin ?? -1))) return { gap, outcome: 'tie' };
  if (margin === undefined) return { gap, outcome: 'none' };
  return { gap, outcome: gap < 0 ? 'win' : 'loss' };
}

export interface Contest {
  kernel: Kernel;
  figure: PublishedFigure;
  /** Of the call that the figure is for. Without it, the figure is in cycles per byte. */
  messageBytes?: number;
}

/** The fastest measured figure that a kernel's manifest cites for its core. */
export function contestOf(kernel: Kernel): Contest | undefined {
  return (kernel.published ?? [])
    .filter(({ target, kind }) => target === kernel.target && kind === 'measured')
    .map((figure) => ({
      kernel,
      figure,
      messageBytes: figure.unit === 'cycles' ? (figure.messageBytes ?? kernel.messageBytes) : undefined,
    }))
    .filter(({ figure, messageBytes }) => figure.unit === 'cycles/byte' || messageBytes)
    .sort((a, b) => a.figure.value - b.figure.value)[0];
}

/**
 * For each algorithm and core, the fastest published figure and our fastest kernel that cites it. Constant-time code
 * has its own record, and so has each length of call.
 */
export function records<T extends Contest & { ours: number }>(contests: T[]): T[] {
  const classOf = ({ kernel, messageBytes }: T) =>
    [kernel.algorithm.id, kernel.target, kernel.constantTime, messageBytes].join();
  const ranked = contests.toSorted((a, b) => a.figure.value - b.figure.value || a.ours - b.ours);
  return contests.filter((contest) => contest === ranked.find((other) => classOf(other) === classOf(contest)));
}
