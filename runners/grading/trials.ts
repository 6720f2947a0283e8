import { type SessionRequest, withSession } from '../host/index.ts';
import { type CallConditions, limits, type RunResult, refusal, type SourceFile } from '../pure/index.ts';
import type { WasmBuild } from '../wasm/index.ts';
import { compileTraced, compileWasm, countCalls } from '../wasm/node.ts';
import { type Answer, type Input, isInteger, reversedHex, widthOf, withoutSecrets } from './inputs.ts';
import { foreignFiles, restrictionsOf } from './languages.ts';
import { loadReference } from './reference.ts';
import type { GradeRequest, Mismatch, Rubric } from './schema.ts';
import { includedLibrary } from './sources.ts';
import { suiteFor } from './suite.ts';
import { identify } from './versions.ts';

export interface Trial extends Input {
  result: RunResult;
  mismatch?: Mismatch;
  /** Which of a call's conditions it failed under, if it is right without them. */
  cause?: 'output' | 'stack' | 'state';
}

/** `trials` are of the first of `inputs`, up to a crash or a wrong answer. */
interface Tried {
  inputs: Input[];
  trials: Trial[];
}

interface Examiner {
  /** For the program that this identifies. */
  inputsFor(program: string): Input[];
  conditionsOf(input: Input): CallConditions;
  judge(input: Input, result: RunResult): Trial;
}

/** All the calls of a grading together, so that a slow submission cannot hold up a class. An author's budget replaces it. */
const instructionBudget = 100_000_000;
export const wasmCallBudget = 12_000_000;
/** A mutant of a solution that takes this many times the reference's instructions is in a loop. */
const mutantSlowness = { factor: 10, plus: 100_000 };

const failed = ({ result, mismatch }: Trial): boolean => !result.ok || !!mismatch;

type Outputs = Pick<Answer, 'buffers' | 'returned'>;

export function firstMismatch(rubric: Rubric, right: Outputs, found: Outputs): Mismatch | undefined {
  function differ(argument: string, buffer: number, lane: number, expected: string, actual: string): Mismatch[] {
    if (expected === actual) return [];
    const digit = [...expected].findIndex((wanted, at) => wanted !== actual[at]);
    return [{ argument, buffer, byte: digit >> 1, lane, expected, actual }];
  }
  const width = widthOf(rubric.returns);
  const lowBytes = ({ returned }: Outputs): string =>
    returned
      ? reversedHex(returned)
          .padEnd(2 * width, '0')
          .slice(0, 2 * width)
      : '';
  return [
    ...rubric.arguments
      .filter(({ kind }) => !isInteger(kind))
      // A changed input is the bounds check's to report.
      .flatMap(({ name, kind, lane = 1 }, at) =>
        kind.endsWith('out') ? differ(name, at, lane, right.buffers[at], found.buffers[at]) : [],
      ),
    ...differ('the return value', -1, width, lowBytes(right), lowBytes(found)),
  ][0];
}

function overBudget(result: RunResult): RunResult {
  const message = `The calls together ran more than ${instructionBudget.toLocaleString('en')} instructions.`;
  return { ...result, ok: false, diagnostics: [{ kind: 'limit', message }] };
}

/** Nobody could find such a mistake by stepping, where memory starts clean. So the input is tried that way too. */
async function withCause(trial: Trial, attempt: (input: Input) => Promise<Trial>): Promise<Trial> {
  const { conditions, args, quietArgs = args, result, mismatch, ...rest } = trial;
  if (!conditions?.noise && !conditions?.again) return trial;
  if (!failed(await attempt({ ...rest, args }))) return { ...trial, cause: conditions.again ? 'state' : 'stack' };
  const noisyOutputs = String(quietArgs) !== String(args);
  return noisyOutputs && !failed(await attempt({ ...rest, args: quietArgs })) ? { ...trial, cause: 'output' } : trial;
}

/**
 * Following secrets is most of a call's cost, and tells what would happen for any values of them. So a call that
 * differs from an earlier one only in those values is made with its secrets as plain inputs.
 */
function secretsOnce(rubric: Rubric): (input: Input) => string[] {
  const followed = new Set<string>();
  return ({ args, conditions }) => {
    const call = JSON.stringify([args.map((arg) => (arg.startsWith('secret') ? arg.length : arg)), conditions]);
    const isNew = rubric.constantTime && (!followed.has(call) || conditions?.again);
    followed.add(call);
    return isNew ? args : withoutSecrets(args);
  };
}

/** How a submission for a core is built and called. */
export function sessionOf(rubric: Rubric, files: SourceFile[]): SessionRequest {
  const { target, entry, optimisation, returns, library = [] } = rubric;
  return {
    core: target,
    entry,
    optimisation,
    files: [...files, ...library],
    returnBytes: widthOf(returns),
    ignoreMarks: true,
    limitRepeats: true,
    mayIgnoreLast: true,
    restrictions: restrictionsOf(rubric),
  };
}

function tryOnCore({ rubric, files, scrutiny }: GradeRequest, examiner: Examiner): Promise<Tried> {
  const allowed = scrutiny || rubric.budget ? Infinity : instructionBudget;
  return withSession({ ...sessionOf(rubric, files), long: !!rubric.budget }, async (call, building) => {
    // If the build failed, the first call says how.
    const inputs = examiner.inputsFor(await building.then(identify, () => ''));
    const argsOf = secretsOnce(rubric);
    let spent = 0;
    async function attempt(input: Input): Promise<Trial> {
      const detail = input.group === 'timed' ? 'summary' : 'untimed';
      const result = await call(argsOf(input), detail, undefined, examiner.conditionsOf(input));
      spent += result.instructions;
      return examiner.judge(input, result.ok && spent > allowed ? overBudget(result) : result);
    }
    const trials: Trial[] = [];
    for (const input of inputs) {
      const trial = await attempt(input);
      trials.push(failed(trial) ? await withCause(trial, attempt) : trial);
      if (failed(trial)) break;
    }
    return { inputs, trials };
  });
}

async function tryAsWasm({ rubric, files, scrutiny }: GradeRequest, examiner: Examiner): Promise<Tried> {
  const source = {
    entry: rubric.entry,
    files: [...files, ...(rubric.library ?? [])],
    optimisation: rubric.optimisation,
  };
  const { module, diagnostics } = await compileWasm(source, false, restrictionsOf(rubric));
  const inputs = examiner.inputsFor(module ?? '');
  if (!module) return { inputs, trials: [examiner.judge(inputs[0], refusal(diagnostics))] };

  const attempt = async (some: Input[], traced?: WasmBuild['traced']): Promise<Trial[]> => {
    const results = await countCalls({
      build: { entry: rubric.entry, module, traced, mayIgnoreLast: true },
      calls: some.map(({ args }) => args),
      conditions: some.map((input) => ({ ...examiner.conditionsOf(input), paced: input.group === 'timed' })),
      budget: wasmCallBudget,
      seconds: rubric.budget && limits.longEmulatorSeconds,
      constantTime: rubric.constantTime,
    });
    return results.map((result, index) => examiner.judge(some[index], result));
  };
  const all = await attempt(inputs);
  const trials = all.slice(0, all.findIndex(failed) + 1 || undefined);
  if (scrutiny) return { inputs, trials };

  // Only a submission with something to point at pays for the build that knows lines.
  const faulty = trials.findIndex(({ result }) => result.diagnostics.length > 0 && result.codeBytes > 0);
  const traced = faulty < 0 ? undefined : await compileTraced(source);
  const [located] = traced ? await attempt([inputs[faulty]], traced) : [];
  if (located?.result.codeBytes && located.result.diagnostics.length > 0) trials[faulty] = located;
  const last = trials.length - 1;
  if (failed(trials[last])) trials[last] = await withCause(trials[last], async (input) => (await attempt([input]))[0]);
  return { inputs, trials };
}

/** Builds the submission, and calls it on the inputs that this draws. */
export async function tryInputs(request: GradeRequest): Promise<Tried> {
  const { rubric, files, scrutiny } = request;
  const reference = await loadReference(rubric);
  const suite = await suiteFor(rubric);
  const answerTo = (input: Input): Answer => (input.expected ??= reference(input.args));
  const examiner: Examiner = {
    inputsFor: (program) => suite(program, request),
    conditionsOf: (input) => ({
      ...input.conditions,
      ...(rubric.budget && { instructions: rubric.budget }),
      ...(scrutiny && {
        instructions: Math.min(
          rubric.budget ?? limits.instructions,
          mutantSlowness.factor * answerTo(input).instructions + mutantSlowness.plus,
        ),
      }),
    }),
    judge: (input, result) => ({
      ...input,
      result,
      mismatch: result.ok ? firstMismatch(rubric, answerTo(input), result) : undefined,
    }),
  };
  const foreign = [...foreignFiles(rubric, files), ...includedLibrary(rubric, files)];
  if (foreign.length === 0) return (rubric.target === 'wasm' ? tryAsWasm : tryOnCore)(request, examiner);
  const inputs = examiner.inputsFor('');
  return { inputs, trials: [examiner.judge(inputs[0], refusal(foreign))] };
}
