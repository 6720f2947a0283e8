import { expect } from '@playwright/test';
import { test } from '../browser-test.ts';
import { button } from './spec-kit.ts';

test.afterEach(({ errors }) => {
  errors.splice(0, Infinity, ...errors.filter((error) => !error.startsWith('Failed to load resource')));
});

for (const chunk of ['address', 'views'])
  test(`the workbench says what to do when its "${chunk}" script does not arrive`, async ({ page }) => {
    await page.route(`**/assets/${chunk}-*.js`, (route) => route.abort());
    await page.goto('./workbench/');
    await expect(page.getByRole('alert')).toContainText('Check the connection and reload.');
  });

test('without its editor the workbench still shows the source and steps', async ({ page }) => {
  await page.route('**/assets/Editor-*.js', (route) => route.abort());
  await page.goto('./workbench/');
  await expect(page.getByText('The editor could not be loaded.')).toBeVisible();
  await button(page, 'Step').click();
  await expect(page.locator('.wb-plain .wb-line-now').first()).toBeVisible();
});
