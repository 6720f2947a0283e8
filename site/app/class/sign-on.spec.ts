import { expect, type Page } from '@playwright/test';
import { usualAssignment } from '../../server/testing/classroom.ts';
import { exerciseZip, sources } from '../../server/testing/exercise.ts';
import { TestPlatform, userOf } from '../../server/testing/platform.ts';
import { servePlatformPages } from '../../server/testing/platform-pages.ts';
import { startProvider } from '../../server/testing/provider.ts';
import { expectAccessible, fill, follow, password, press, test } from './spec-kit.ts';

const heading = (page: Page, name: string) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

/** At `localhost`, which for a browser is another site than the platform's 127.0.0.1. */
async function claimServer(page: Page, link: string): Promise<string> {
  await page.goto(link.replace('127.0.0.1', 'localhost'));
  const account = { 'Full name': 'The Instructor', 'E-mail address or user name': 'teacher@example.edu' };
  await fill(page, 'Create the account', { ...account, 'Choose a password': password });
  await heading(page, 'Your classes');
  return new URL('/', page.url()).href;
}

/** Posts to the API as the page's user, with a token that they make. */
async function scriptOf(page: Page, site: string) {
  await page.goto(`${site}class/#/account`);
  await fill(page, 'Make a token', { 'What it is for': 'A script' });
  const authorization = `Bearer ${await page.getByLabel('Give it this token').inputValue()}`;
  await expectAccessible(page);
  return async (path: string, body: object) => {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(`${site}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    expect(response.status, await response.clone().text()).toBe(200);
  };
}

test('a platform registers, links an assignment from a frame, signs a student in, and gets the grade', async ({
  page: teacher,
  browser,
  server,
}) => {
  const site = await claimServer(teacher, await server.start('#/link/'));
  const platform = await servePlatformPages(
    new TestPlatform(async () => (await fetch(`${site}api/lti/keys`)).json()),
  ).start();
  platform.users = [userOf('teacher', 'Instructor'), userOf('ada'), userOf('bob')];
  const student = await browser.newPage();

  await test.step('register', async () => {
    await follow(teacher, 'Platforms');
    await press(teacher, 'Make a link');
    const link = await teacher.getByLabel('Registration link').inputValue();
    await expectAccessible(teacher);
    await teacher.goto(`${link}?openid_configuration=${platform.url}/configuration&registration_token=may+register`);
    await press(teacher, 'Register');
    await heading(teacher, 'Registered');
  });

  await test.step("link the instructor's account, and create the class", async () => {
    await teacher.goto(`${platform.url}/course?user=id-teacher&link=none&target=_self`);
    await heading(teacher, 'Welcome, teacher');
    await expectAccessible(teacher);
    await press(teacher, 'Link this account');
    await heading(teacher, 'Set up Cryptography');
    await press(teacher, 'Create the class');
    await press(teacher, 'Fetch the roster');
    await expect(teacher.getByText('2 added, 0 matched.')).toBeVisible();
    const post = await scriptOf(teacher, site);
    await post('classes/1/exercises', { name: 'turn-a-word.zip', file: exerciseZip().toString('base64') });
    await post('classes/1/assignments', usualAssignment);
  });

  await test.step('choose the assignment in a frame', async () => {
    const launch = teacher.waitForRequest(`${site}api/lti/launch`);
    await teacher.goto(`${platform.url}/course?user=id-teacher&link=choose`);
    expect(await (await launch).allHeaders()).not.toHaveProperty('cookie');
    const frame = teacher.frameLocator('iframe');
    // By keyboard: a click can miss a frame of another site that has only just been drawn.
    await frame.getByLabel('Week 1').press('Space');
    await frame.getByRole('button', { name: 'Add to the course' }).press('Enter');
    await expect(frame.getByText('The link is added.')).toBeVisible();
  });

  await test.step('open it from a frame, and submit', async () => {
    await student.goto(`${platform.url}/course?user=id-ada&link=0`);
    const opened = student.context().waitForEvent('page');
    await student.frameLocator('iframe').getByRole('link', { name: 'Open in a new tab' }).press('Enter');
    const tab = await opened;
    await heading(tab, 'Week 1');
    platform.interfere = ({ method }, reply) =>
      method === 'POST' && reply.code(422).send({ errors: 'This assignment is still unpublished' });
    await tab.locator('.cm-content').click();
    await tab.keyboard.press('ControlOrMeta+a');
    await tab.keyboard.insertText(sources.fast);
    await press(tab, 'Submit');
  });

  await test.step('see the refusal, and send again', async () => {
    await teacher.goto(`${site}class/#/classes/1/platform`);
    await expect(teacher.getByRole('table', { name: 'Grades that have not arrived' })).toContainText(
      /ada.*20.*still unpublished/,
    );
    await expectAccessible(teacher);
    platform.interfere = undefined;
    await press(teacher, 'Try again now');
    await expect.poll(() => platform.columns[0].scores).toMatchObject([{ userId: 'id-ada', scoreGiven: 20 }]);
  });

  await test.step('be told to repeat an excusal in the platform', async () => {
    const { csrf } = await (await teacher.request.get(`${site}api/session`)).json();
    await teacher.request.put(`${site}api/classes/1/assignments/1/members/2/override`, {
      headers: { 'csrf-token': csrf },
      data: { points: null, excused: true, reason: 'Ill' },
    });
    await expect(teacher.getByText('Excuse these from “Week 1” there too: ada.')).toBeVisible();
  });
  await platform.app.close();
});

test('an OpenID provider signs people in, and only a verified address takes a place on the roster', async ({
  page: teacher,
  browser,
  server,
}) => {
  const provider = await startProvider();
  const site = await claimServer(teacher, await server.start('#/link/', provider.variables));
  provider.admit(site);
  async function signIn(who: string, view = ''): Promise<Page> {
    const page = await browser.newPage();
    await page.goto(`${site}class/#/${view}`);
    await press(page, 'Sign in with Example University');
    await fill(page, 'Log in', { Who: who });
    return page;
  }
  const post = await scriptOf(teacher, site);
  await post('classes', { name: 'Fast crypto', timeZone: 'UTC' });
  await post('classes/1/roster', { file: btoa('Name,Email\nAda,ada@example.edu\nBob,bob@example.edu') });

  await heading(await signIn('ada', 'classes/1'), 'Assignments');
  await expect((await signIn('bob?')).getByText('You are in no class yet.')).toBeVisible();
  await expect((await signIn('')).getByRole('alert')).toContainText('access_denied');

  await test.step('an account with that address asks for its password, once', async () => {
    const first = await signIn('teacher');
    await heading(first, 'Welcome, teacher');
    await fill(first, 'Sign in', { 'E-mail address or user name': 'teacher@example.edu', Password: password });
    await press(first, 'Link this account');
    await heading(first, 'Create a class');
    await heading(await signIn('teacher', 'classes/1/people'), 'People');
  });
  provider.close();
});
