import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { kernelArguments, sampleInput } from '../../../../native/calls.ts';
import { findKernel, kernelSources } from '../../../../native/catalogue.ts';
import { test } from '../../browser-test.ts';
import { encodeFragment } from '../../workbench/storage/share-link.ts';

async function timeAndCheck(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Time and check' }).click();
  await expect(page.getByText('Finished.')).toBeVisible();
}

async function saved(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).first().click();
  return readFileSync(await (await download).path(), 'utf8');
}

/** The part of an address that holds a kernel with one piece of text replaced. */
function edited(id: string, from: string, to: string): Promise<string> {
  const kernel = findKernel(id);
  const files = kernelSources(kernel).map(({ name, text }) => ({ name, text: text.replace(from, to) }));
  const args = kernelArguments(kernel, sampleInput(kernel, 64));
  return encodeFragment({ kernel: id, program: { core: kernel.target, entry: kernel.entry, files, args } });
}

test('wasm is timed beside estimates and records, all outputs agree, and both exports hold them', async ({ page }) => {
  // No build has an estimate for 100 bytes, so that one comes from the runner.
  await page.goto('./compare/?algorithm=salsa20&kernels=lanes/wasm+interleaved/cortex-a8&sizes=64,100');
  await expect(page.locator('[data-target="cortex-a8"] tbody')).toContainText(/≈.*not run.*≈/);
  await timeAndCheck(page);
  await expect(page.getByText(/All outputs agree.*2 from QEMU and 2 from this browser/)).toBeVisible();

  await expect(page.getByLabel('Your clock')).toHaveAttribute('placeholder', /^[\d.]+, measured$/);
  await expect(page.getByText(/Cycles are at a measured/)).toBeVisible();

  const rows = Papa.parse<Record<string, string>>(await saved(page, 'Save CSV'), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(rows.map((row) => row.Kind).join(' ')).toBe('measured measured estimated estimated estimated published');
  const speeds = ['MB/s, lower quartile', 'MB/s', 'MB/s, upper quartile'].map((column) => Number(rows[0][column]));
  expect(speeds[0]).toBeGreaterThan(0);
  expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));

  const svg = await saved(page, 'Save SVG');
  const text = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, 'image/svg+xml').documentElement.textContent,
    svg,
  );
  expect(text).toMatch(
    /^Salsa20.*Measured: wasm.*Estimated: Cortex-A8.*Published: Cortex-A8.*Cycles per byte.*Message, bytes$/,
  );
});

test('WebCrypto and kernels of several lanes are checked too', async ({ page }) => {
  await page.goto('./compare/?algorithm=sha256&kernels=fixed64/wasm+webcrypto+fixed64/cortex-a8&sizes=64');
  await timeAndCheck(page);
  await expect(page.getByText(/All outputs agree.*1 from QEMU and 2 from this browser/)).toBeVisible();
});

test('a run can be cancelled, bad sizes are explained, and a link keeps the choices', async ({ page }) => {
  await page.goto('./compare/');
  await page.getByRole('button', { name: 'Time and check' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/^Cancelled/)).toBeVisible();

  await page.getByLabel('Message sizes').fill('64, lots');
  await expect(page.getByRole('alert')).toContainText('“lots” is not a size');
  await page.getByLabel('Message sizes').fill('32, 1 KiB');
  await page.getByText(/^Kernels:/).click();
  await page.getByLabel('NEON, two blocks').uncheck();
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByLabel(/It holds your choices/).inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByLabel('Message sizes')).toHaveValue('32, 1 KiB');
  await expect(page.getByRole('rowheader', { name: /NEON, (two|three) blocks/ })).toHaveText(/three/);
});

test('the workbench hands a native kernel over', async ({ page, context }) => {
  await page.goto('./workbench/?kernel=salsa20/neon1/cortex-a8');
  const opening = context.waitForEvent('page');
  await page.getByRole('button', { name: 'Plot' }).click();
  const compare = await opening;
  await compare.getByLabel('Message sizes').fill('64');
  await timeAndCheck(compare);
  const [mine, original] = [/^Your version/, /^NEON, one block/].map((name) =>
    compare.locator('[data-target="cortex-a8"]').getByRole('row', { name }).getByRole('cell').first(),
  );
  await expect(mine).toHaveText(await original.innerText());
});

test('the reader’s wasm is timed if it is right, and a wrong kernel of either kind is named', async ({ page }) => {
  const open = async (fragment: string) => {
    await page.goto('about:blank');
    await page.goto(`./compare/?kernels=scalar/wasm&sizes=64${fragment}`);
    await timeAndCheck(page);
  };
  await open(await edited('salsa20/diagonals/wasm', 'target ^ high ^ low', 'target ^ (high | low)'));
  await expect(page.getByRole('row', { name: /^Your version/ })).toContainText('×');

  await open(await edited('salsa20/diagonals/wasm', 'target ^ high ^ low', 'target ^ high'));
  await expect(page.getByText(/Your version.*fails a check.*the reference gives/)).toBeVisible();

  await open(await edited('salsa20/neon1/cortex-a8', 'vshr.u32', 'vshr.s32'));
  await expect(page.getByRole('row', { name: /^Your version/ })).toContainText('wrong output');
  await expect(page.getByText(/All outputs agree/)).toHaveCount(0);
});

test('the reader’s hash is timed in a batch, beside kernels with lanes', async ({ page }) => {
  const fragment = await edited('sha256/scalar/wasm', '#include', '// edited\n#include');
  await page.goto(`./compare/?algorithm=sha256&kernels=lanes/wasm&sizes=64${fragment}`);
  await timeAndCheck(page);
  await expect(page.getByText(/has no function/)).toHaveCount(0);
  await expect(page.getByRole('row', { name: /^Your version/ })).toContainText('×');
  await expect(page.getByText(/All outputs agree/)).toBeVisible();
});
