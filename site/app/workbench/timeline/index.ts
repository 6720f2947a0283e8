export { describeLine, linesOf, lineText, Names } from '../../../../runners/pure/index.ts';
export { type Course, entryAt } from './course.ts';
export { firstReached } from './history.ts';
export {
  callerOf,
  clampStep,
  type Direction,
  onLines,
  runTo,
  sameLine,
  stepOut,
  stepOver,
  stepToEnd,
} from './navigation.ts';
export { formatLane, laneBytes, type Shown } from './registers.ts';
export { createStepper, inWindow, type Stepper } from './stepper.ts';
export {
  type Access,
  type Area,
  accessesAt,
  buildTimeline,
  entryStep,
  loadedAt,
  memoryAt,
  registerAt,
  type Timeline,
  unpack,
  withValues,
} from './timeline.ts';
export { describeStepWait, describeWait } from './waits.ts';
