import { expect, type Page, test } from '@playwright/test';
import { findKernel, kernelSources } from '../../../native/catalogue.ts';

const kernel = findKernel('salsa20/diagonals/wasm');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function open(page: Page, { id } = kernel): Promise<void> {
  await page.goto(`workbench/?kernel=${id}`);
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('wasm instructions');
}

async function edit(page: Page, before: string, after: string, of = kernel): Promise<void> {
  await page.getByRole('textbox', { name: /^Source of/ }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  const built = page.waitForResponse('**/api/wasm');
  await page.keyboard.insertText(kernelSources(of)[0].text.replace(before, after));
  await built;
}

test('a wasm kernel is stepped with no server', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  await open(page);
  await button(page, 'Step').click();
  await button(page, 'Step').click();
  await expect(page.getByText(/enter salsa20_diagonals|call encrypt_all/).first()).toBeVisible();
});

test('edited C is compiled, checked against the reference and timed', async ({ page }) => {
  await open(page);
  await edit(page, 'c = TURN(c, 2);', 'c = TURN(c, 2) oops;');
  await expect(page.getByText(/expected ';'/).first()).toBeVisible();

  await edit(page, 'step(b, a, d, 7)', 'step(b, a, d, 8)');
  await button(page, 'Check and time').click();
  await expect(page.getByText('With 1 byte: Byte 0 of the output is')).toBeVisible();

  await edit(page, 'step(b, a, d, 7)', 'step(b, d, a, 7)');
  await button(page, 'Check and time').click();
  await expect(page.getByText('It agrees with the reference.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^4,096 .*×$/ })).toBeVisible();
});

test('an edit is timed with relaxed swizzles, unless it needs plain ones', async ({ page }) => {
  const groestl = findKernel('groestl256/vperm/wasm');
  const notice = page.getByText('both are timed with plain swizzles');
  await open(page, groestl);
  const relaxed = page.waitForResponse('**/vperm.relaxed.wasm');
  await button(page, 'Check and time').click();
  await relaxed;
  await expect(page.getByRole('row', { name: /^16,384 .*×$/ })).toBeVisible();
  await expect(notice).toBeHidden();

  await edit(page, 'y ^ (uint8_t)', 'y ^ look(once_p, low_nibbles(y) | 16) ^ (uint8_t)', groestl);
  await button(page, 'Check and time').click();
  await expect(notice).toBeVisible();
});

test('an endless loop in edited C is named', async ({ page }) => {
  await open(page);
  await edit(page, 'round += 2', 'round += 0');
  await expect(page.getByText(/had not returned/).first()).toBeVisible();
});
