import type { ComponentChildren, VNode } from 'preact';
import type { PublishedFigure } from '../../../native/manifest.ts';
import { describeAccuracy } from '../../../runners/accuracy/index.ts';
import { findCore } from '../../../runners/pure/index.ts';
import { cyclesAt, kernel, measured } from '../figures/index.ts';
import { formatExact, formatNumber } from '../kit/index.ts';

export function describeModel(core: string): string {
  return `${findCore(core).title} model (${describeAccuracy(core)})`;
}

/** Any number that comes from a core's model: marked as an estimate, and linked to that model's error. */
export function Estimate({ core, children }: { core: string; children: ComponentChildren }): VNode {
  return (
    <a class="estimate" href={`/accuracy/#${core}`} title={`Estimated by the ${describeModel(core)}`}>
      ≈{children}
    </a>
  );
}

/** Cycles per byte; or cycles for one call, given a length or a kernel that takes only one. */
function cost(id: string, length = kernel(id).messageBytes): number {
  return length === undefined ? measured(id).cyclesPerByte : cyclesAt(id, length);
}

interface CyclesProps {
  of: string;
  /** The whole call for messages of this many bytes. */
  at?: number;
  /** The cost of this many bytes of a long message, such as a block. 1 forces cycles per byte. */
  per?: number;
  digits?: number;
}

/** The number alone; the sentence supplies the unit. */
export function Cycles({ of, at, per, digits }: CyclesProps): VNode {
  const value = per ? per * measured(of).cyclesPerByte : cost(of, at);
  return (
    <Estimate core={kernel(of).target}>
      {formatNumber(value, digits ?? (per || !at ? (value < 1000 ? 2 : 0) : 0))}
    </Estimate>
  );
}

/** How many times as fast `of` is as `over`, byte for byte. */
export function Speedup({
  of,
  over,
  at,
  digits = 1,
}: {
  of: string;
  over: string;
  at?: number;
  digits?: number;
}): VNode {
  const perByte = (id: string) => (at ? cyclesAt(id, at) / kernel(id).lanes : measured(id).cyclesPerByte);
  return <Estimate core={kernel(of).target}>{formatNumber(perByte(over) / perByte(of), digits)}</Estimate>;
}

/** Bytes of code and constants. It is exact, so it is plain text. */
export function CodeSize({ of }: { of: string }): VNode {
  return <>{formatExact(measured(of).codeBytes)}</>;
}

export function publishedFor(id: string): PublishedFigure[] {
  const { published = [], target } = kernel(id);
  return published.filter((figure) => figure.target === target);
}

/** A figure from the kernel's manifest: the first for its core, or the first whose source contains `by`. */
export function Published({ of, by = '' }: { of: string; by?: string }): VNode {
  const figure = publishedFor(of).find(({ source }) => source.includes(by));
  if (!figure) throw new Error(`The manifest of ${of} has no published figure${by && ` by "${by}"`}.`);
  return (
    <span class="published" title={`Published. ${figure.source}`}>
      {formatExact(figure.value)}
    </span>
  );
}
