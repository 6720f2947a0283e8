import { concatBytes } from '@noble/hashes/utils.js';
import type { ListingEntry, Names } from '../../../../runners/pure/index.ts';
import type { Language } from '../languages/index.ts';
import { entryAt } from './course.ts';
import { registerAt, type Timeline, type Value } from './timeline.ts';

/** A register as it is shown: one recorded register, or several end to end. */
export interface Shown {
  name: string;
  /** Indexes in the timeline's `registers`, least significant first. */
  parts: number[];
}

export interface Lane extends Omit<Value, 'bytes'> {
  text: string;
  /** Where it starts in the register. */
  offset: number;
}

/** Finds registers by name, and chooses which to show. */
export class RegisterFile {
  private readonly index: Map<string, number>;
  /** By scope: those that some executed instruction reads or writes. */
  private readonly touched = new Map<string, Set<number>>();
  /** Aliases that some executed instruction uses; a shared include may define many more. */
  private readonly spoken = new Set<string>();

  constructor(
    private readonly timeline: Timeline,
    private readonly names: Names,
    private readonly language: Language,
  ) {
    this.index = new Map(timeline.registers.map(({ name }, at) => [name, at]));
    timeline.listing.forEach((entry, at) => {
      if (entry.count === 0) return;
      const { reads, writes } = timeline.operands[at];
      const touched = this.touched.get(this.scope(entry)) ?? new Set();
      this.touched.set(this.scope(entry), touched);
      for (const register of [...reads, ...writes])
        if (!language.unrecorded?.includes(timeline.registers[register].name)) touched.add(register);
      for (const name of names.usedBy(entry).values()) this.spoken.add(name);
    });
  }

  find(written: string): Shown | undefined {
    const name = this.index.has(written) ? written : this.names.recorded(written);
    const parts = (this.language.wide?.[name] ?? [name]).flatMap((part) => this.index.get(part) ?? []);
    return parts.length > 0 ? { name, parts } : undefined;
  }

  /** Joins the parts of each wide register that is all there, unless `apart` says so. */
  group(registers: Iterable<number>, apart: (wide: string, parts: readonly string[]) => boolean): Shown[] {
    const left = new Set(registers);
    const wides = Object.entries(this.language.wide ?? {});
    const shown: Shown[] = [];
    for (const register of left) {
      const { name } = this.timeline.registers[register];
      const wide = wides.find(([, parts]) => parts.includes(name));
      const whole = wide && !apart(...wide) ? this.find(wide[0]) : undefined;
      const joined = whole?.parts.every((part) => left.has(part)) ? whole : { name, parts: [register] };
      for (const part of joined.parts) left.delete(part);
      shown.push(joined);
    }
    return shown;
  }

  /** The registers worth showing at a step, each with its alias if it has one. */
  at(step: number): (Shown & { alias?: string })[] {
    const entry = entryAt(this.timeline, Math.max(step, 0));
    if (!entry) return [];
    const inForce = this.names.inForce(entry);
    const all = [...(this.touched.get(this.scope(entry)) ?? [])].sort((a, b) => a - b);

    const used = this.names.usedBy(entry);
    const aliasOf = (name: string) =>
      this.language.variables
        ? this.names.register(entry, name)
        : (used.get(name) ?? inForce.get(name)?.find((alias) => this.spoken.has(alias)));
    const namedInParts = (wide: string, parts: readonly string[]) => !aliasOf(wide) && parts.some(aliasOf);
    return this.group(all, namedInParts).map((shown) => ({ ...shown, alias: aliasOf(shown.name) }));
  }

  isVector({ parts: [part] }: Shown): boolean {
    const { name, bytes } = this.timeline.registers[part];
    return bytes >= 16 || Object.values(this.language.wide ?? {}).some((parts) => parts.includes(name));
  }

  private scope(entry: ListingEntry): string {
    return this.language.variables ? entry.function : '';
  }

  bytes({ parts }: Shown, step: number): Uint8Array {
    return concatBytes(...parts.map((part) => registerAt(this.timeline, part, step).bytes));
  }

  /** Lane 0 first. A lane never spans two parts, so each has one maker. */
  lanes({ parts }: Shown, step: number, laneBits: number): Lane[] {
    let start = 0;
    return parts.flatMap((part) => {
      const { bytes, ...origin } = registerAt(this.timeline, part, step);
      const size = Math.min(laneBytes(laneBits, this.language), bytes.length);
      const lanes = Array.from({ length: Math.ceil(bytes.length / size) }, (_, lane) => ({
        ...origin,
        offset: start + lane * size,
        text: formatLane(bytes.subarray(lane * size, (lane + 1) * size), laneBits),
      }));
      start += bytes.length;
      return this.language.highFirst ? lanes.reverse() : lanes;
    });
  }
}

/** Bits are shown a word at a time, so that a rotation can be followed. */
export const laneBytes = (laneBits: number, language: Language): number =>
  (laneBits === 1 ? language.laneBits : laneBits) / 8;

/** Most significant digit first, from bytes that are least significant first. */
export function formatLane(bytes: ArrayLike<number>, laneBits: number): string {
  const [radix, digits, gap] = laneBits === 1 ? [2, 8, ' '] : [16, 2, ''];
  return Array.from(bytes, (byte) => byte.toString(radix).padStart(digits, '0'))
    .reverse()
    .join(gap);
}
