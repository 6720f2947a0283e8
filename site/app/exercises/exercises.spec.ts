import { expect, type Page } from '@playwright/test';
import { courseExercises } from '../../../lessons/exercises.ts';
import { awake, test } from '../browser-test.ts';

const named = (id: string) => courseExercises().filter((exercise) => exercise.id === id)[0];

async function open(page: Page, id: string): Promise<void> {
  await page.goto(`./exercises/${id}/`);
  await awake(page, 'main');
  await expect(page.getByRole('button', { name: 'Grade', exact: true })).toBeEnabled();
}

async function gradeText(page: Page, text?: string): Promise<void> {
  if (text) {
    await page.locator('.cm-content').first().click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }
  await page.getByRole('button', { name: 'Grade', exact: true }).click();
}

test('a learner reads a hint, fails, steps to the mistake, passes, and finds it all again', async ({ page }) => {
  const { files, solution } = named('two-at-once');
  const report = page.getByRole('region', { name: 'Grade', exact: true });
  await open(page, 'two-at-once');
  await page.getByRole('button', { name: 'Show hint 1 of 3' }).click();
  await expect(page.getByRole('region', { name: 'Hints' }).getByRole('listitem')).toHaveCount(1);

  await gradeText(page);
  await expect(report).toContainText('The output is right, but it takes');

  await gradeText(page, files[solution].replace('r9, r9, #25', 'r9, r9, #24'));
  await expect(report).toContainText('in 32-bit word 4');
  await report.getByRole('button', { name: 'Step to the first wrong value' }).click();
  await expect(page.getByRole('region', { name: 'First wrong value' })).toContainText('#24');

  await gradeText(page, files[solution]);
  await expect(report).toContainText('10 of 10 points');
  await open(page, 'two-at-once');
  await gradeText(page);
  await expect(report).toContainText('10 of 10 points');
  await page.goto('./exercises/');
  await expect(page.getByRole('listitem').filter({ hasText: 'Two at once' })).toContainText('your best: 10 of 10');
});

test('a leak is shown at its line', async ({ page }) => {
  await open(page, 'remove-the-leak');
  await gradeText(page);
  await expect(page.locator('.grade-report .notice')).toContainText('starter.S, line 12');
  await page.getByRole('button', { name: 'Step through this input' }).click();
  await expect(page.locator('.wb-now')).toContainText(/ldrb w3, \[(table|x2), x3\]/);
});

test("a wasm estimate has the browser's time beside it", async ({ page }) => {
  const { files, solution } = named('multiply-by-swizzle');
  await open(page, 'multiply-by-swizzle');
  await gradeText(page, files[solution]);
  await expect(page.locator('.grade-report')).toContainText(/cycles \(estimated\).*Measured in this browser/);
});
