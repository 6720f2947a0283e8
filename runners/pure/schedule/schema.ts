import { type Static, Type } from '@sinclair/typebox';
import { limits } from '../limits.ts';
import { Diagnostic, Location, OneOf, RunRequest, SourceFile } from '../schema.ts';

const Column = (description: string) => Type.Array(Type.Integer(), { description });

export const defaultSeconds = 10;

export const StudyRequest = Type.Omit(RunRequest, ['count', 'against', 'detail', 'window']);
export type StudyRequest = Static<typeof StudyRequest>;

export const ScheduleRequest = Type.Composite([
  StudyRequest,
  Type.Object({
    seconds: Type.Optional(
      Type.Number({
        exclusiveMinimum: 0,
        maximum: limits.scheduleSeconds,
        description: `The amount of search; ${defaultSeconds} by default`,
      }),
    ),
    seed: Type.Optional(Type.Integer({ description: 'Another seed tries other orders' })),
  }),
]);
export type ScheduleRequest = Static<typeof ScheduleRequest>;

const Cycles = Type.Object({
  before: Type.Number({ description: 'Estimated cycles of the sources as they were given' }),
  after: Type.Number({ description: 'And as they are returned' }),
  bound: Type.Number({ description: 'What issue width, units and latency demand of these instructions' }),
});

export const Schedule = Type.Composite([
  Cycles,
  Type.Object({
    loop: Type.Optional(
      Type.Composite([Type.Object({ name: Type.String() }), Cycles], { description: 'One pass of the main loop' }),
    ),
    files: Type.Array(SourceFile, { description: 'Every source, changed or not' }),
    notes: Type.Array(Type.String(), { description: 'What was assumed, or left alone' }),
  }),
]);
export type Schedule = Static<typeof Schedule>;

export const Unfit = Type.Object({
  diagnostics: Type.Array(Diagnostic, { description: 'Why the program cannot be scheduled' }),
});
export type Unfit = Static<typeof Unfit>;

export const Statement = Type.Object({
  ...Location.properties,
  kind: OneOf(['plain', 'call', 'repeat', 'pass'], "A macro's call, a `.rept` or `.irp`, or one of its passes"),
  text: Type.String({ description: 'After the preprocessor, with the arguments of macros filled in' }),
  parent: Type.Integer({ description: 'The call or pass that it comes from, or -1' }),
  lastLine: Type.Optional(Type.Integer({ description: 'Where a repeat ends' })),
  unit: Type.Integer({ description: 'The same for all that were assembled together' }),
});
export type Statement = Static<typeof Statement>;

export const Study = Type.Object({
  core: Type.String(),
  cycles: Type.Integer({ description: 'Of the whole run' }),
  statements: Type.Array(Statement, { description: 'The assembly sources, as the assembler went through them' }),
  lines: Type.Array(
    Type.Object({
      address: Type.Integer(),
      size: Type.Integer(),
      encoding: Type.String(),
      mnemonic: Type.String(),
      operands: Type.String(),
      statement: Type.Integer({ description: '-1 if it has no assembly source' }),
      compiled: Type.Boolean({ description: 'It is from C or the library, and keeps to the calling convention' }),
    }),
    { description: 'The instructions, in order of address' },
  ),
  symbols: Type.Array(
    Type.Object({ name: Type.String(), address: Type.Integer(), global: Type.Boolean(), writable: Type.Boolean() }),
  ),
  memory: Type.Array(
    Type.Object({
      kind: OneOf(['constants', 'stack', 'input', 'buffer'], 'An input is an argument that may only be read'),
      name: Type.String(),
      start: Type.Integer(),
      end: Type.Integer(),
      register: Type.Integer({ description: 'The one that points to an argument at the entry, or -1' }),
    }),
  ),
  trace: Type.Object(
    {
      line: Column('Index in `lines`'),
      loadAddress: Column('Lowest address'),
      loadBytes: Column('0 if it loaded nothing'),
      storeAddress: Column('Lowest address'),
      storeBytes: Column('0 if it stored nothing'),
      work: Column('For an instruction whose duration depends on its operands'),
    },
    { description: `The first ${limits.scheduledSteps} executed instructions` },
  ),
});
/** All that the scheduler knows of a program and one run of it. */
export type Study = Static<typeof Study>;

/** Puts the instruction of `line` at the place of line `at`, with these operands. Both index a study's `lines`. */
export interface Placement {
  at: number;
  line: number;
  operands: string;
}

/** A loop whose passes overlap: the end of one is scheduled together with the start of the next. */
export interface Carry {
  /** The first line of its block. */
  first: number;
  /** The body in two parts. The first is done one pass ahead. */
  ahead: Omit<Placement, 'at'>[];
  behind: Omit<Placement, 'at'>[];
  /** The new body: the second part of one pass, mixed with the first part of the next. */
  body: Omit<Placement, 'at'>[];
}

/** How a program is to be changed. */
export interface Order {
  placements: Placement[];
  /** It replaces the placements of its block. */
  carry?: Carry;
}
