import { expect } from '@playwright/test';
import { awake, test } from '../../site/app/browser-test.ts';

test('every trial reaches a verdict, and the figures answer to the reader', async ({ page }) => {
  await page.goto('./lessons/neon-to-wasm/');
  const rotations = await awake(page, '#rotations');
  await rotations.getByRole('slider').fill('8');
  await expect(rotations).toContainText('i8x16.shuffle x, x, 3 0 1 2');

  const swizzle = await awake(page, '#swizzle');
  await swizzle.getByRole('slider').fill('17');
  await expect(swizzle.getByText(/x86’s pshufb/).locator('..')).toContainText('gives B not what wasm promises');

  const verdict = await awake(page, '#verdict');
  await verdict.getByRole('button', { name: 'Time them' }).click();
  await expect(verdict.getByText(/×, (faster|slower|a tie|unclear)$/)).toHaveCount(7);
});
