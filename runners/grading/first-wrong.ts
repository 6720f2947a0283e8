import { LRUCache } from 'lru-cache';
import { withSession } from '../host/index.ts';
import {
  type FirstWrong,
  findCore,
  firstWrongAgainstReference,
  isRecorded,
  limits,
  type RunResult,
  type SourceFile,
} from '../pure/index.ts';
import { isBuilt, WasmProgram, wasmDialect } from '../wasm/index.ts';
import { compileWasm, countCalls } from '../wasm/node.ts';
import { tellingInputs } from './inputs.ts';
import { restrictionsOf } from './languages.ts';
import { loadReference } from './reference.ts';
import type { Check, GradeRequest, Rubric } from './schema.ts';
import { referenceSources } from './sources.ts';
import { firstMismatch, sessionOf, wasmCallBudget } from './trials.ts';

/** Whether a result on the input at this place is a wrong answer. */
type IsWrong = (result: RunResult, input: number) => boolean;
type Recorded = { input: number; run: RunResult } | undefined;

/** Recording is 1,000 times slower than running, and a wrong submission must not hold up a class. */
const mostSteps = limits.recordedSteps / 4;
const mostWasmInstructions = 2 * mostSteps;

const tracedReferences = new LRUCache<string, WasmProgram>({ max: 16 });

async function tracedReference(rubric: Rubric): Promise<WasmProgram | undefined> {
  const [{ entry }, files] = [rubric, referenceSources(rubric)];
  const key = JSON.stringify([entry, files]);
  if (!tracedReferences.has(key)) {
    const build = await compileWasm({ entry, files, optimisation: 'O2' });
    if (isBuilt(build)) tracedReferences.set(key, new WasmProgram({ ...build, mayIgnoreLast: true }));
  }
  return tracedReferences.get(key);
}

function recordOnCore(rubric: Rubric, files: SourceFile[], inputs: string[][], isWrong: IsWrong): Promise<Recorded> {
  return withSession(sessionOf(rubric, files), async (call) => {
    for (const [input, args] of inputs.entries()) {
      const result = await call(args, 'untimed', undefined, { instructions: mostSteps });
      if (isWrong(result, input)) return { input, run: await call(args, 'recording') };
    }
    return undefined;
  });
}

async function recordAsWasm(
  rubric: Rubric,
  files: SourceFile[],
  inputs: string[][],
  isWrong: IsWrong,
): Promise<Recorded> {
  const { entry, optimisation, library = [] } = rubric;
  const compiled = await compileWasm(
    { entry, files: [...files, ...library], optimisation },
    true,
    restrictionsOf(rubric),
  );
  if (!isBuilt(compiled)) return undefined;
  const job = { build: { ...compiled, mayIgnoreLast: true }, budget: mostWasmInstructions };
  const input = (await countCalls({ ...job, build: { ...job.build, traced: undefined }, calls: inputs })).findIndex(
    isWrong,
  );
  if (input < 0) return undefined;
  const [run] = await countCalls({ ...job, calls: [inputs[input]], follow: true });
  return { input, run };
}

/**
 * Where a submission first parts from the reference, on the smallest public input that it gets wrong.
 * `shown` is an input that it is known to get wrong, and that the student may see.
 */
export async function firstWrongOf(
  rubric: Rubric,
  files: SourceFile[],
  shown?: string[],
): Promise<FirstWrong | undefined> {
  const reference = await loadReference(rubric);
  const inputs = [...tellingInputs(rubric).map(reference.valid), ...(shown ? [shown] : [])].filter(
    (args) => reference.cost(args, wasmCallBudget) !== undefined,
  );
  const isWrong: IsWrong = (result, input) => result.ok && !!firstMismatch(rubric, reference(inputs[input]), result);
  const onCore = rubric.target !== 'wasm';
  const found = await (onCore ? recordOnCore : recordAsWasm)(rubric, files, inputs, isWrong);
  if (!found || !isRecorded(found.run)) return undefined;
  const args = inputs[found.input];
  const followed = (await tracedReference(rubric))?.follow(args);
  if (!followed || !isRecorded(followed)) return undefined;
  return firstWrongAgainstReference(
    {
      run: found.run,
      dialect: onCore ? findCore(rubric.target).isa : wasmDialect,
      files: [...files, ...(rubric.library ?? [])],
      args,
    },
    { runs: [followed], buffers: followed.buffers, open: !!rubric.openReference },
  );
}

/** Only a check that shows its input has a mismatch, so nothing here ever runs a hidden input. */
export async function withFirstWrong(checks: Check[], { rubric, files, scrutiny }: GradeRequest): Promise<Check[]> {
  const wrong = checks.find(({ mismatch, args }) => mismatch && args);
  const firstWrong = wrong && !scrutiny ? await firstWrongOf(rubric, files, wrong.args) : undefined;
  return checks.map((check) => (firstWrong && check === wrong ? { ...check, firstWrong } : check));
}
