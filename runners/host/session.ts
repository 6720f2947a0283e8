import {
  analyse,
  bindArguments,
  type CallConditions,
  type Callee,
  type Core,
  checkFiles,
  type Detail,
  findCore,
  followLongCall,
  layOut,
  limits,
  type Program,
  parseArguments,
  type RunResult,
  refusal,
  type Step,
  type StepWindow,
  UsageError,
  WrongArguments,
  walkTrace,
  withoutMarks,
} from '../pure/index.ts';
import { buildProgram, type ProgramSource } from './build/build.ts';
import { BuildFailure } from './build/messages.ts';
import { inJobFolder } from './confine/tool.ts';
import { runConstructors } from './constructors.ts';
import { execute } from './qemu/execute.ts';
import { Machine } from './qemu/machine.ts';
import { bootOriginal } from './qemu/original.ts';
import { logFromStart } from './qemu/register-log.ts';

export interface SessionRequest extends ProgramSource, Pick<Callee, 'mayIgnoreLast'> {
  core: string;
  /** For code that may not say itself what is secret: `cpb_secret` and `cpb_public` then do nothing. */
  ignoreMarks?: boolean;
  /** The width of `returned`, whatever the program says. */
  returnBytes?: number;
  /** A call's trace is not kept, so it may have any length. There is no more detail than a summary. */
  long?: boolean;
}

/**
 * Calls the entry, in fresh memory. Await each call before making the next. If the build failed, each says so.
 * `watch` is shown every executed instruction, at a fraction of the cost of a recording.
 */
export type CallEntry = (
  args: string[],
  detail?: Detail,
  watch?: (step: Step) => void,
  conditions?: CallConditions,
) => Promise<RunResult>;

function caller(
  core: Core,
  { entry, mayIgnoreLast, returnBytes, long }: SessionRequest,
  building: Promise<Program>,
  machine: () => Machine,
): CallEntry {
  return async (texts, detail = 'summary', watch, conditions = {}) => {
    const args = parseArguments(texts);
    try {
      const program = await building;
      const callee = {
        name: entry,
        mayIgnoreLast,
        signature: program.signature,
        pointerBytes: core.isa.abi.pointerBytes,
      };
      const layout = layOut(core, program, bindArguments(args, callee), conditions.noise);
      if (!layout)
        return refusal([{ kind: 'limit', message: `The data and arguments do not fit in the ${core.title}'s RAM.` }]);
      const most = conditions.instructions ?? limits.instructions;
      if (long) {
        const call = { core, program, code: await program.code, layout, returnBytes };
        const { read, finish } = followLongCall(call, detail !== 'untimed');
        return finish(await execute(machine(), core, program, layout, most, conditions, read));
      }
      const logging = (window?: StepWindow) =>
        execute(machine(), core, program, layout, most, { ...conditions, window });
      const [execution, code] = await Promise.all([
        detail === 'recording' && !conditions.window ? logFromStart(logging) : logging(conditions.window),
        program.code,
      ]);
      if (watch) walkTrace(execution.trace, code.instructionAt)(watch);
      return analyse({ core, program, code, layout, execution, windowed: !!conditions.window, returnBytes }, detail);
    } catch (error) {
      if (error instanceof BuildFailure) return refusal(error.diagnostics);
      if (error instanceof WrongArguments) return refusal([error.diagnostic]);
      throw error;
    }
  };
}

/** Builds once for any number of calls. A wrong request throws a `UsageError`; a wrong program gives diagnostics. */
export async function withSession<T>(
  request: SessionRequest,
  work: (call: CallEntry, building: Promise<Program>) => Promise<T>,
): Promise<T> {
  const core = findCore(request.core);
  checkFiles(request.files);
  for (const name of [request.entry, request.count ?? request.entry]) {
    if (!/^[\p{L}_.$][\p{L}\d_.$]*$/u.test(name))
      throw new UsageError(`${JSON.stringify(name)} is not a symbol's name.`);
  }

  return inJobFolder(async (folder) => {
    bootOriginal(core);
    let machine: Machine | undefined;
    const liveMachine = (): Machine => {
      if (machine?.alive) return machine;
      machine?.close();
      machine = new Machine(core, request.long ? limits.longEmulatorSeconds : limits.emulatorSeconds);
      return machine;
    };
    const built = buildProgram(core, request, folder);
    const building = request.ignoreMarks ? built.then(withoutMarks) : built;
    const started = building.then((program) => runConstructors(core, program, liveMachine));
    const toolsDone = Promise.allSettled([started, building.then(({ code }) => code)]);
    try {
      return await work(caller(core, request, started, liveMachine), building);
    } finally {
      await toolsDone;
      machine?.close();
    }
  });
}
