import { setTimeout } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { courseExercises } from '../../lessons/exercises.ts';
import { type Exercise, ownSource } from '../../runners/grading/index.ts';
import type { Diagnostic } from '../../runners/pure/index.ts';
import { windowAround } from '../app/workbench/runs/window-requests.ts';
import { viewOf } from '../exercises/index.ts';
import { rounded } from './print.ts';
import { secondsOfTree } from './processor-time.ts';
import { withServer } from './server.ts';

interface Answer {
  ok?: boolean;
  passed?: boolean;
  diagnostics?: Diagnostic[];
}

interface Edit {
  title: string;
  path: string;
  /** `serial` differs each time, and must reach the source, so that no cache can answer. */
  body(serial: number): object;
  isExpected(answer: Answer): boolean;
  /** Requests in a round. */
  batch: number;
}

export interface EditCost {
  request: string;
  /** Processor time for one request, over the server and all that it starts. */
  ms: number;
  kilobytes: number;
  /** The same for the other checkout. */
  otherMs?: number;
  otherKilobytes?: number;
  ratio?: number;
}

const exercise = (id: string): Exercise => courseExercises().find((each) => each.id === id) as Exercise;

/** The exercise's solution, as the workbench sends it, with a line added. */
function solution(id: string, line: string) {
  const files = ownSource(exercise(id), exercise(id).solution);
  return {
    ...viewOf(exercise(id)).program,
    files: files.map(({ name, text }) => ({ name, text: `${text}${line}\n` })),
  };
}

/** The added instruction is never reached, but the program's bytes are new. */
const chacha = (serial: number, line = '') => solution('chacha-neon', `movw r3, #${serial}\n${line}`);

function chachaBlocks(serial: number, blocks: number): object {
  const program = chacha(serial);
  return { ...program, args: [`out:${64 * blocks}`, program.args[1], String(blocks)], detail: 'recording' };
}

/** What the workbench needs to show the first step. A release that knows no windows ignores the field. */
const stepping = (request: object): object => ({ ...request, detail: 'recording', window: windowAround(0) });

const small = (name: string, text: string) => ({
  ...{ core: 'cortex-a8', entry: 'f', detail: 'listing' },
  files: [{ name, text }],
});

const endless = (serial: number) => small('f.S', `f: movw r1, #${serial}\n1: add r0, r0, r1\n eor r2, r2, r0\n b 1b`);

const runs = { path: 'runs', isExpected: ({ ok }: Answer) => ok === true };
const refused = (kind: Diagnostic['kind']) => ({
  path: 'runs',
  isExpected: ({ diagnostics }: Answer) => !!diagnostics?.some((each) => each.kind === kind),
});

const edits: Record<string, Edit> = {
  listing: { title: 'Listing', ...runs, batch: 15, body: (n) => ({ ...chacha(n), detail: 'listing' }) },
  error: {
    title: 'A syntax error',
    ...refused('build'),
    batch: 15,
    body: (n) => ({ ...chacha(n, 'vadd.i32 q0, q'), detail: 'listing' }),
  },
  preprocessed: {
    title: 'Listing, with an #if',
    ...runs,
    batch: 10,
    body: (n) => ({ ...chacha(n, '#if 0\n#endif'), detail: 'listing' }),
  },
  recording: { title: 'Recording of 4,600 steps, whole', ...runs, batch: 3, body: (n) => chachaBlocks(n, 12) },
  'short-recording': {
    title: 'Recording of 4,600 steps, to the first step shown',
    ...runs,
    batch: 3,
    body: (n) => stepping(chachaBlocks(n, 12)),
  },
  'long-recording': {
    title: 'Recording of 68,000 steps, to the first step shown',
    ...runs,
    batch: 2,
    body: (n) => stepping(chachaBlocks(n, 180)),
  },
  'whole-recording': {
    title: 'Recording of 68,000 steps, whole',
    ...runs,
    batch: 1,
    body: (n) => chachaBlocks(n, 180),
  },
  wasm: {
    title: 'Wasm build',
    ...runs,
    path: 'wasm',
    batch: 3,
    body(n) {
      const { entry, files, optimisation } = solution('xoodoo-wasm', `int serial = ${n};`);
      return { entry, files, optimisation };
    },
  },
  c: {
    title: 'Listing of a small C function',
    ...runs,
    batch: 10,
    body: (n) => ({
      ...small(
        'f.c',
        `#include <stdint.h>\nvoid f(uint32_t *x) { for (int i = 0; i < 16; i++) x[i] += (x[i ^ 1] << 7) ^ ${n}; }`,
      ),
      args: ['out:64'],
    }),
  },
  grade: {
    title: 'Grading',
    path: 'exercises/chacha-neon/grades',
    isExpected: ({ passed }) => passed === true,
    batch: 5,
    body: (n) => ({ files: chacha(n).files }),
  },
  endless: {
    title: 'An endless loop',
    ...refused('limit'),
    batch: 1,
    body: endless,
  },
  'endless-recording': {
    title: 'Stepping an endless loop',
    ...refused('limit'),
    batch: 1,
    body: (n) => stepping(endless(n)),
  },
  rept: {
    title: 'A .rept of 250,000 instructions',
    path: 'runs',
    // An earlier release lists them all.
    isExpected: ({ diagnostics }) => !diagnostics?.some(({ kind }) => kind === 'build'),
    batch: 1,
    body: (n) => small('f.S', `f: movw r1, #${n}\n.rept 250000\n add r0, r0, r1\n.endr\n bx lr`),
  },
};

/** Roughly a typist's pause, in which a server may get ready for the next request. */
const pauseMs = 30;
/** Long enough for that work to end. */
const settleMs = 300;
const warmUpRounds = 2;
let serial = 0;

interface Server {
  url: string;
  pid: number;
}

/** The milliseconds and the bytes of one request, from a batch. */
async function measureBatch({ url, pid }: Server, edit: Edit): Promise<{ ms: number; bytes: number }> {
  const start = secondsOfTree(pid);
  let bytes = 0;
  for (let n = 0; n < edit.batch; n++) {
    const response = await fetch(`${url}api/${edit.path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(edit.body(++serial)),
    });
    const text = await response.text();
    if (!response.ok || !edit.isExpected(JSON.parse(text))) throw new Error(`${edit.title}: ${text.slice(0, 500)}`);
    bytes = text.length;
    await setTimeout(pauseMs);
  }
  await setTimeout(settleMs);
  return { ms: (1000 * (secondsOfTree(pid) - start)) / edit.batch, bytes };
}

async function measure(servers: Server[], edit: Edit, rounds: number): Promise<EditCost> {
  const costs = servers.map(() => ({ ms: 0, kilobytes: 0 }));
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const [at, server] of servers.entries()) {
      const { ms, bytes } = await measureBatch(server, edit);
      if (round >= 0) costs[at] = { ms: costs[at].ms + ms / rounds, kilobytes: rounded(bytes / 1000, 1) };
    }
  }
  const [{ ms, kilobytes }, other] = costs;
  return {
    ...{ request: edit.title, ms: rounded(ms, 1), kilobytes },
    ...(other && { otherMs: rounded(other.ms, 1), otherKilobytes: other.kilobytes, ratio: rounded(ms / other.ms, 2) }),
  };
}

export function benchEdits(names = Object.keys(edits), rounds = 4, against?: string): Promise<EditCost[]> {
  async function measureAll(...servers: Server[]): Promise<EditCost[]> {
    const rows: EditCost[] = [];
    for (const name of names) rows.push(await measure(servers, edits[name], rounds));
    return rows;
  }
  return withServer((url, pid) =>
    against
      ? withServer((otherUrl, otherPid) => measureAll({ url, pid }, { url: otherUrl, pid: otherPid }), against)
      : measureAll({ url, pid }),
  );
}

export const editsCommand = new Command('edits')
  .description('processor time for one edit, over all processes')
  .addArgument(new Argument('[requests...]', 'all, unless named').choices(Object.keys(edits)))
  .option('--against <checkout>', 'another built checkout, which is measured in turn with this one')
  .option('--rounds <n>', 'batches of each request', Number, 4)
  .option('--json', 'print JSON')
  .action(async (names: string[], { against, rounds, json }: { against?: string; rounds: number; json?: boolean }) => {
    const rows = await benchEdits(names.length > 0 ? names : undefined, rounds, against);
    if (json) console.log(JSON.stringify(rows));
    else console.table(rows);
  });
