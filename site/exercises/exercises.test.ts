import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import {
  checkExercise,
  findSurvivors,
  grade,
  parseExercise,
  readExercise,
  rubricOf,
  variantOf,
} from '../../runners/grading/index.ts';
import { builtPath } from '../../runners/host/index.ts';
import { createPool } from '../../runners/jobs/index.ts';
import { createApp } from '../server/app.ts';
import { installExercise, unzipExercise } from './archive.ts';
import { gradeSubmission } from './autograder/results.ts';
import { findExercise } from './catalogue.ts';
import { formatMutationReport } from './grade-text.ts';
import { gradescopeZip } from './gradescope.ts';
import { scaffoldExercise } from './scaffold.ts';
import { viewOf } from './view.ts';

const folder = mkdtempSync(join(tmpdir(), 'cpb-exercises-'));
process.env.CPB_DATA = join(folder, 'data');
afterAll(() => rmSync(folder, { recursive: true }));

scaffoldExercise(join(folder, 'mask'), 'arm1136');
const mask = readExercise(join(folder, 'mask'));
const texts = Object.fromEntries(
  readdirSync(join(folder, 'mask')).map((name) => [name, readFileSync(join(folder, 'mask', name), 'utf8')]),
);
const edited = (name: string, from: string | RegExp, to: string) =>
  parseExercise('mask', (each) => (each === name ? texts[each].replace(from, to) : texts[each]));
const cpb = (...args: string[]) =>
  spawnSync(process.execPath, [builtPath('bundle/cpb.js'), ...args], { cwd: folder, encoding: 'utf8' });

describe('an exercise folder', () => {
  it.each([
    ['target: arm1136', 'target: z80', /target must be one of cortex-a8/],
    ['kind: secret', 'kind: private', /arguments\/1\/kind: Expected one of in,/],
    ['minutes:', 'minuets:', /minutes/],
    ['timedSize: 64', '', /sizes and timedSize/],
    ['"5a a5"', '"5a"', /"in" needs 2 bytes/],
    ['handouts: []', 'handouts: [solution.c]', /solution would be shown/],
    ['starter: starter.c', 'starter: ../starter.c', /at starter/],
    ['starter: starter.c', 'starter: lost.c', /has no lost.c/],
    ['MASK: {', 'MUSK: {', /no "#define MUSK"/],
    ['# - { name: Fast, points: 20', '- { name: Fast, points: 5', /more points/],
    ['languages: [c]', 'languages: [assembly]', /starter.c is C, and this exercise takes only assembly/],
    ['timedSize: 64', 'timedSize: 64\nlargestSize: 20', /largestSize is below/],
    ['format: 2', 'format: [', /exercise.yaml: /],
  ])('is refused with the cause when %j becomes %j', (from, to, cause) => {
    expect(() => edited('exercise.yaml', from, to)).toThrow(cause);
  });

  it('is the same when zipped on Windows or a Mac, and once installed', () => {
    const saved = Object.entries(texts).map(([name, text]) => [
      name,
      strToU8(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    ]);
    const inside = Object.fromEntries(saved.map(([name, bytes]) => [`Mask\\${name}`, bytes]));
    expect(unzipExercise(zipSync({ ...inside, '__MACOSX/Mask/exercise.yaml': strToU8('') }), 'x.zip')).toEqual(mask);
    installExercise(unzipExercise(zipSync(Object.fromEntries(saved)), 'mask.zip'), join(folder, 'class'));
    expect(findExercise('mask', join(folder, 'class'))).toMatchObject(mask);
    expect(findExercise('../mask', join(folder, 'class'))).toBeUndefined();
  });

  it('is refused as a zip that is broken, huge, or named like one of the course', () => {
    expect(() => unzipExercise(strToU8('hello'), 'a.zip')).toThrow(/not a zip/);
    expect(() => unzipExercise(zipSync({ 'a.c': new Uint8Array(9 << 20) }), 'a.zip')).toThrow(/bytes in all/);
    expect(() => unzipExercise(zipSync({ 'exercise.yaml': strToU8('') }), 'speck-avr.zip')).toThrow(/already has/);
  });
});

describe("an exercise's check", () => {
  it("refuses a handout that earns a point, if only as a compiler's output", async () => {
    const exercise = { ...mask, variant: undefined, handouts: ['reference.c'], largestSize: 64 };
    const broken = (
      await checkExercise({ ...exercise, languages: ['assembly'], tiers: [{ name: 'Right', points: 1 }] }, grade)
    ).filter(({ claim }) => claim.includes('handout'));
    expect(broken).toMatchObject([
      { claim: 'the handout reference.c earns no point', holds: false, grade: { score: 1 } },
    ]);
  });

  it('tells a wrong survivor from one that is still right', async () => {
    // No input of an ordinary grading has these two words, but some of the extreme words that a survivor meets do.
    const text = `rare:
      ldm r0, {r1, r2, r3}
      cmp r1, #1
      cmpeq r2, #0
      moveq r3, #5
      str r3, [r0, #8]
      nop
      bx lr`;
    const rare = {
      ...mask,
      ...{ entry: 'rare', solution: 'rare.S', languages: undefined, constantTime: false },
      ...{ sizes: undefined, timedSize: undefined, cases: undefined },
      arguments: [{ name: 'x', kind: 'inout', size: 12 }],
      files: { 'rare.S': text, 'reference.c': 'void rare(int *x) { if (x[0] == 1 && x[1] == 0) x[2] = 5; }' },
    };
    const report = formatMutationReport(await findSurvivors(rare, grade, Infinity), 'rare.S');
    expect(report).toMatch(/^NOT no wrong mutant/);
    expect(report).toMatch(/WRONG: rare.S:5: "moveq r3, #5" as "moveq r3, #6"\n +On extreme words, byte 8 of x is 06/);
    expect(report).toContain('seems right: rare.S:7: "nop" left out');
  });
});

describe("a student's view", () => {
  it('has neither the solution, the reference nor a hidden input', () => {
    expect(JSON.stringify(viewOf(mask))).not.toMatch(/\^ MASK|5a ?a5|solution/);
  });

  it('keeps HTML and scripts in a statement as text', () => {
    const { statementHtml } = viewOf(edited('statement.md', /^/, '<script>x</script>\n\n[a](javascript:x) {1 + 1}\n'));
    expect(statementHtml).toContain('&lt;script&gt;x&lt;/script&gt;\n<p><a href="">a</a> {1 + 1}');
  });

  it("shows a variant's own values and version", () => {
    const view = viewOf(variantOf(mask, 'class'));
    const [, value] = /bytes with (\d+)/.exec(view.statementHtml) ?? [];
    expect(value).not.toBe('90');
    expect(view.program.files[0].text).toContain(`#define MASK ${value}\n`);
    expect(view.version).not.toBe(viewOf(mask).version);
  });
});

describe('the command', () => {
  it('lists exercises, and grades their solutions and starters', () => {
    const listed: { id: string; starter: string; solution: string }[] = JSON.parse(cpb('exercises', '--json').stdout);
    const [{ id, starter, solution }] = listed;
    const [good, bad] = [solution, starter].map((file) => cpb('grade', id, file, '--json'));
    expect([good.status, JSON.parse(good.stdout)]).toMatchObject([0, { passed: true, score: 10, maxScore: 10 }]);
    expect([bad.status, JSON.parse(bad.stdout)]).toMatchObject([1, { passed: false, score: 0 }]);
    expect(cpb('grade', 'nothing', solution).status).toBe(2);
  });

  it('adds no exercise whose starter passes', () => {
    expect(cpb('exercise', 'new', 'easy').status).toBe(0);
    writeFileSync(join(folder, 'easy/starter.c'), texts['solution.c']);
    const { status, stdout } = cpb('exercise', 'add', 'easy');
    expect([status, stdout]).toEqual([1, expect.stringContaining('NOT starter.c does not pass')]);
    expect(findExercise('easy')).toBeUndefined();
  });
});

it('reaches a running server, but strangers only if it is for practice', async () => {
  const app = await createApp(createPool(1));
  const payload = { files: [{ name: 'mine.c', text: texts['solution.c'] }] };
  const post = () => app.inject({ method: 'POST', url: '/api/exercises/mask/grades', payload });
  try {
    expect(cpb('exercise', 'add', 'mask').status).toBe(0);
    expect([(await post()).statusCode, (await app.inject('/api/exercises/mask')).statusCode]).toEqual([404, 404]);
    installExercise({ ...mask, practice: true });
    expect((await app.inject('/api/exercises')).json().added).toMatchObject([{ id: 'mask' }]);
    expect((await post()).json()).toEqual(JSON.parse(cpb('grade', 'mask', 'mask/solution.c', '--json').stdout));
  } finally {
    await app.close();
  }
});

describe('a Gradescope autograder', () => {
  const settings = { format: 1, rubric: rubricOf(mask), secret: 's' } as const;

  it('has its scripts at the root, and the rubric', () => {
    const files = unzipSync(gradescopeZip(mask, 's'));
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['setup.sh', 'run_autograder', 'grader/grade.js']));
    expect(JSON.parse(strFromU8(files['exercise.json']))).toEqual(settings);
  });

  it("scores out of the assignment's points", async () => {
    const scaled = JSON.parse(strFromU8(unzipSync(gradescopeZip(mask, 's', 100))['exercise.json']));
    const submission = mkdtempSync(join(folder, 'scaled-'));
    writeFileSync(join(submission, 'mine.c'), texts['solution.c']);
    const { score, tests } = await gradeSubmission(scaled, submission);
    expect([score, tests.at(-1)]).toMatchObject([
      100,
      { score: 100, max_score: 100, output: expect.stringContaining('100 of 100') },
    ]);
  });

  it('finds a source in a zipped folder, and says so if there is none', async () => {
    const submission = join(folder, 'submission');
    mkdirSync(join(submission, 'work'), { recursive: true });
    writeFileSync(join(submission, 'report.pdf'), '');
    expect(await gradeSubmission(settings, submission)).toMatchObject({
      score: 0,
      output: expect.stringContaining('ends in .S'),
    });
    writeFileSync(join(submission, 'work/mine.c'), texts['solution.c']);
    writeFileSync(join(submission, 'work/._mine.c'), 'resource fork');
    const { score, tests, leaderboard } = await gradeSubmission(settings, submission);
    expect([score, tests.at(-1), leaderboard]).toMatchObject([
      10,
      { max_score: 10 },
      [{ name: 'cycles', order: 'asc' }],
    ]);
  });
});
