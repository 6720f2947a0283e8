import { type CallEntry, run, withSession } from '../host/index.ts';
import {
  type Attempt,
  type FirstWrong,
  findCore,
  firstWrongAgainstReference,
  firstWrongAgainstVersion,
  type InputFile,
  inputsToCompare,
  isRecorded,
  languageOf,
  outputsDiffer,
  type RunResult,
  type SourceFile,
  UsageError,
} from '../pure/index.ts';
import { isBuilt } from '../wasm/index.ts';
import { compileWasm, countCalls } from '../wasm/node.ts';

type Request = Parameters<typeof run>[0] & {
  against?: InputFile[];
  /** If they are not the program's own. */
  againstIncludeFolders?: string[];
};

const rightVersionOf = (request: Request): Request => ({
  ...request,
  files: request.against ?? [],
  includeFolders: request.againstIncludeFolders ?? request.includeFolders,
  count: undefined,
});

const isText = (file: InputFile): file is SourceFile => 'text' in file;
const isAllC = (files: InputFile[]): boolean => files.every(({ name }) => /^(c|include)$/.test(languageOf(name) ?? ''));

/** C on a core has no names left, so it is run as wasm too. That serves only if it gives the same answer there. */
async function againstC(attempt: Attempt, request: Request, right: RunResult): Promise<FirstWrong | undefined> {
  const version = rightVersionOf(request);
  const build = await compileWasm({ ...version, files: version.files.filter(isText), optimisation: 'O2' });
  if (!isBuilt(build)) return undefined;
  const [followed] = await countCalls({ build, calls: [attempt.args], follow: true });
  if (!isRecorded(followed) || outputsDiffer(followed, right, true)) return undefined;
  return firstWrongAgainstReference(attempt, { runs: [followed], buffers: right.buffers, open: true });
}

async function compare(
  request: Request,
  own: RunResult,
  call: CallEntry,
  callRight: CallEntry,
): Promise<FirstWrong | undefined> {
  const { args: given = [], files, against = [] } = request;
  let right = await callRight(given, 'untimed');
  if (!right.ok) {
    const { file, line, message } = right.diagnostics.find(({ kind }) => kind !== 'warning') ?? {};
    throw new UsageError(`The right version does not build or return. ${file ? `${file}:${line}: ` : ''}${message}`);
  }
  const returns = isAllC(against) || !given.some((arg) => /out:/i.test(arg));
  if (!outputsDiffer(own, right, returns)) return undefined;

  let args = given;
  for (const varied of inputsToCompare(given).slice(0, -1)) {
    const answer = await callRight(varied, 'untimed');
    if (outputsDiffer(await call(varied, 'untimed'), answer, returns)) [args, right] = [varied, answer];
  }
  const recorded = args === given && own.recording && !request.window ? own : await call(args, 'recording');
  if (!isRecorded(recorded)) throw new UsageError('The outputs differ, but this program cannot be recorded.');
  const attempt = { run: recorded, dialect: findCore(request.core).isa, files: files.filter(isText), args };
  const named = isAllC(against) && !isAllC(files) ? await againstC(attempt, request, right) : undefined;
  if (named) return named;
  const version = await callRight(args, 'recording');
  if (!isRecorded(version)) throw new UsageError('The outputs differ, but the right version cannot be recorded.');
  return firstWrongAgainstVersion(attempt, version);
}

/** Runs a program. If it returns, and its outputs differ from those of `against`, the result has `firstWrong`. */
export function runAgainst(request: Request): Promise<RunResult> {
  const { against, args = [], detail, window } = request;
  if (!against) return run(request);
  return withSession(request, async (call) => {
    const result = await call(args, detail, undefined, { window });
    if (!result.ok) return result;
    const firstWrong = await withSession(rightVersionOf(request), (callRight) =>
      compare(request, result, call, callRight),
    );
    return firstWrong ? { ...result, firstWrong } : result;
  });
}
