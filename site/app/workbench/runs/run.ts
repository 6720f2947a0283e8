import type { RunResult } from '../../../../runners/pure/index.ts';
import type { Program } from '../../../program.ts';
import type { PostOptions } from '../../api/index.ts';
import type { Timelines } from './timelines.ts';

export interface Run {
  program: Program;
  result: RunResult;
  /** Left out unless the run was recorded. */
  timelines?: Timelines;
}

/** Records the run around `step`. It may record with no step too, if that costs nothing more. */
export type Execute = (program: Program, step: number | undefined, options: PostOptions) => Promise<Run>;

/** Wasm's cycles are only a rough estimate, so there the count is of instructions. */
export const countOf = ({ program, result }: Run): number =>
  program.core === 'wasm' ? result.instructions : result.cycles;

/** Only then does a difference between two counts come from the code. */
export const sameCall = (a: Program, b: Program): boolean =>
  a.core === b.core && a.entry === b.entry && a.count === b.count && a.args.join() === b.args.join();
