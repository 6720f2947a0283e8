import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { UsageError } from '../../../../runners/pure/index.ts';
import { createApp } from '../../app.ts';
import { openDatabase } from '../../store/index.ts';
import {
  Browser,
  gradedWork,
  PretendRunners,
  password,
  startClass,
  submit,
  type TestClass,
} from '../../testing/classroom.ts';

let folder: string;
let app: FastifyInstance;
let runners: PretendRunners;
let course: TestClass;
let student: Browser;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'cpb-grading-'));
  ({ app, runners, course } = await startClass(openDatabase(folder)));
  student = await course.admit('student');
});
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await app.close();
  rmSync(folder, { recursive: true });
});

const hold = () => {
  runners.before = () => new Promise(() => {});
};

it('counts a double click once, whatever the line ends', async () => {
  const assignment = await course.assign({ attempts: 1 });
  const receipts = await Promise.all(['costs 9\n', 'costs 9\r\n'].map((text) => submit(student, assignment, text)));
  expect(receipts.map(({ id, repeated }) => [id, repeated])).toEqual([
    [1, false],
    [1, true],
  ]);
  expect(await gradedWork(student, assignment)).toMatchObject({ attemptsUsed: 1, points: 20 });
});

it('holds the limit against attempts that race, and against those still waiting', async () => {
  hold();
  const assignment = await course.assign({ attempts: 2 });
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map((cost) => submit(student, assignment, `costs ${cost}`)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
});

it("queues everyone's first submission before anyone's second", async () => {
  hold();
  const assignment = await course.assign();
  for (const cost of [1, 2, 3]) await submit(student, assignment, `costs ${cost}`);
  expect(await submit(await course.admit('other'), assignment, 'costs 4')).toMatchObject({ position: 2 });
  const { attempts } = await student.ok('GET', `${assignment}/work`);
  expect(attempts.map(({ position }) => position)).toEqual([1, 3, 4]);
});

it('grades after a restart what it acknowledged before, and keeps the session', async () => {
  hold();
  const assignment = await course.assign();
  for (const cost of [50, 9, 60]) await submit(student, assignment, `costs ${cost}`);
  await app.close();
  app = student.app = await createApp(new PretendRunners(), openDatabase(folder));
  const { attempts, points } = await gradedWork(student, assignment);
  expect([attempts.map(({ cost }) => cost), points]).toEqual([[50, 9, 60], 20]);
});

it('retries through our failures, which use up no attempt and hold up nobody else', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const assignment = await course.assign({ attempts: 1 });
  runners.before = ({ files }) => files[0].text === 'costs 9' && Promise.reject(new Error('The runner died.'));
  await submit(student, assignment, 'costs 9');
  await vi.advanceTimersByTimeAsync(5000);
  expect(await student.ok('GET', `${assignment}/work`)).toMatchObject({
    attemptsUsed: 0,
    attempts: [{ state: 'delayed' }],
  });
  const other = await course.admit('other');
  await submit(other, assignment, 'costs 50');
  expect(await gradedWork(other, assignment)).toMatchObject({ points: 10 });

  runners.before = () => {};
  await vi.advanceTimersByTimeAsync(5000);
  expect(await gradedWork(student, assignment)).toMatchObject({ attemptsUsed: 1, points: 20 });
});

it('puts work that always fails behind new work, gives it no zero, and reports it as ill health', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const assignment = await course.assign();
  runners.before = () => Promise.reject(new Error('The runner died.'));
  await submit(student, assignment, 'costs 9');
  await vi.advanceTimersByTimeAsync(600_000);
  expect((await app.inject('/api/health')).json()).toMatchObject({
    ok: false,
    problem: expect.stringMatching(/A job failed/),
  });
  hold();
  expect(await submit(await course.admit('other'), assignment, 'costs 50')).toMatchObject({ position: 1 });
  app.db.run('UPDATE assignments SET dueAt = opensAt, closesAt = opensAt');
  expect(await student.ok('GET', `${assignment}/work`)).toMatchObject({ points: null, attemptsUsed: 0 });
});

it('lets a regrade go on past attempts that now crash a tool, and names one that keeps its points', async () => {
  const assignment = await course.assign();
  for (const text of ['wrong', 'costs 9']) await submit(student, assignment, text);
  await gradedWork(student, assignment);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  runners.before = () => Promise.reject(new Error('A tool crashed.'));
  // Another secret, so that the first grades are not in the cache.
  app.db.run("UPDATE classes SET secret = 'another'");
  await course.instructor.ok('POST', `${assignment}/regrade`);
  await vi.advanceTimersByTimeAsync(10_000);
  const preview = await course.instructor.ok('GET', `${assignment}/regrade`);
  expect(preview).toMatchObject({ total: 2, waiting: 0, changes: [{ before: 20, after: 20, stuck: 1 }] });
  await course.instructor.ok('PUT', `${assignment}/regrade`, { id: preview.id });
  expect(await student.ok('GET', `${assignment}/work`)).toMatchObject({
    points: 20,
    attempts: [{ state: 'delayed' }, { state: 'graded', cost: 9 }],
  });
  expect(JSON.stringify(await course.instructor.ok('GET', `${course.path}/log`))).toMatch(/could not grade 1 of/);
});

it('takes the same texts again once a header has its right name', async () => {
  const assignment = await course.assign();
  const send = (header: string) =>
    student.ok('POST', `${assignment}/submissions`, {
      files: [
        { name: 'turn.S', text: '#include "body.h"' },
        { name: header, text: 'bx lr' },
      ],
    });
  for (const [header, repeated] of [
    ['bdy.h', false],
    ['body.h', false],
    ['body.h', true],
  ] as const)
    expect(await send(header)).toMatchObject({ repeated });
});

it('stores and refuses large sources as it does small ones', async () => {
  const assignment = await course.assign();
  const text = `costs 9\n${'nop\n'.repeat(20_000)}`;
  const { id } = await submit(student, assignment, text);
  expect(await submit(student, assignment, text.replaceAll('\n', '\r\n'))).toMatchObject({ id, repeated: true });
  expect((await student.ok('GET', `${assignment}/submissions/${id}`)).files).toEqual([{ name: 'turn.S', text }]);
  const files = [{ name: '../turn.S', text }];
  await expect(student.ok('POST', `${assignment}/submissions`, { files })).rejects.toThrow(/400 .*plain file name/);
});

it('charges no attempt when the exercise is broken, or for files that cannot be built', async () => {
  const assignment = await course.assign({ attempts: 1 });
  const files = [{ name: '../turn.S', text: '' }];
  await expect(student.ok('POST', `${assignment}/submissions`, { files })).rejects.toThrow(/400 .*plain file name/);
  runners.before = () => Promise.reject(new UsageError('The reference does not build.'));
  await submit(student, assignment, 'costs 9');
  expect(await gradedWork(student, assignment)).toMatchObject({
    attemptsUsed: 0,
    attempts: [{ state: 'refused', failure: 'The reference does not build.' }],
  });
});

it('refuses clearly on a full disk, keeps nothing of the request, and takes it once there is room', async () => {
  const assignment = await course.assign();
  const long = `costs 9\n${'nop\n'.repeat(20_000)}`;
  app.db.sqlite.pragma('max_page_count = 1');
  await expect(submit(student, assignment, long)).rejects.toThrow(/^507 .*disk is full.*not saved/);
  expect(await gradedWork(student, assignment)).toMatchObject({ attempts: [] });
  app.db.sqlite.pragma('max_page_count = 100000');
  expect(await submit(student, assignment, long)).toMatchObject({ repeated: false });
});

it('lets 200 students join and submit at once from one address', async () => {
  const assignment = await course.assign();
  const { code } = await course.instructor.ok('GET', course.path);
  await Promise.all(
    Array.from({ length: 200 }, async (_, number) => {
      const browser = new Browser(app);
      await browser.ok('POST', 'join', { code, account: { login: `s${number}`, name: `S ${number}`, password } });
      await submit(browser, assignment, `costs ${number + 1}`);
    }),
  );
  const progress = async () => (await course.instructor.ok('GET', `${course.path}/assignments`))[0].progress;
  await expect.poll(progress).toEqual({ students: 201, submitted: 200, passed: 200 });
});

it('grades other work while submissions with a large budget wait', async () => {
  const slow = await course.assign({});
  app.db.run("UPDATE editions SET exercise = json_set(exercise, '$.budget', 300000000)");
  const quick = await course.assign({ title: 'Week 2' });
  const started: unknown[] = [];
  runners.before = ({ rubric }) => rubric.budget && new Promise(() => started.push(rubric));
  for (const name of ['a', 'b', 'c']) await submit(await course.admit(name), slow, `${name} costs 9`);
  await submit(student, quick, 'costs 9');
  expect(await gradedWork(student, quick)).toMatchObject({ points: 20 });
  expect(started).toHaveLength(1);
});
