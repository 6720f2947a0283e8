import { type Static, type TLiteral, type TUnion, Type } from '@sinclair/typebox';
import { argumentSyntax } from './arguments.ts';
import { limits } from './limits.ts';

/** A string out of a fixed list. */
export function OneOf<const T extends readonly string[]>(
  values: T,
  description?: string,
): TUnion<TLiteral<T[number]>[]> {
  return Type.Union(
    values.map((value) => Type.Literal(value)),
    description ? { description } : {},
  ) as TUnion<TLiteral<T[number]>[]>;
}

const Count = (description: string) => Type.Integer({ description });
const Column = (description: string) => Type.Array(Type.Integer(), { description });

export const SourceFile = Type.Object({
  name: Type.String({
    maxLength: limits.nameBytes,
    description: 'A path such as src/f.S. Files that end in .S, .s or .c are built, and any file can be included',
  }),
  text: Type.String({ maxLength: limits.sourceBytes, description: 'A byte 0xNN that is not UTF-8 is written \\udcNN' }),
});
export type SourceFile = Static<typeof SourceFile>;

export const optimisationLevels = ['O0', 'O1', 'O2', 'O3', 'Os'] as const;

export const details = ['summary', 'listing', 'recording'] as const;

export const StepWindow = Type.Object(
  {
    first: Type.Integer({ minimum: 0, maximum: limits.instructions, description: 'A step, from 0' }),
    steps: Type.Integer({ minimum: 1, maximum: limits.recordedSteps }),
  },
  { description: 'Adds a `recording` of only these steps, at any `detail`. They may lie anywhere in the run' },
);
export type StepWindow = Static<typeof StepWindow>;

export const RunRequest = Type.Object({
  core: Type.String({ maxLength: 40 }),
  entry: Type.String({ maxLength: 200, description: 'The function to call' }),
  count: Type.Optional(
    Type.String({
      maxLength: 200,
      description: 'A function: only its calls are counted, so the entry can set up first',
    }),
  ),
  args: Type.Optional(
    Type.Array(Type.String(), {
      maxItems: limits.arguments,
      description: `Each is ${argumentSyntax}`,
    }),
  ),
  files: Type.Array(SourceFile, { minItems: 1, maxItems: limits.files }),
  against: Type.Optional(
    Type.Array(SourceFile, {
      minItems: 1,
      maxItems: limits.files,
      description:
        'The files of a right version with the same entry. If the outputs differ, the result has `firstWrong`',
    }),
  ),
  includeFolders: Type.Optional(
    Type.Array(Type.String({ maxLength: limits.nameBytes }), {
      maxItems: limits.buildOptions,
      description: 'As -I: folders among the names of `files`, searched in order. "." is the top one',
    }),
  ),
  defines: Type.Optional(
    Type.Array(Type.String({ maxLength: 1000 }), {
      maxItems: limits.buildOptions,
      description: 'As -D: NAME or NAME=VALUE',
    }),
  ),
  optimisation: Type.Optional(OneOf(optimisationLevels, 'For C; O2 by default')),
  detail: Type.Optional(
    OneOf(details, 'summary (the default); listing adds `listing` and `explanation`; recording adds `recording` too'),
  ),
  window: Type.Optional(StepWindow),
});
export type RunRequest = Static<typeof RunRequest>;

export const Location = Type.Object({ file: Type.String(), line: Type.Integer() });
export type Location = Static<typeof Location>;

const diagnosticKinds = [
  'build',
  'fault',
  'limit',
  'abi',
  'bounds',
  'secret-branch',
  'secret-address',
  'secret-latency',
  'secret-untracked',
  'unmodelled',
  'warning',
] as const;

export const Diagnostic = Type.Object({
  kind: OneOf(diagnosticKinds),
  message: Type.String(),
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer()),
  hint: Type.Optional(Type.String({ description: 'What to try' })),
  step: Type.Optional(Count('The first executed instruction that shows it, from 0')),
  chain: Type.Optional(
    Type.Array(Type.Composite([Type.Partial(Location), Type.Object({ text: Type.String() })]), {
      description: 'The instructions that carried a secret here, oldest first',
    }),
  ),
});
export type Diagnostic = Static<typeof Diagnostic>;

/** Where cycles go. `issue` is the issue slots that were used; the others are reasons why one stayed empty. */
export const causes = [
  'issue',
  'operand',
  'unit',
  'pairing',
  'queue',
  'branch',
  'instruction-cache',
  'data-cache',
  'alignment',
  'store-to-load',
  'transfer',
  'execution',
] as const;
export type Cause = (typeof causes)[number];

export const Wait = Type.Object({
  cause: OneOf(causes),
  cycles: Count('Summed over the run'),
  register: Type.Optional(Type.String({ description: 'The operand that was late' })),
  blocker: Type.Optional(Count('Index in the listing of the instruction waited for')),
  rule: Type.Optional(Type.String({ description: 'The busy unit or the rule, in words' })),
});
export type Wait = Static<typeof Wait>;

export const ListingEntry = Type.Object({
  address: Type.Integer(),
  text: Type.String({ description: 'The disassembly' }),
  class: Type.Optional(
    Type.String({ description: 'Its timing class, such as `load` or `alu-shift`. Only where a core executed it' }),
  ),
  function: Type.String(),
  source: Type.Array(Location, { description: 'The line in the function, then the line in each macro that it calls' }),
  named: Type.Optional(
    Type.Object(
      {
        text: Type.Optional(Type.String({ description: 'The instruction as written, if it names a variable' })),
        registers: Type.Record(Type.String(), Type.String(), { description: 'The variable that each register holds' }),
      },
      { description: 'In a source that declares variables with `.var`' },
    ),
  ),
  count: Count('Times executed'),
  cycles: Type.Number({ description: 'Its share of the run; the shares add up to `cycles`' }),
  waits: Type.Optional(Type.Array(Wait, { description: 'Longest first' })),
});
export type ListingEntry = Static<typeof ListingEntry>;

export const Region = Type.Object({
  kind: OneOf(['run', 'function', 'loop']),
  name: Type.String(),
  first: Count('Index in the listing'),
  last: Count('Index in the listing'),
  passes: Count('Calls of a function, or iterations of a loop'),
  instructions: Type.Integer(),
  cycles: Type.Number(),
  byCause: Type.Array(Type.Object({ cause: OneOf(causes), cycles: Type.Number() }), {
    description: "Issue slots, in cycles' worth: used (`issue`) or lost. They add up to `cycles`",
  }),
  bounds: Type.Array(Type.Object({ name: Type.String(), cycles: Type.Number() }), {
    description: 'Lower bounds from issue width, each unit and latency; largest first',
  }),
  chain: Column('The critical dependency chain, as indexes in the listing'),
  unpaired: Type.Optional(
    Type.Array(
      Type.Object({
        unit: Type.String(),
        instructions: Count('Executed on that unit'),
        alone: Count('How many of those shared no cycle with a neighbour'),
        examples: Column('Some of them, as indexes in the listing'),
      }),
      { description: 'On a core that pairs instructions in order' },
    ),
  ),
  freeRegisters: Type.Optional(
    Type.Object(
      {
        now: Type.Array(Type.String()),
        ifSaved: Type.Array(Type.String(), { description: 'They belong to the caller' }),
      },
      { description: 'Not used here, and holding nothing that this run read later. Left out if the region calls' },
    ),
  ),
});
export type Region = Static<typeof Region>;

export const ProfileEntry = Type.Object({
  function: Type.String(),
  depth: Count('Its caller is the last entry before it with a lower depth'),
  calls: Count('From that caller, tail calls and recursive ones included'),
  instructions: Count('With all that it calls'),
  cycles: Type.Number({ description: 'With all that it calls' }),
  ownCycles: Type.Number({ description: 'Without what it calls' }),
  recursive: Type.Optional(Type.Boolean({ description: 'It was called again before it had returned' })),
});
export type ProfileEntry = Static<typeof ProfileEntry>;

export const Route = Type.Object(
  { after: Column('Steps since the turn before, or since the start'), to: Column('Index in the listing') },
  {
    description:
      'The instruction of every step, as turns. With no turn, an instruction is followed by the one that followed it last time, or at first by the next in the listing',
  },
);
export type Route = Static<typeof Route>;

export const Recording = Type.Object({
  truncated: Type.Boolean({ description: 'The run went on past the last recorded step' }),
  window: Type.Optional(
    Type.Object(
      {
        first: Count('The step with which the columns of `steps` start. All step numbers count from the call'),
        of: Count('The steps in which a window can lie'),
        cut: Type.Boolean({ description: 'The run went on past those' }),
        route: Type.Optional(Route),
      },
      {
        description:
          'Only if a window was asked for. `registers` then start as they were before it, and `accesses` and `changes` with the earlier stores that still stand. Past the run’s end it has no steps, and its values mean nothing. `route` comes with a listing',
      },
    ),
  ),
  registers: Type.Array(
    Type.Object({
      name: Type.String(),
      bytes: Type.Integer(),
      initial: Type.String({ description: 'A number in hex' }),
    }),
  ),
  aliases: Type.Array(
    Type.Composite([
      Location,
      Type.Object({ name: Type.String(), register: Type.String({ description: 'Empty ends it' }) }),
    ]),
    { description: 'Names given to registers, each from its line on' },
  ),
  memory: Type.Array(
    Type.Object({
      name: Type.String(),
      kind: OneOf(['argument', 'stack', 'data']),
      address: Type.Integer(),
      initial: Type.String({ description: 'Bytes in hex' }),
      secret: Type.Boolean(),
    }),
  ),
  operands: Type.Array(
    Type.Object({
      reads: Column('Registers'),
      writes: Column('Registers'),
      flow: OneOf(['none', 'jump', 'call', 'return']),
      turn: Type.Optional(
        Type.Object(
          {
            by: Type.Integer(),
            outs: Type.Integer(),
            locals: Type.Integer(),
            ins: Type.Integer(),
            size: Type.Integer(),
          },
          { description: 'A move to the next register window or back, after its reads and before its writes' },
        ),
      ),
    }),
    { description: 'One for each listing entry' },
  ),
  rules: Type.Array(Type.String()),
  units: Type.Array(Type.String()),
  steps: Type.Object({
    instruction: Column('Index in the listing'),
    issue: Column('Cycle in which it starts to execute'),
    complete: Column('Cycle from which its result can be used'),
    unit: Column('Index in `units`'),
    wait: Column('Cycles that it waited'),
    cause: Column(`Index in: ${causes.join(', ')}`),
    blocker: Column('Step waited for, or -1'),
    register: Column('Register waited for, or -1'),
    rule: Column('Index in `rules`, or -1'),
  }),
  changes: Type.Object({
    step: Column('The step that wrote it'),
    register: Column('Index in `registers`'),
    value: Type.Array(Type.String({ description: 'A number in hex' })),
  }),
  accesses: Type.Object({
    step: Column('The step that made it'),
    address: Column('Lowest address'),
    bytes: Column('Length'),
    stored: Type.Array(Type.String({ description: 'Bytes in hex; empty for a load' })),
    secret: Column('1 if the bytes depend on a secret'),
  }),
  secrets: Type.Object({
    step: Column('The step after which the register is, or is no longer, secret'),
    register: Column('Index in `registers`'),
    secret: Column('1 or 0'),
  }),
  marks: Type.Optional(
    Type.Array(
      Type.Object({ step: Type.Integer(), address: Type.Integer(), bytes: Type.Integer(), secret: Type.Boolean() }),
      { description: 'Bytes that `cpb_secret` or `cpb_public` marked, in order' },
    ),
  ),
});
export type Recording = Static<typeof Recording>;

const Words = (description: string) => Type.Array(Type.String(), { description });

export const FirstWrong = Type.Object({
  ...Location.properties,
  step: Count('The executed instruction, from 0, in a run on `args`'),
  message: Type.String(),
  sure: Type.Boolean({ description: 'If not, the mistake is after `lastRight`, and this is only the likeliest place' }),
  args: Words('The input that was compared. It may be a smaller or more varied one than was given'),
  source: Type.Array(Location, { description: 'The line in the function, then the line in each macro that it calls' }),
  value: Type.Optional(
    Type.Object(
      {
        name: Type.String({ description: 'A register as the source calls it, a variable, or a place in memory' }),
        laneBytes: Type.Integer(),
        actual: Words('A number in hex for each lane, from lane 0'),
        expected: Words('The same; empty where it is not known, or may not be shown'),
        names: Words("The reference's name for each expected word; empty where it has none"),
      },
      { description: 'What the step wrote or read, beside what it should be' },
    ),
  ),
  lastRight: Type.Optional(
    Type.Object(
      { ...Location.properties, step: Type.Integer(), name: Type.String({ description: 'Where it was put' }) },
      { description: 'The last value before `step` that is known to be right' },
    ),
  ),
});
export type FirstWrong = Static<typeof FirstWrong>;

export const RunResult = Type.Object({
  ok: Type.Boolean({ description: 'It built, ran and returned' }),
  cycles: Count("Estimated by the core's model, for a call with warm caches and predictors"),
  instructions: Count("Executed, from the entry's first through its return, or in the calls of `count`"),
  codeBytes: Count('Code and constants'),
  stackBytes: Count('The deepest stack use'),
  buffers: Type.Array(Type.String(), { description: 'The final bytes of each pointer argument, in hex' }),
  printed: Type.Optional(Type.String({ description: 'What printf and its like wrote, if anything' })),
  returned: Type.Optional(
    Type.String({
      description: "The return value in hex, in the width of a C entry's integer type, or else of a pointer",
    }),
  ),
  diagnostics: Type.Array(Diagnostic),
  note: Type.Optional(Type.String({ description: 'For wasm with secrets: what the check cannot promise' })),
  listing: Type.Optional(Type.Array(ListingEntry)),
  aliases: Type.Optional(Recording.properties.aliases),
  explanation: Type.Optional(Type.Array(Region, { description: 'The whole run, then its functions and loops' })),
  profile: Type.Optional(Type.Array(ProfileEntry, { description: 'The call tree, dearest first, row by row' })),
  recording: Type.Optional(Recording),
  firstWrong: Type.Optional(FirstWrong),
});
export type RunResult = Static<typeof RunResult>;
