import type { SourceFile } from '../../../../runners/pure/index.ts';
import { definedAliases, Names } from '../../../../runners/pure/index.ts';
import type { Language } from '../languages/index.ts';
import { passEnds } from './passes.ts';
import { RegisterFile } from './registers.ts';
import type { Timeline } from './timeline.ts';

/** A timeline with what the views derive from it once. */
export interface Stepper {
  timeline: Timeline;
  files: SourceFile[];
  language: Language;
  names: Names;
  registers: RegisterFile;
  /** The steps that end one. A long run has millions, so they are looked for only when asked for. */
  passes(): number[];
  /** The lane width to show until the reader chooses one. */
  laneBits: number;
}

/** 64 for a kernel that mostly adds and shifts 64-bit lanes, as SHA-512 and Keccak do. */
function usualLaneBits({ listing }: Timeline, { onLanesOf, laneBits }: Language): number {
  if (!onLanesOf) return laneBits;
  const executed = (pattern: RegExp) =>
    listing.reduce((sum, { text, count }) => sum + (pattern.test(text) ? count : 0), 0);
  return executed(onLanesOf(64)) > executed(onLanesOf(32)) ? 64 : laneBits;
}

export function createStepper(timeline: Timeline, files: SourceFile[], language: Language): Stepper {
  const names = new Names([...definedAliases(files, language), ...timeline.aliases], files, language);
  const registers = new RegisterFile(timeline, names, language);
  let ends: number[] | undefined;
  const passes = () => (ends ??= passEnds(timeline, files));
  return { timeline, files, language, names, registers, passes, laneBits: usualLaneBits(timeline, language) };
}

/** The stepper for another window of the same run. */
export function inWindow(stepper: Stepper, timeline: Timeline): Stepper {
  if (timeline === stepper.timeline) return stepper;
  return { ...stepper, timeline, registers: new RegisterFile(timeline, stepper.names, stepper.language) };
}
