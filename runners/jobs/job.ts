import { runAgainst } from '../against/index.ts';
import { fingerprint, grade, preview, questions } from '../grading/index.ts';
import { diskFull, MachineFault, schedule, study } from '../host/index.ts';
import { limits, UsageError } from '../pure/index.ts';
import { compileWasm } from '../wasm/node.ts';

const run: typeof runAgainst = (request) =>
  runAgainst({ ...request, limitRepeats: true, listed: (request.detail ?? 'summary') !== 'summary' });

/** Every kind of work that touches a user's code. Requests and results are JSON, as they cross the queue. */
const handlers = {
  ...{ wasm: compileWasm, run, grade, preview, fingerprint, questions },
  schedule: (request: Parameters<typeof schedule>[0]) => schedule({ ...request, limitRepeats: true }),
  study: (request: Parameters<typeof study>[0]) => study({ ...request, limitRepeats: true }),
};

export type JobKind = keyof typeof handlers;
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<(typeof handlers)[Kind]>>;
export type Job<Kind extends JobKind = JobKind> = {
  [K in Kind]: { kind: K; request: Parameters<(typeof handlers)[K]>[0] };
}[Kind];

/** The result is serialised where it is made, so that a large one never holds up the server. */
export type Outcome = { json: string } | { refused: string } | { fault: string } | { stopped: true };

export async function performJob({ kind, request }: Job): Promise<Outcome> {
  try {
    const json = JSON.stringify(await handlers[kind](request as never));
    if (json.length <= limits.resultBytes) return { json };
    return { refused: `The result has ${json.length} bytes; the limit is ${limits.resultBytes}. Ask for less detail.` };
  } catch (error) {
    if (error instanceof UsageError) return { refused: error.message };
    if (error instanceof MachineFault) return { fault: error.message };
    if (/^(ENOSPC|EDQUOT)$/.test((error as NodeJS.ErrnoException).code ?? '')) return { fault: diskFull };
    throw error;
  }
}
