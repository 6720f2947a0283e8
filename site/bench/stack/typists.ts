import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { effect, signal } from '@preact/signals';
import { type Exercise, ownSource } from '../../../runners/grading/index.ts';
import { seededRandom } from '../../../runners/pure/index.ts';
import { postJob } from '../../app/api/index.ts';
import { LiveRun } from '../../app/workbench/runs/live-run.ts';
import type { Execute } from '../../app/workbench/runs/run.ts';
import { firstWindowRequest } from '../../app/workbench/runs/window-requests.ts';
import { viewOf } from '../../exercises/index.ts';
import { rounded } from '../print.ts';
import type { Person } from './people.ts';
import { type Spread, spreadOf } from './spread.ts';

/** The times leave out the typists whose loops are endless. */
export interface Typing {
  typists: number;
  requestsPerSecond: number;
  failed: number;
  /** From sending a listing's request to its answer. */
  request: Spread;
  /** From a line's last key, so with the page's wait for more keys. */
  keyToCycles: Spread;
  keyToStep: Spread;
}

type Timed = 'request' | 'keyToCycles' | 'keyToStep';
type Tally = Record<Timed, number[]> & { sent: number; failed: number };
const emptyTally = (): Tally => ({ request: [], keyToCycles: [], keyToStep: [], sent: 0, failed: 0 });

/** Each wait is drawn evenly from its range. */
const keyMs = [80, 320];
const thinkMs = [3000, 13_000];

/** Of a hundred, ten step, and two more step an endless loop. */
function roleOf(number: number): { endless: boolean; steps: boolean } {
  const endless = number % 50 === 3;
  return { endless, steps: endless || number % 10 === 0 };
}

function when(happened: () => unknown): Promise<void> {
  let stop: () => void;
  return new Promise<void>((resolve) => {
    stop = effect(() => void (happened() && resolve()));
  }).finally(() => stop());
}

/** The source after each key, as a copy of one of its own lines is typed. The editor indents by itself. */
function keysOf(lines: string[], at: number, mark: string): string[] {
  const [, indent, statement] = /^(\s+)(.*?)\s*(\/\/.*)?$/.exec(lines[at]) as string[];
  const keys = statement.replace(/\s+/g, ' ');
  return [...keys].map((_, last) => `${lines.toSpliced(at, 0, indent + keys.slice(0, last + 1)).join('\n')}${mark}\n`);
}

/** Types into the page's own `LiveRun`, so the waits, withdrawals and retries are the page's. */
async function type(person: Person, number: number, exercise: Exercise, tally: Tally, until: AbortSignal) {
  const random = seededRandom(number);
  const wait = ([least, most]: number[]) =>
    setTimeout(least + random(most - least), undefined, { signal: until }).catch(() => {});
  const { endless, steps } = roleOf(number);
  const note = (what: Timed, since: number) => endless || tally[what].push(performance.now() - since);
  const execute: Execute = async (program, step, options) => {
    const start = performance.now();
    tally.sent++;
    const request = step === undefined ? { ...program, detail: 'listing' as const } : firstWindowRequest(program, step);
    const result = await postJob('runs', request, { ...options, ...person.callOptions });
    note('request', start);
    return { program, result };
  };

  const { program: starter } = viewOf(exercise);
  const [{ name }, ...others] = starter.files;
  const [{ text: solution }] = ownSource(exercise, exercise.solution);
  const lines = (endless ? solution.replace(/\bbne\b/, 'b') : solution).split('\n');
  const statements = [...lines.keys()].filter((at) => /^\s+[a-z]/.test(lines[at]));
  await wait([0, thinkMs[1]]);
  // As a page's first run does, this puts a reader with no account into a group.
  await person.ask('runs', starter);
  const program = signal(starter);
  const live = new LiveRun(program, signal(steps ? 0 : undefined), execute);
  for (let serial = 0; !until.aborted; serial++) {
    // The mark keeps every cache from answering.
    for (const text of keysOf(lines, statements[random(statements.length)], `/* ${number} ${serial} */`)) {
      await wait(keyMs);
      program.value = { ...starter, files: [{ name, text }, ...others] };
    }
    if (until.aborted) break;
    const lastKey = performance.now();
    await when(() => live.current.value || live.problem.value);
    if (live.current.value) note('keyToCycles', lastKey);
    await when(() => !live.activity.value);
    if (live.problem.value) tally.failed++;
    else if (steps) note('keyToStep', lastKey);
    await wait(thinkMs);
  }
  live.dispose();
}

/** Lets everyone begin to type, and then times their typing for as long as `work` takes. */
export async function whileTyping<Result>(
  people: Person[],
  exercise: Exercise,
  work: () => Promise<Result>,
): Promise<Result & { typing: Typing }> {
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const tally = emptyTally();
  const typing = Promise.all(people.map((person, number) => type(person, number, exercise, tally, over.signal)));
  try {
    await Promise.race([typing, setTimeout(thinkMs[1] + 2000)]);
    Object.assign(tally, emptyTally());
    const start = performance.now();
    const result = await work();
    const requestsPerSecond = rounded((1000 * tally.sent) / (performance.now() - start), 1);
    over.abort();
    await typing;
    const [request, keyToCycles, keyToStep] = [tally.request, tally.keyToCycles, tally.keyToStep].map(spreadOf);
    const { failed } = tally;
    return {
      ...result,
      typing: { typists: people.length, requestsPerSecond, failed, request, keyToCycles, keyToStep },
    };
  } finally {
    over.abort();
  }
}
