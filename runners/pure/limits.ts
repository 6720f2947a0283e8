const KiB = 1024;
const MiB = 1024 * KiB;

/** Every limit on a job. */
export const limits = {
  files: 500,
  /** A file's name with its folders. */
  nameBytes: 240,
  /** Include folders, and again defines. */
  buildOptions: 64,
  sourceBytes: 4 * MiB,
  /** All sources after the preprocessor or compiler. */
  expandedBytes: 16 * MiB,
  arguments: 16,
  /** All pointer arguments together. */
  bufferBytes: 256 * KiB,
  codeBytes: 1 * MiB,
  dataBytes: 1 * MiB,
  /** On a server and in grading: what one source's repeats and macros make. The ATmega128 holds that many instructions. */
  repeatedInstructions: 65_536,
  repeatedLines: 500_000,
  macroCalls: 100_000,
  /** And the assembler's memory and output there, which end an argument or a `.space` that runs away. */
  assemblerMemoryBytes: 256 * MiB,
  assemblerFileBytes: 16 * MiB,
  /** The code in a listing from the server, beyond what the length of its sources explains. */
  listedBytes: 256 * KiB,
  constructors: 64,
  instructions: 25_000_000,
  /** The largest budget that an exercise can give one call. Such a trace is read as it is made, and not kept. */
  longInstructions: 500_000_000,
  /** The models count in 32 bits. */
  longCycles: 1_800_000_000,
  /** The steps in one recording, and those that can be stepped in a run that was stopped at its limit. */
  recordedSteps: 200_000,
  /** Of such a run, those in a recording that names no window. */
  stoppedSteps: 10_000,
  /** How often, in the steps that can be stepped, a branch may go another way than it last did. */
  routeTurns: 2_000_000,
  /** The same for the part of a run on which the scheduler times its orders. */
  scheduledSteps: 100_000,
  /** The search that one request over HTTP can ask for. */
  scheduleSeconds: 60,
  /** In one source with `.var`, and what it may unfold to: instructions and labels, and statements of any kind. */
  variables: 2000,
  variableInstructions: 10_000,
  variableStatements: 50_000,
  diagnostics: 50,
  /** Processor time for all the tools of a build together. */
  buildSeconds: 3,
  /** More of it if there is C, and for each further source, up to `longestBuildSeconds`. */
  compilerSeconds: 7,
  sourceSeconds: 2,
  longestBuildSeconds: 30,
  /** The same for the two builds of a wasm module, and again for counting its calls. */
  wasmSeconds: 10,
  /** Processor time for the emulator, over all the calls of a job. */
  emulatorSeconds: 30,
  /** Processor time for all the calls that `cpb measure` makes. */
  measureSeconds: 10,
  toolMemoryBytes: 512 * MiB,
  toolFileBytes: 64 * MiB,
  toolOutputBytes: 32 * MiB,
  /** A result as JSON. */
  resultBytes: 96 * MiB,
  /** The process that analyses a trace. */
  workerHeapBytes: 1024 * MiB,
  /** By the clock, from a job's start. Only a fault of ours reaches it. */
  jobSeconds: 180,
  /** The same for a grading with a large budget, and the processor time of its emulator. */
  longJobSeconds: 3600,
  longEmulatorSeconds: 900,
} as const;
