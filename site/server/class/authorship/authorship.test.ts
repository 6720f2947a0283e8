import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { courseExercises } from '../../../../lessons/exercises.ts';
import { type Exercise, ownSource, type Questions } from '../../../../runners/grading/index.ts';
import { createPool } from '../../../../runners/jobs/index.ts';
import { createApp } from '../../app.ts';
import { gradedWork, type Person, startClass, submit, TestClass } from '../../testing/classroom.ts';
import { findAssignment } from '../assignments/index.ts';
import type { Work } from '../schema.ts';
import { Comparer } from './comparer.ts';
import type { SideBySide, SimilarPairs } from './schema.ts';

const chaskey = courseExercises().find(({ id }) => id === 'chaskey-m4') as Exercise;
const source = (name: string): string => ownSource(chaskey, name)[0].text;
/** Every rotation by 16 is paid at once, and the two halves of a round are side by side. */
const ownRounds = `.rept 12
  add w2, w3
  add w0, w1
  ror w3, #32 - SECOND
  ror w1, #32 - FIRST
  eors w3, w2
  eors w1, w0
  ror w0, #16
  adds w0, w3
  adds w2, w1
  ror w3, #32 - THIRD
  ror w1, #32 - FOURTH
  eors w3, w0
  eors w1, w2
  ror w2, #16
.endr`;
const own = source('starter.S').replace(/\/\/ The rounds.*/, ownRounds);

let app: Awaited<ReturnType<typeof createApp>>;
let course: TestClass;
let assignment: string;
const students: Record<string, Person> = {};

async function handIn(name: string, text: string): Promise<Work> {
  students[name] ??= await course.admit(name);
  await submit(students[name], assignment, text);
  return gradedWork(students[name], assignment);
}

async function report(): Promise<SimilarPairs> {
  for (;;) {
    const answer = await course.instructor.ok<SimilarPairs>('GET', `${assignment}/similar`);
    if (answer.ready) return answer;
  }
}

const summary = ({ pairs }: SimilarPairs): string[] =>
  pairs.map(({ left, right, verdict }) => `${left.name}, ${right.name}: ${verdict}`).sort();

beforeAll(async () => {
  app = await createApp(createPool(1));
  course = await TestClass.create(app);
  assignment = await course.assign({ exerciseId: chaskey.id, pairs: true });
  await handIn('a', own);
  await handIn('b', own.replaceAll('\n', '\r\n'));
  await handIn(
    'c',
    source('solution.S')
      .replace(/\bw(\d)/g, 'word$1')
      .replace(/\/\/.*/g, ''),
  );
  await handIn('d', source('starter.S'));
  await handIn('e', source('starter.S'));
  await handIn('f', 'nonsense');
});
afterAll(() => app.close());

it('flags two equal attempts and a renamed solution, but no starter, and changes no grade', async () => {
  const grades = () => course.instructor.ok('GET', `${course.path}/grades`);
  const before = await grades();
  const found = await report();
  expect(summary(found).filter((line) => !line.endsWith('close'))).toEqual([
    'a, b: same-text',
    "c, The exercise's solution.S: flagged",
  ]);
  expect(found.textOnly.map(({ name, why }) => `${name} ${why}`)).toEqual(['d short', 'e short', 'f not-run']);
  expect(await grades()).toEqual(before);
});

it('after a restart runs only the attempts that did not build, and finds the same', async () => {
  const before = await report();
  const jobs = vi.spyOn(app.jobs, 'submitForJson');
  const [restarted, id] = [new Comparer(app), assignment.split('/')[3]];
  let after: SimilarPairs;
  do after = await restarted.pairs(findAssignment(app.db, course.id, id), course.id);
  while (!after.ready);
  expect(after).toEqual(before);
  const run = JSON.stringify(jobs.mock.calls);
  expect(['word0', 'ror w3, #32 - SECOND', 'nonsense'].map((text) => run.includes(text))).toEqual([false, false, true]);
});

it('shows a pair side by side with its shared lines, and asks five questions', async () => {
  const { left, right } = (await report()).pairs.find(({ verdict }) => verdict === 'flagged') ?? expect.unreachable();
  const path = `${assignment}/submissions/${left.id}`;
  const sides = await course.instructor.ok<SideBySide>('GET', `${path}/beside/${right.id}`);
  expect(sides.left.files[0].text).toContain('word0');
  expect(sides.left.shared.length).toBeGreaterThan(7);
  expect(sides.left.shared.map(({ line }) => line)).toEqual(sides.right.shared.map(({ line }) => line));
  expect((await course.instructor.ok<Questions>('GET', `${path}/questions`)).questions).toHaveLength(5);
});

it('does not compare partners, and forgets a person who is deleted', async () => {
  await course.instructor.ok('PUT', `${assignment}/members/${students.a.memberId}/partner`, {
    partnerId: students.b.memberId,
  });
  await course.instructor.ok('DELETE', `${course.path}/members/${students.c.memberId}`);
  const found = await report();
  expect([found.attempts, summary(found).filter((line) => !line.endsWith('close'))]).toEqual([4, []]);
});

it('reads new attempts a minute later, before the staff ask', async () => {
  const other = await startClass();
  onTestFinished(() => void vi.useRealTimers());
  const [path, student] = [await other.course.assign(), await other.course.admit('student')];
  const jobs = vi.spyOn(other.runners, 'execute');
  const readings = () =>
    jobs.mock.calls.filter(([, job]) => job.kind === 'fingerprint' && /costs 9/.test(JSON.stringify(job)));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await submit(student, path, 'costs 9');
  await gradedWork(student, path);
  expect(readings()).toHaveLength(0);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await expect.poll(readings).toHaveLength(1);
  expect(await other.course.instructor.ok('GET', `${path}/similar`)).toMatchObject({ attempts: 1, read: 1 });
  expect(readings()).toHaveLength(1);
  await other.app.close();
});
