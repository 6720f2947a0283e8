import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { exerciseZip, sources } from '../../../server/testing/exercise.ts';
import { pdfOf } from '../../../server/testing/marking.ts';
import { download, expectAccessible, fill, follow, password, press, row, test } from '../spec-kit.ts';

const report = `# Where the cycles go

The bound is $\\frac{3}{1} = 3$ cycles: a **load**, a turn and a store.

<img src=x onerror="alert(1)">
`;

/** For what other tests do through the pages. */
async function post(page: Page, path: string, data: object) {
  const api = (path: string) => new URL(`/api/${path}`, page.url()).href;
  const { csrf } = await (await page.request.get(api('session'))).json();
  const response = await page.request.post(api(path), { data, headers: { 'csrf-token': csrf } });
  await expect(response).toBeOK();
  return response.json();
}

async function handIn(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.getByLabel('Markdown or PDF').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  await press(page, 'Hand in the report');
  await expect(page.getByText('Below is what the markers see.')).toBeVisible();
}

const accepting = (page: Page, action: Promise<void>) =>
  Promise.all([page.waitForEvent('dialog').then((dialog) => dialog.accept()), action]);

test('weeks, reports, two markers, a release, a download and an erasure', async ({
  page: teacher,
  browser,
  errors,
  server,
}) => {
  const [ann, bob, marker] = [await browser.newPage(), await browser.newPage(), await browser.newPage()];
  for (const page of [ann, bob, marker]) {
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('dialog', (dialog) => errors.push(`A dialog: ${dialog.message()}`));
  }
  let home = '';

  await test.step('set an assignment with a rubric, and plan the weeks', async () => {
    await teacher.goto(await server.start('#/link/'));
    const account = { 'Full name': 'Instructor', 'E-mail address or user name': 'instructor' };
    await fill(teacher, 'Create the account', { ...account, 'Choose a password': password });
    await fill(teacher, 'Create the class', { 'Name of the class': 'Fast crypto' });
    await expect(teacher.getByText('Nothing is assigned yet.')).toBeVisible();
    home = teacher.url();
    await post(teacher, 'classes/1/exercises', { name: 'turn-a-word.zip', file: exerciseZip().toString('base64') });
    await follow(teacher, 'New assignment');
    await teacher.getByLabel('Exercise', { exact: true }).selectOption('turn-a-word');
    await teacher.locator('[name=variant]').uncheck();
    await teacher.getByLabel('Ask for a report').check();
    for (const _ of [1, 2]) await press(teacher, 'Add an item');
    await expectAccessible(teacher);
    await fill(teacher, 'Assign', {
      ...{ Title: 'Turning', Points: '80', Opens: '2020-01-01T09:00' },
      ...{ 'Item 1': 'Bound', 'Points for item 1': '12', 'What item 1 asks': 'It is derived.' },
      ...{ 'Item 2': 'Clarity', 'Points for item 2': '8' },
    });
    await expect(teacher.getByText('Nobody has passed yet.')).toBeVisible();
    await follow(teacher, 'Assignments');
    await follow(teacher, 'Plan the weeks');
    const start = new Date(Date.now() - 10 * 86_400_000).toISOString().slice(0, 10);
    await fill(teacher, "Fill in the guide's weeks", { 'The first week starts on': start });
    const second = teacher.getByRole('group', { name: 'Week 2', exact: true });
    await second.getByLabel('Add an assignment').selectOption('Turning');
    await second.getByLabel('Note').fill('Bring squared paper.');
    await expectAccessible(teacher);
    await press(teacher, 'Save the weeks');
    await expect(teacher.locator('.week[aria-current]')).toContainText('0 of 0 submitted');
  });

  await test.step('hand in code and reports', async () => {
    const people = [
      [ann, 'Ann', 'student'],
      [bob, 'Bob', 'student'],
      [marker, 'Marker', 'assistant'],
    ] as const;
    for (const [page, name, role] of people) {
      const blank = { email: '', studentNumber: '', canvasId: '', section: '' };
      const { id } = await post(teacher, 'classes/1/members', { ...blank, name, userName: name, role });
      const members = await (await teacher.request.get(new URL('/api/classes/1/members', home).href)).json();
      await page.goto(home.replace('classes/1', `link/${members.find((member) => member.id === id).invitation}`));
      await fill(page, 'Create the account', { 'Choose a password': password });
      await expect(page.locator('.week[aria-current]')).toContainText(/Week 2.*squared paper.*Salsa20.*Turning/);
      if (page === ann) await expectAccessible(ann);
      await follow(page, 'Turning');
    }
    await post(ann, 'classes/1/assignments/1/submissions', { files: [{ name: 'turn.S', text: sources.fast }] });
    await post(bob, 'classes/1/assignments/1/submissions', { files: [{ name: 'turn.S', text: sources.slow }] });
    await handIn(ann, 'notes.md', Buffer.from(report));
    await handIn(bob, 'notes.pdf', pdfOf('Forty turns too many'));
    await expect(row(ann, 'Rubric', 'Bound')).toContainText('It is derived.');
    await expect(row(marker, 'Students', 'Bob')).toContainText('Passed');
  });

  await test.step('mark from the keyboard, beside another marker', async () => {
    await follow(marker, 'Marking');
    await press(marker, 'Mark the next');
    await expect(marker.getByLabel('Points for Bound')).toBeFocused();
    await expect(marker.getByRole('region', { name: 'Report' })).toContainText('<img src=x onerror');
    await expect(marker.locator('.katex .strut').first()).toHaveAttribute('style', /height/);
    await expect(marker.locator('.marking-line', { hasText: 'ror r1' }).locator('.marking-cost')).toHaveText(/\d/);
    await teacher.goto(marker.url());
    await expect(teacher.getByText('Also open with Marker.')).toBeVisible();
    await teacher.getByLabel('Points for Bound').fill('3');
    await teacher.keyboard.press('Tab');
    await expect(teacher.getByText('by Instructor')).toBeVisible();

    await marker.keyboard.type('10,5');
    await marker.keyboard.press('Control+Enter');
    await expect(marker.getByText('Instructor has saved 3')).toBeVisible();
    await press(marker, 'Replace it with mine');
    await expect(marker.getByText('All saved')).toBeVisible();
    for (const error of errors.splice(0)) expect(error).toContain('409');
    await marker.keyboard.press('Control+Enter');
    await expect(marker.getByRole('alert')).toContainText('“Clarity” has no points yet.');
    await marker.getByLabel('Points for Clarity').fill('7');
    await marker.getByLabel('Comment on line 1', { exact: true }).focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await marker.keyboard.press(key);
    await expect(marker.getByLabel('Your comment on line 4')).toBeFocused();
    await marker.keyboard.type('This waits for the <b>load</b>.');
    await expectAccessible(marker);
    await marker.keyboard.press('Control+Enter');

    await expect(marker.locator('canvas')).toHaveText('Forty turns too many');
    await expect(marker.getByLabel('Points for Bound')).toBeFocused();
    for (const key of ['2', 'Tab', 'Tab', '1']) await marker.keyboard.press(key);
    await marker.keyboard.press('Control+Enter');
    await expect(row(marker, 'Marking', 'Bob')).toContainText('Marked');
    await expect(row(marker, 'Marking', 'Ann').getByRole('cell')).toHaveText([/^Marked/, '80', '17.5']);
  });

  await test.step('release, read and export', async () => {
    await ann.reload();
    await expect(ann.locator('.class-facts')).toContainText('80 of 100');
    await follow(teacher, 'Marking');
    await accepting(teacher, press(teacher, 'Release the marks'));
    await expect(teacher.getByRole('button', { name: 'Withdraw the marks' })).toBeVisible();
    await ann.reload();
    await expect(ann.locator('.class-facts')).toContainText('97.5 of 100');
    await expect(ann.locator('.marking-listing')).toContainText(/ror r1.*Marker: This waits for the <b>load<\/b>\./);
    await expectAccessible(ann);
    await follow(teacher, 'Grades');
    expect(String(await download(teacher, 'Export for Canvas'))).toMatch(/,100\r\nAnn,.*,97.5\r\nBob,.*,43\r\n/);
    await follow(ann, 'Ann');
    const data = unzipSync(await download(ann, 'Download my data'));
    expect(String(Buffer.from(data['Fast-crypto_1/Turning_1/reports/1-report.md']))).toBe(report);
  });

  await test.step('end the class, and erase it', async () => {
    await teacher.goto(`${home}/assignments/1/rules`);
    await accepting(teacher, fill(teacher, 'Save', { Due: '2020-02-01T09:00' }));
    await expect(teacher.getByText('Saved.')).toBeVisible();
    for (const error of errors.splice(0)) expect(error).toContain('428');
    await follow(teacher, 'Settings');
    await fill(teacher, 'Erase personal data', { "Type the class's name to erase": 'Fast crypto' });
    await expect(teacher.getByText('Erased.')).toBeVisible();
    await ann.reload();
    await expect(ann.getByRole('button', { name: 'Sign in' })).toBeVisible();
  });
});
