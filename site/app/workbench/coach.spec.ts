import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { test } from '../browser-test.ts';
import { button, editor, result } from './spec-kit.ts';
import { encodeFragment } from './storage/share-link.ts';

const starter = readFileSync('lessons/first-steps/exercises/two-at-once/starter.S', 'utf8');

async function open(page: Page, text: string): Promise<void> {
  const program = {
    core: 'cortex-a8',
    entry: 'quarters',
    args: [`inout:${'12'.repeat(32)}`],
    files: [{ name: 'f.S', text }],
  };
  await page.goto(`./workbench/${await encodeFragment({ program })}`);
  await expect(result(page)).toContainText(/\d cycles/);
}

const cycles = async (page: Page): Promise<number> =>
  Number(/([\d,]+) cycles/.exec(await result(page).innerText())?.[1].replaceAll(',', ''));

test('the coach gives a target, then a move that gains what it says, and last the whole order', async ({ page }) => {
  await open(page, starter);
  const before = await cycles(page);
  await button(page, 'Schedule').click();
  const target = page.getByText(/^The best order that I found takes [\d,]+ cycles; yours/);
  await expect(target).toContainText(`yours takes ${before.toLocaleString('en')}. The lower bound`);
  const best = Number(/takes ([\d,]+)/.exec(await target.innerText())?.[1].replaceAll(',', ''));
  const advice = await page.getByText(/^Move line \d+ (above|below) line \d+, so that /).innerText();
  expect(
    (await new AxeBuilder({ page }).options({ preload: false }).include('.wb-panels').analyze()).violations,
  ).toEqual([]);

  await button(page, 'Make this move').click();
  await expect.poll(() => cycles(page)).toBe(before - Number(/saves (\d+)/.exec(advice)?.[1]));
  await expect(button(page, 'Make this move')).toBeVisible();
  await button(page, 'Show the whole order').click();
  await expect.poll(() => cycles(page)).toBe(best);
  await expect(page.locator('.cm-merge-b .cm-changedLine').first()).toBeVisible();
});

test('a search can be stopped, and what it had found is checked and kept', async ({ page }) => {
  await page.goto('./workbench/?kernel=salsa20/scalar/cortex-a8');
  await button(page, 'Schedule').click();
  await expect(page.getByText(/^From ([\d,]+) to (?!\1 )/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText(/^The best order that I found takes [\d,]+ cycles; yours/)).toBeVisible();
});

test('a program that breaks the calling convention is refused with the cause', async ({ page }) => {
  await open(page, starter.replace(/ {4}(push|pop).*\n/g, ''));
  await button(page, 'Schedule').click();
  await expect(page.getByText(/^Put this right first.*belongs to the caller/)).toBeVisible();
});

test('an exercise about ordering gives moves, but not the whole order', async ({ page }) => {
  await page.goto('./exercises/two-at-once/');
  await expect(editor(page)).toBeVisible();
  await button(page, 'Schedule').click();
  await expect(button(page, 'Make this move')).toBeVisible();
  await expect(page.getByText('the whole order is yours to find')).toBeVisible();
  await expect(button(page, 'Show the whole order')).toHaveCount(0);
});
