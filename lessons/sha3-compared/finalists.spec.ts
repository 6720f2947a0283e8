import { expect } from '@playwright/test';
import { awake, test } from '../../site/app/browser-test.ts';

for (const lesson of ['blake', 'groestl', 'jh', 'keccak', 'skein']) {
  test(`the walk through ${lesson} ends at the real kernel's digest, for any text`, async ({ page }) => {
    await page.goto(`./lessons/${lesson}/`);
    const figure = await awake(page, '#rounds');
    await figure.getByRole('slider').press('End');
    for (const text of ['', 'abc', '<b>Grüße</b> '.repeat(9)]) {
      await figure.getByLabel(/^Message/).fill(text);
      await expect(figure.getByRole('group', { name: /wasm kernel/ })).toContainText(/([0-9a-f]{2} ?){32}/);
      await expect(figure.locator('mark')).toHaveCount(0);
    }
  });
}

test('the ranking gains a column that is timed in the browser', async ({ page }) => {
  await page.goto('./lessons/sha3-compared/');
  const figure = await awake(page, '#ranking');
  await figure.getByRole('button', { name: '64 B' }).click();
  await figure.getByRole('button', { name: 'Time them here' }).click();
  await expect(figure.locator('.word', { hasText: /\d ns$/ })).toHaveCount(6);
});
