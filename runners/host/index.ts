export { buildProgram, type ProgramSource } from './build/build.ts';
export { includesIn, placesOf, SourceTree } from './build/includes.ts';
export { includeFolder, writeJobFile } from './build/job-files.ts';
export { BuildFailure, toolDiagnostics, toolWarnings } from './build/messages.ts';
export { enforceRestrictions, type Restrictions } from './build/settings.ts';
export { tidyText } from './build/tidy.ts';
export { stoppable } from './confine/parent.ts';
export {
  type Budget,
  createJobFolder,
  hasLandlock,
  inJobFolder,
  landlockAdvice,
  noLandlock,
  removeJobFolder,
  runTool,
  sweepJobFolders,
} from './confine/tool.ts';
export { decidingSources, sourcesVersion } from './deciding-sources.ts';
export { diskFull, MachineFault, toolCrashed } from './machine-fault.ts';
export { builtPath, packagePath } from './paths.ts';
export { checkEmulator } from './qemu/emulator.ts';
export { run } from './run.ts';
export { runsInPlaceOf, schedule } from './schedule.ts';
export { type CallEntry, type SessionRequest, withSession } from './session.ts';
export { measure } from './stopwatch/measure.ts';
export { study } from './study.ts';
