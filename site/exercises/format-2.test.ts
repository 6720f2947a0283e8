import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { grade, partsOf, readExercise, rubricOf } from '../../runners/grading/index.ts';
import { installExercise, unzipExercise } from './archive.ts';
import { gradeSubmission } from './autograder/results.ts';
import { viewOf } from './view.ts';

const folder = mkdtempSync(join(tmpdir(), 'cpb-format-'));
afterAll(() => rmSync(folder, { recursive: true }));

const add = '.syntax unified\n.global add\n.thumb_func\nadd: adds r0, r0, r2\n adcs r1, r1, r3\n bx lr\n';
const half = '.syntax unified\n.global half\n.thumb_func\nhalf: b.w shift\n';
const texts = {
  'exercise.yaml': `
format: 2
title: Two
summary: Two functions.
minutes: 5
target: cortex-m4
starter: [starter/add.S, starter/half.S]
solution: [solution/add.S, solution/half.S]
library: [shift.S]
referenceFiles: [types.h]
functions:
  - entry: add
    arguments: [{ name: a, kind: secret-u64 }, { name: b, kind: u64 }]
    returns: u64
    constantTime: true
    tiers: [{ name: Right, points: 3 }]
  - entry: half
    arguments: [{ name: x, kind: u32 }]
    returns: u32
    generator: positive
    cases: [{ values: { x: "00000102" } }]
    tiers: [{ name: Right, points: 1 }]`,
  'statement.md': 'Halve $x^2$. $\\href{javascript:a}{b}$\n\n![A figure](./my%20figure.svg) `![](no.png)`',
  'my figure.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" onload="alert(1)"><script>alert(2)</script></svg>',
  'types.h': 'typedef unsigned long long wide;',
  'reference.c': '#include "types.h"\nwide add(wide a, wide b) { return a + b; }\nint half(int x) { return x / 2; }',
  'generator.c': 'void positive(unsigned *x) { *x >>= 1; }',
  'shift.S': '.syntax unified\n.global shift\n.thumb_func\nshift: lsrs r0, #1\n bx lr\n',
  'starter/add.S': 'add: bx lr',
  'starter/half.S': 'half: bx lr',
  'solution/add.S': add,
  'solution/half.S': half,
};
const open = (changes = {}) =>
  unzipExercise(
    zipSync(Object.fromEntries(Object.entries({ ...texts, ...changes }).map(([name, text]) => [name, strToU8(text)]))),
    'two.zip',
  );
const exercise = open();
const rubric = rubricOf(exercise);
const filesOf = (files: Record<string, string>) => Object.entries(files).map(([name, text]) => ({ name, text }));

describe('a folder of format 2', () => {
  it('is the same once installed', () => {
    installExercise(exercise, folder);
    expect(readExercise(join(folder, 'two'))).toEqual(exercise);
  });

  it.each([
    ['format: 2', 'format: 1', /write "format: 2"/],
    ['minutes: 5', 'minutes: 5\nconstantTime: true', /at constantTime: Put this under each/],
    ['    returns: u64\n', '', /for add, no argument is an output/],
    ['entry: half', 'entry: add', /add is listed twice/],
    ['"00000102" }', '"00000102" }, hidden: true', /give a case that is not hidden/],
    ['library: [shift.S]', 'library: [starter/add.S]', /built together are named add.s/],
    ['returns: u32', 'returns: u32\n    budget: 900000000', /budget: A number of instructions/],
  ])('is refused with the cause when %j becomes %j', (from, to, cause) => {
    expect(() => open({ 'exercise.yaml': texts['exercise.yaml'].replace(from, to) })).toThrow(cause);
  });

  it.each(['../x.png', '/x.png', 'https://example.org/x.png', 'lost.png', 'solution/add.S'])(
    'cannot show %s',
    (path) => {
      expect(() => open({ 'statement.md': `![](${path})` })).toThrow(/image/);
    },
  );

  it.each([
    ['a.png', 'version https://git-lfs.github.com/spec/v1', 'is not a PNG'],
    ['a.svg', '<svg viewBox="0 0 1 1"/>', 'needs xmlns'],
  ])('refuses %s if no browser would show it', (path, text, cause) => {
    expect(() => open({ 'statement.md': `![](${path})`, [path]: text })).toThrow(cause);
  });

  it('shows maths and images that run nothing, and only the files that are for students', () => {
    const view = viewOf(exercise);
    expect(view.statementHtml).toContain('<msup>');
    expect(view.statementHtml).not.toMatch(/<a |href=/);
    const [, image] = /<img src="data:image\/svg\+xml;base64,([^"]+)" alt="A figure"/.exec(view.statementHtml) ?? [];
    expect(atob(image)).toMatch(/^<svg [^>]* width="40" height="20"><image [^>]*\/><\/svg>$/);
    expect(view.program.files.map(({ name }) => name)).toEqual(['add.S', 'half.S', 'shift.S']);
    expect(view.functions[1].args).toEqual(['u32:0x00000102']);
    expect(JSON.stringify(view)).not.toMatch(/adcs|positive|typedef/);
  });
});

describe('its grading', () => {
  it('gives each function its own points, with the library as the author wrote it', async () => {
    const files = filesOf({ 'a.S': add.replace('adcs', 'adds'), 'b.S': half, 'lib/Shift.S': 'nonsense' });
    const { checks, ...result } = await grade({ rubric, files, secret: '' });
    expect(result).toMatchObject({
      passed: false,
      score: 1,
      maxScore: 4,
      functions: [{ score: 0 }, { tier: 'Right' }],
    });
    expect(checks.filter(({ status }) => status === 'failed')).toMatchObject([
      { entry: 'add', message: expect.stringMatching(/it returns 0x\w{16} and should return 0x\w{16}/) },
    ]);
  });

  it('lets no submission include a source of the library', async () => {
    const { checks } = await grade({
      rubric,
      files: filesOf({ 'a.S': `#if 0\n#include "shift.S"\n#endif\n${add}` }),
      secret: '',
    });
    expect(checks.flatMap(({ diagnostics = [] }) => diagnostics)).toMatchObject([
      { message: expect.stringContaining('cannot be included') },
    ]);
  });

  it('fails a call that goes past its budget', async () => {
    const long = { ...partsOf(rubric)[0], budget: 1_500_000 };
    const slow = add.replace('add: ', 'add: mov r12, #0x100000\n1: subs r12, #1\n bne 1b\n');
    const { score, checks } = await grade({ rubric: long, files: filesOf({ 'a.S': slow }), secret: '' });
    expect([score, checks[1].diagnostics?.[0].message]).toEqual([0, expect.stringContaining('the limit is 1,500,000')]);
  });

  it('quotes a broken reference to its author alone', async () => {
    const request = {
      rubric: { ...rubric, generators: '\nint secret = ;' },
      files: filesOf({ 'a.S': add }),
      secret: '',
    };
    await expect(grade({ ...request, forAuthor: true })).rejects.toThrow(/generator.c, line 2: .*expected expression/i);
    await expect(grade(request)).rejects.toThrow(/says why.$/);
  });

  it('reports each function to Gradescope', async () => {
    const submission = mkdtempSync(join(folder, 'submission-'));
    writeFileSync(join(submission, 'add.S'), add);
    const settings = JSON.parse(JSON.stringify({ format: 1, rubric, secret: '', points: 100 }));
    const { score, tests, leaderboard } = await gradeSubmission(settings, submission);
    expect([score, tests.map(({ name, score, max_score }) => [name, score, max_score]), leaderboard]).toMatchObject([
      75,
      [
        ['half: Build', undefined, undefined],
        ['add: Points', 75, 75],
        ['half: Points', 0, 25],
      ],
      [{ name: 'add, cycles' }],
    ]);
  });
});
