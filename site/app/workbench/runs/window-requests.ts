import { limits, type RunRequest, type StepWindow } from '../../../../runners/pure/index.ts';
import type { Program } from '../../../program.ts';

const [leastMargin, mostMargin] = [1024, 8192];

/** Each window costs a whole run, and a recorded step as much as a hundred others. So a long run has larger windows. */
export const marginFor = (steps: number): number =>
  Math.min(Math.max(2 ** Math.round(Math.log2(steps / 400)), leastMargin), mostMargin);

/**
 * The window that has `step` at least `margin` steps from each edge, other than the run's start. Windows overlap by
 * half, so that going to and fro over an edge loads nothing, and they lie on a grid, so that the server's cache has them.
 */
export function windowAround(step: number, margin = leastMargin): StepWindow {
  const first = 2 * margin * Math.floor(Math.max(step - margin, 0) / (2 * margin));
  return { first, steps: 4 * margin };
}

/** What the page sends when the reader starts to step, or edits while at `step`. It gives the listing too. */
export function firstWindowRequest(program: Program, step = 0): RunRequest {
  return { ...program, detail: 'recording', window: windowAround(Math.min(step, limits.instructions)) };
}
