export { analyse, type Detail } from './analysis/analyse.ts';
export { CallTree, withCount } from './analysis/call-tree.ts';
export { inLinkOrder, withoutComments } from './analysis/link-order.ts';
export { followLongCall } from './analysis/long-call.ts';
export { decodeText, type SequenceStep, type SequenceTiming, timeSequence } from './analysis/sequence.ts';
export { argumentSyntax, isBuffer, parseArguments, parseHex } from './arguments.ts';
export { bindArguments, type Callee, returnedBy, WrongArguments } from './binding.ts';
export type { Board, Exit } from './boards/board.ts';
export { linkedAddress, ramBytes, ramOffset, tracedAddress } from './boards/memory-map.ts';
export { shortenChain } from './checks/chain.ts';
export { findMarks, withoutMarks } from './checks/secret-marks.ts';
export { libraryExits } from './checks/unrunnable.ts';
export { swapBytes } from './compare/bits.ts';
export {
  type Attempt,
  firstWrongAgainstReference,
  firstWrongAgainstVersion,
  isRecorded,
} from './compare/first-wrong.ts';
export { type Dialect, Flow, type Recorded } from './compare/flow.ts';
export { inputsToCompare, outputsDiffer } from './compare/inputs.ts';
export { type Arithmetic, arithmeticOperators, type ReferenceRun } from './compare/reference.ts';
export { type CallConditions, noise, stackNoiseBytes } from './conditions.ts';
export { arm1136 } from './cores/arm1136.ts';
export type { Core } from './cores/core.ts';
export { cache, cortexA8 } from './cores/cortex-a8.ts';
export { cores, findCore } from './cores/index.ts';
export { permutes as aarch64Permutes } from './isa/aarch64/permutes.ts';
export type { Assembly } from './isa/assembly.ts';
export type { Instruction } from './isa/instruction.ts';
export type { Isa, Register, Toolchain } from './isa/isa.ts';
export type { Vector } from './isa/moves.ts';
export { type Origin, type Permutation, permutationOf } from './isa/permutation.ts';
export { wasmAssembly } from './isa/wasm/assembly.ts';
export { turnedRegisters, Windows } from './isa/windows.ts';
export { type Layout, layOut } from './layout.ts';
export { limits } from './limits.ts';
export { definedAliases, Names, namesInListing } from './names/names.ts';
export { describeLine, linesOf, lineText } from './names/source-lines.ts';
export type { CodeLine } from './program/code.ts';
export { Code } from './program/code.ts';
export { type DebugEntries, type DebugEntry, debugName, typeChain } from './program/debug-entries.ts';
export { type BuildOptions, checkFiles, type InputFile, languageOf, preprocessorFlags } from './program/files.ts';
export {
  type Elf,
  type ElfSymbol,
  type ForeignCode,
  isUserSymbol,
  type MissingUse,
  type Program,
  type Section,
} from './program/program.ts';
export { Signature, signatureOf, type ValueType } from './program/signature.ts';
export { decodeBytes, decodeSource, encodeSource } from './program/source-bytes.ts';
export { refusal } from './refusal.ts';
export * from './schedule/index.ts';
export {
  type Cause,
  causes,
  Diagnostic,
  details,
  FirstWrong,
  ListingEntry,
  Location,
  OneOf,
  optimisationLevels,
  ProfileEntry,
  Recording,
  Region,
  RunRequest,
  RunResult,
  SourceFile,
  StepWindow,
  Wait,
} from './schema.ts';
export { Cache } from './timing/cache.ts';
export {
  bottleneckOf,
  causeTitles,
  describeFreeRegisters,
  diagnose,
  hottestRegion,
  mainLoop,
} from './timing/diagnosis.ts';
export { cutWarning, type Execution, type Printed, type RegisterLog, type Stop } from './trace/execution.ts';
export { followRoute, RouteWriter } from './trace/route.ts';
export type { Step } from './trace/step.ts';
export { type Trace, traceTail, walkTrace } from './trace/trace.ts';
export { UsageError } from './usage-error.ts';
export * from './variables/index.ts';
