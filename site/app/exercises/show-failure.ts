import type { Check } from '../../../runners/grading/index.ts';
import type { WorkbenchHandle } from '../workbench/index.ts';

/** Puts a failing input into a workbench, and stops at the instruction to blame. `sameCode`: it holds what was graded. */
export function showFailure(workbench: WorkbenchHandle, check: Check, sameCode: boolean): void {
  const { entry, args, mismatch, firstWrong, diagnostics = [] } = check;
  if (firstWrong && sameCode) {
    if (entry) workbench.call(entry, firstWrong.args);
    workbench.showFirstWrong(firstWrong);
    return;
  }
  const [{ file, line, step } = {}] = diagnostics;
  if (entry && args) workbench.call(entry, args);
  if (file && line) workbench.reveal(file, line);
  if (!args) return;
  workbench.showInput(args, step);
  if (mismatch) workbench.showLastStore(mismatch.buffer, mismatch.byte);
}
