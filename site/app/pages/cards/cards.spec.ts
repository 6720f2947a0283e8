import { expect } from '@playwright/test';
import { parseHTML } from 'linkedom';
import { cores } from '../../../../runners/pure/index.ts';
import { test } from '../../browser-test.ts';

test('on a phone the menu leads to the cards, and a card gives its own core’s timing', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./');
  const menu = page.getByRole('navigation', { name: 'Main' });
  await menu.getByRole('button', { name: 'Menu' }).click();
  await expect(menu.getByRole('link')).toHaveCount(await page.locator('.colophon nav a').count());
  await menu.getByRole('link', { name: 'Reference cards' }).click();
  await page.getByRole('link', { name: 'Cortex-A8' }).click();
  await expect(page.getByRole('row', { name: /^mul r0/ })).toHaveAccessibleName(/ 6 1 every 2 multiply$/);
  await expect(page.getByRole('row', { name: /^vadd\./ })).toHaveCount(1);

  await page.goto('./cards/arm1136/');
  await expect(page.getByRole('row', { name: /^vadd\./ })).toHaveCount(0);
});

test('every core’s card times at least twenty instructions, in figures that make sense', async ({ request }) => {
  for (const { id } of cores) {
    const { document } = parseHTML(await (await request.get(`./cards/${id}/`)).text());
    expect(document.querySelectorAll('th[scope="row"]').length, id).toBeGreaterThanOrEqual(20);
    const rows = [...document.querySelectorAll('tbody tr')].map(({ children }) =>
      [...children].map(({ textContent }) => textContent),
    );
    const senseless = rows.filter(([, latency, rate, unit]) => {
      const [least, most = least] = latency.split('–').map(Number);
      const latencyFits = latency === '–' || (least >= (unit ? 1 : 0) && least <= most && most < 150);
      return !latencyFits || !(unit ? /^([1-9][\d.]* a cycle|1 every [1-9][\d.]*)$/ : /^–$/).test(rate);
    });
    expect(senseless, id).toEqual([]);
  }
});
