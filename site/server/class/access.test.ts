import { afterAll, beforeAll, expect, it } from 'vitest';
import { Browser, gradedWork, password, startClass, submit, TestClass, usualAssignment } from '../testing/classroom.ts';

const callers = ['nobody', 'outsider', 'student', 'assistant', 'instructor'] as const;
const inClass = '/api/classes/{classId}';
const inAssignment = `${inClass}/assignments/{assignmentId}`;
const inSheet = `${inAssignment}/members/{memberId}/sheet`;
const report = { file: btoa('It waits.') };
const person = { name: 'N', email: '', userName: '', studentNumber: '', canvasId: '', section: '', role: 'student' };
const settings = { name: 'Fast crypto', timeZone: 'UTC', joining: 'open' };
const roster = { file: btoa('Name,Email\nN,n@example.edu') };

/** Each route, the least caller who may use it, a body, and the status that they then get if it is not 200. */
const table: [route: string, least: (typeof callers)[number], body?: object, status?: number][] = [
  ['GET /api/session', 'nobody'],
  ['POST /api/session', 'nobody', { login: 'second', password }],
  ['DELETE /api/session', 'nobody'],
  ['POST /api/join', 'nobody', { code: 'WRONG' }, 404],
  ['POST /api/links/describe', 'nobody', { token: 'wrong' }, 410],
  ['POST /api/links/accept', 'nobody', { token: 'wrong' }, 410],
  ['POST /api/links/password', 'nobody', { token: 'wrong', password }, 410],
  ['PUT /api/password', 'outsider', { old: password, password }],
  ['GET /api/tokens', 'outsider'],
  ['POST /api/tokens', 'outsider', { name: 'Laptop', days: 1 }],
  ['DELETE /api/tokens/{tokenId}', 'outsider', undefined, 404],
  ['POST /api/oidc', 'nobody', { next: '' }, 404],
  ['POST /api/arrivals/{state}', 'nobody', {}, 410],
  ['GET /api/identities', 'outsider'],
  ['DELETE /api/identities/{identityId}', 'outsider', undefined, 404],
  ['GET /api/platforms', 'instructor'],
  ['POST /api/platforms', 'instructor', {}, 400],
  ['PUT /api/platforms/{platformId}', 'instructor', {}, 400],
  ['DELETE /api/platforms/{platformId}', 'instructor', { name: '' }, 404],
  ['POST /api/registration-links', 'instructor'],
  ['POST /api/tool-keys', 'instructor'],
  [`GET ${inClass}/platform`, 'assistant', undefined, 409],
  [`DELETE ${inClass}/platform`, 'instructor', undefined, 409],
  [`POST ${inClass}/platform/roster`, 'instructor', undefined, 409],
  [`POST ${inClass}/platform/scores`, 'assistant', { all: false }, 409],
  [`POST ${inAssignment}/column`, 'instructor', undefined, 409],
  ['POST /api/classes', 'instructor', settings],
  [`GET ${inClass}`, 'student'],
  [`PUT ${inClass}`, 'instructor', settings],
  [`DELETE ${inClass}`, 'instructor', { name: 'Fast crypto' }],
  [`POST ${inClass}/code`, 'instructor'],
  [`POST ${inClass}/copy`, 'instructor', { name: 'Next', start: '2031-09-01' }],
  [`PUT ${inClass}/pseudonym`, 'student', { shown: true }],
  [`GET ${inClass}/log`, 'assistant'],
  [`GET ${inClass}/members`, 'assistant'],
  [`POST ${inClass}/members`, 'instructor', person],
  [`PUT ${inClass}/members/{memberId}`, 'instructor', person],
  [`DELETE ${inClass}/members/{memberId}`, 'instructor'],
  [`POST ${inClass}/members/{memberId}/reset`, 'assistant'],
  [`GET ${inClass}/twins`, 'assistant'],
  [`POST ${inClass}/members/{memberId}/merge`, 'instructor', { placeId: 1 }, 400],
  [`POST ${inClass}/roster/preview`, 'instructor', roster],
  [`POST ${inClass}/roster`, 'instructor', roster],
  [`GET ${inClass}/exercises`, 'instructor'],
  [`POST ${inClass}/exercises`, 'instructor', { name: 'a.zip', file: '' }, 400],
  [`DELETE ${inClass}/exercises/{exerciseId}`, 'instructor', undefined, 409],
  [`GET ${inClass}/grades`, 'assistant'],
  [`GET ${inClass}/canvas.csv`, 'assistant'],
  [`GET ${inClass}/moodle`, 'assistant'],
  [`GET ${inClass}/moodle.csv`, 'assistant'],
  [`GET ${inClass}/invitations.csv`, 'assistant'],
  [`GET ${inClass}/assignments`, 'student'],
  [`POST ${inClass}/assignments`, 'instructor', { ...usualAssignment, title: 'Week 2' }],
  [`GET ${inAssignment}`, 'student'],
  [`PUT ${inAssignment}`, 'instructor', usualAssignment],
  [`DELETE ${inAssignment}`, 'instructor', { title: 'Week 1' }],
  [`GET ${inAssignment}/dashboard`, 'assistant'],
  [`GET ${inAssignment}/leaderboard`, 'student'],
  [`POST ${inAssignment}/regrade`, 'instructor'],
  [`GET ${inAssignment}/regrade`, 'instructor'],
  [`PUT ${inAssignment}/regrade`, 'instructor', { id: 0 }, 409],
  [`DELETE ${inAssignment}/regrade`, 'instructor'],
  [`GET ${inAssignment}/work`, 'student'],
  [`POST ${inAssignment}/submissions`, 'student', { files: [{ name: 'a.S', text: 'costs 9' }] }],
  [`POST ${inAssignment}/previews`, 'student', { args: [] }],
  [`POST ${inAssignment}/checks`, 'student', { files: [{ name: 'a.S', text: '' }], checkpoint: 1 }, 400],
  [`GET ${inAssignment}/submissions/{submissionId}`, 'student'],
  [`GET ${inAssignment}/similar`, 'assistant'],
  [`GET ${inAssignment}/submissions/{submissionId}/beside/{otherId}`, 'assistant'],
  [`GET ${inAssignment}/submissions/{submissionId}/questions`, 'assistant'],
  [`POST ${inAssignment}/pair`, 'student', { code: 'WRONG' }, 400],
  [`GET ${inAssignment}/members/{memberId}`, 'assistant'],
  [`PUT ${inAssignment}/members/{memberId}/extension`, 'assistant', { due: null, extraAttempts: 1 }],
  [`PUT ${inAssignment}/members/{memberId}/override`, 'assistant', { points: 1, excused: false, reason: 'R' }],
  [`PUT ${inAssignment}/members/{memberId}/partner`, 'assistant', { partnerId: null }],
  [`POST ${inAssignment}/reports`, 'student', report],
  [`GET ${inAssignment}/reports/{reportId}`, 'student'],
  [`GET ${inAssignment}/reports/{reportId}/html`, 'student'],
  [`GET ${inAssignment}/feedback`, 'student'],
  [`GET ${inAssignment}/marking`, 'assistant'],
  [`POST ${inAssignment}/marking/next`, 'assistant', {}],
  [`PUT ${inAssignment}/marking/release`, 'instructor', { released: true, confirmed: true }],
  [`GET ${inSheet}`, 'assistant'],
  [`PUT ${inSheet}`, 'assistant', { basis: '', marks: [] }],
  [`POST ${inSheet}/claim`, 'assistant'],
  [`POST ${inSheet}/comments`, 'assistant', { submissionId: 1, file: 'turn.S', line: 1, text: 'Why?' }],
  [`PUT ${inSheet}/comments/{commentId}`, 'assistant', { text: 'Why?' }, 404],
  [`DELETE ${inSheet}/comments/{commentId}`, 'assistant', undefined, 404],
  [`GET ${inClass}/weeks`, 'student'],
  [`PUT ${inClass}/weeks`, 'instructor', { revision: 0, weeks: [] }],
  [`POST ${inClass}/erase`, 'instructor', { name: 'Fast crypto' }, 409],
  ['GET /api/my-data.zip', 'outsider'],
  [`GET ${inAssignment}/sources.zip`, 'assistant'],
  [`GET ${inAssignment}/gradescope.zip`, 'instructor'],
];

let app: Awaited<ReturnType<typeof startClass>>['app'];
let browsers: Record<string, Browser>;
let ours: Record<string, string | number>;
let theirs: typeof ours;

async function fill(course: TestClass, name: string) {
  const student = await course.admit(name);
  const assignment = await course.assign({ takesReport: true });
  const { id: submissionId } = await submit(student, assignment, 'costs 9');
  await gradedWork(student, assignment);
  const ids = { classId: course.id, assignmentId: assignment.split('/')[3], memberId: student.memberId, submissionId };
  const [{ id: reportId }] = (await student.ok('POST', `${assignment}/reports`, report)).reports;
  return { student, ids: { ...ids, reportId, otherId: submissionId, exerciseId: 'turn-a-word' } };
}

beforeAll(async () => {
  const started = await startClass();
  const { course } = started;
  app = started.app;
  const other = await TestClass.create(app, 'other instructor');
  const [first, second] = [await fill(course, 'first'), await fill(other, 'second')];
  [ours, theirs] = [first.ids, second.ids];
  browsers = {
    nobody: new Browser(app),
    outsider: second.student,
    student: first.student,
    assistant: await course.admit('assistant', 'assistant'),
    instructor: course.instructor,
    otherInstructor: other.instructor,
    classmate: await course.admit('classmate'),
  };
  await browsers.nobody.send('DELETE', 'session');
});
afterAll(() => app.close());

/** Makes a request and undoes it. */
async function attempt(caller: string, route: string, body: object | undefined, ids = ours, csrf?: string) {
  const [method, pattern] = route.split(' ');
  const path = pattern.slice('/api/'.length).replace(/\{(\w+)\}/g, (_, name) => String(ids[name]));
  const { cookies, csrf: token } = browsers[caller];
  const browser = Object.assign(new Browser(app), { cookies: { ...cookies }, csrf: csrf ?? token });
  app.db.forgetDeleted = () => {};
  app.db.sqlite.exec('BEGIN');
  const response = await browser.send(method, `${path}?site=http://site.test/`, body);
  app.db.sqlite.exec('ROLLBACK');
  return response;
}

it('has a row for every route that is not one of the public tools', () => {
  const routes = Object.entries(app.swagger().paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const tools = /^\w+ \/api\/(health|jobs|runs|schedules|studies|wasm|exercises)\b/;
  expect(routes.filter((route) => !tools.test(route)).sort()).toEqual(table.map(([route]) => route).sort());
});

it.each(table)('%s admits %s and above', async (route, least, body, allowed = 200) => {
  const refusals = { nobody: 401, outsider: route.includes(inClass) ? 404 : 403, student: 403, assistant: 403 };
  for (const caller of callers) {
    const expected = callers.indexOf(caller) >= callers.indexOf(least) ? allowed : refusals[caller];
    expect([caller, (await attempt(caller, route, body)).statusCode]).toEqual([caller, expected]);
  }
});

it.each(table.filter(([route]) => route.includes(inClass)))('%s is closed to another class', async (route, _, body) => {
  expect((await attempt('otherInstructor', route, body)).statusCode).toBe(404);
  // Nor does one of their rows open under our class's path.
  for (const name of ['assignmentId', 'memberId', 'submissionId', 'otherId', 'reportId'].filter((name) =>
    route.includes(name),
  )) {
    const { statusCode } = await attempt('instructor', route, body, { ...ours, [name]: theirs[name] });
    expect([name, statusCode]).toEqual([name, 404]);
  }
});

it.each(table.filter(([route]) => !route.startsWith('GET')))('%s needs the CSRF token', async (route, _, body) => {
  const response = await attempt('instructor', route, body, ours, browsers.student.csrf);
  expect([response.statusCode, response.json().message]).toEqual([403, 'Invalid csrf token']);
});

it.each(['submissions/{submissionId}', 'reports/{reportId}', 'reports/{reportId}/html'])(
  "keeps a student's %s from a classmate",
  async (path) => {
    expect((await attempt('classmate', `GET ${inAssignment}/${path}`, undefined)).statusCode).toBe(404);
  },
);

it('shows a student no solution, hidden input, secret, class code or classmate on any route', async () => {
  const { secret, code } = app.db.get('SELECT * FROM classes WHERE id = ?', ours.classId);
  const hidden = new RegExp(['unpublished', 'c0ffee42', secret, code, 'classmate', 'argon2'].join('|'));
  for (const [route, , body] of table) expect((await attempt('student', route, body)).body).not.toMatch(hidden);
});
