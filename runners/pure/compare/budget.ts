import type { Recorded } from './flow.ts';

/** A unit takes about 600 bytes in the graphs of two runs, which must fit a worker's heap. */
const mostUnits = 1_000_000;

/** Each word that a step writes is kept, with a link to each word that the step reads. */
const unitsOf = (bytesRead: number, bytesWritten: number): number => 2 + (bytesWritten / 4) * (1 + bytesRead / 160);

function affordableSteps({ recording: { steps, operands, registers, accesses } }: Recorded): number {
  const bytesOf = (list: number[]): number => list.reduce((sum, at) => sum + Math.max(registers[at].bytes, 4), 0);
  let [units, access] = [0, 0];
  const over = steps.instruction.findIndex((instruction, step) => {
    let [read, written] = [bytesOf(operands[instruction].reads), bytesOf(operands[instruction].writes)];
    for (; accesses.step[access] === step; access++) {
      if (accesses.stored[access]) written += accesses.bytes[access];
      else read += accesses.bytes[access];
    }
    units += unitsOf(read, written);
    return units > mostUnits;
  });
  return over < 0 ? Infinity : over;
}

/** The runs, all cut at one step if any of them writes too many words to be compared whole. */
export function withinBudget(...runs: Recorded[]): Recorded[] {
  const most = Math.min(...runs.map(affordableSteps));
  return runs.map((run) => {
    const { steps } = run.recording;
    if (steps.instruction.length <= most) return run;
    const start = { ...steps, instruction: steps.instruction.slice(0, most) };
    return { ...run, recording: { ...run.recording, steps: start, truncated: true } };
  });
}
