// What release 0.1.0 stored must open whole. That release made the files in 0.1.0/; never make them again.
// Its class has staff, a pair, an extension, late work, grades set by hand and an uploaded exercise in a variant.
// `answers` is what its server then said. A later release may add columns and fields, and may change none.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { unzipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkExercise, grade, readExercise } from '../../../runners/grading/index.ts';
import { findExercise } from '../../exercises/index.ts';
import { createApp } from '../app.ts';
import { databasePath, openDatabase, restore } from '../store/index.ts';
import { Browser, PretendRunners, password } from '../testing/classroom.ts';

const released = (name: string) => join(import.meta.dirname, '0.1.0', name);
const unpacked = (name: string) => gunzipSync(readFileSync(released(`${name}.gz`)));
const answers = JSON.parse(String(unpacked('answers.json')));

let scratch: string;
let folder: string;

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'cpb-released-'));
  folder = mkdtempSync(join(scratch, 'data-'));
  vi.stubEnv('CPB_DATA', folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

function copyDataFolder() {
  writeFileSync(databasePath(folder), unpacked('cpb.sqlite'));
  cpSync(released('exercises'), join(folder, 'exercises'), { recursive: true });
}

function contentOf(path: string, bytes: Buffer) {
  if (!path.endsWith('.zip')) return path.includes('.csv') ? String(bytes) : JSON.parse(String(bytes));
  const files = unzipSync(bytes);
  const text = (name: string) => String(Buffer.from(files[name]));
  if (path.endsWith('gradescope.zip')) return JSON.parse(text('exercise.json'));
  return Object.fromEntries(Object.keys(files).map((name) => [name, text(name)]));
}

/** The export for Moodle has since lost its second identifier, the second column. */
const current = (path: string, answer: string) =>
  path.endsWith('moodle.csv') ? answer.replace(/^([^,]*),[^,]*/gm, '$1') : answer;

describe.each([
  ['a data folder', copyDataFolder, []],
  ['a backup', () => restore(folder, Readable.from(unpacked('class.backup'))), ['sessions', 'links']],
])('%s', (_, install, emptied) => {
  beforeEach(async () => void (await install()));

  test('keeps every row, and its added exercise', () => {
    writeFileSync(databasePath(scratch), unpacked('cpb.sqlite'));
    const [then, now] = [new Sqlite(databasePath(scratch)), openDatabase(folder)];
    const tables = then.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    expect(tables).toContain('grades');
    for (const table of tables) {
      const sql = `SELECT * FROM ${table} ORDER BY 1, 2`;
      expect(now.all(sql), table).toMatchObject(emptied.includes(table) ? [] : then.prepare(sql).all());
    }
    for (const db of [then, now]) db.close();
    expect(findExercise('own-exercise').files['solution.c']).toBe(
      readFileSync(released('own-exercise/solution.c'), 'utf8'),
    );
  });

  test('lets everyone sign in, and shows the same grades and exports', async () => {
    const app = await createApp(new PretendRunners(), openDatabase(folder));
    const browsers = {};
    for (const login of ['instructor', 'assistant', 'one', 'two', 'three']) {
      browsers[login] = new Browser(app);
      await browsers[login].ok('POST', 'session', { login, password });
    }
    expect(answers).toHaveLength(29);
    for (const { login, path, answer } of answers) {
      const { rawPayload } = await browsers[login].send('GET', path);
      expect({ answer: contentOf(path, rawPayload) }, `${path} for ${login}`).toMatchObject({
        answer: current(path, answer),
      });
    }
    await app.close();
  });
});

test('one whom 0.1.0 made an instructor and then a student again can create no class', () => {
  copyDataFolder();
  const old = new Sqlite(databasePath(folder));
  // What that release wrote at each of these changes of role.
  old.exec(`UPDATE users SET teaches = 1 WHERE login IN ('one', 'two');
    INSERT INTO log (classId, memberId, at, actor, text)
    SELECT classId, members.id, 0, 'instructor', 'Role changed from student to instructor.'
    FROM members JOIN users ON users.id = userId WHERE login IN ('instructor', 'one')`);
  old.close();
  const db = openDatabase(folder);
  expect(db.tuples('SELECT login FROM users WHERE teaches ORDER BY 1').flat()).toEqual(['instructor', 'two']);
  db.close();
});

test('a folder from "cpb exercise new" still passes its check', async () => {
  const findings = await checkExercise(readExercise(released('own-exercise')), grade, 'a secret');
  expect(findings.map(({ holds, grade }) => [holds, grade.score])).toEqual(
    [10, 0, 10, 0, 0].map((score) => [true, score]),
  );
});
