export { timingOf } from './editor/index.ts';
export { FullPage } from './FullPage.tsx';
export { LaneDiagram } from './lanes/index.ts';
export {
  directives,
  type HighlightedLine,
  highlightLines,
  type Language,
  languageOf,
  languages,
  syntaxOf,
} from './languages/index.ts';
export type { Costs } from './listing.ts';
export { loadListing } from './load-listing.ts';
export { loadWorkbench } from './preload.ts';
export { coreTargets, type Run, type Target, targetOf } from './runs/index.ts';
export type { Examiner, OpenOptions, WorkbenchHandle, WorkbenchProps } from './session/index.ts';
export {
  claimClassCopies,
  classDraftKey,
  decodeFragment,
  encodeFragment,
  isShareFragment,
  ownProgramQuery,
  returnClassCopies,
  Snapshot,
  sealClassDrafts,
} from './storage/index.ts';
export { buildTimeline, createStepper, describeStepWait, Names, type Timeline } from './timeline/index.ts';
export { NotOpened, Workbench } from './Workbench.tsx';
