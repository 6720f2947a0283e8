import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import { expect, type Page } from '@playwright/test';
import Fastify, { type FastifyInstance } from 'fastify';
import { generateSW } from 'workbox-build';
import { siteFolder, test } from './browser-test.ts';
import { writeServiceWorker } from './generate/offline.ts';

test.use({ serviceWorkers: 'allow' });

let site: string;
let host: FastifyInstance;
let root: string;

test.beforeEach(async () => {
  site = mkdtempSync(join(tmpdir(), 'cpb-site-'));
  for (const part of ['assets', 'workbench', 'edition.json', 'icon.svg', 'data/kernels.json'])
    cpSync(join(siteFolder, part), join(site, part), { recursive: true });
  host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: site, redirect: true });
  root = await host.listen({ host: '127.0.0.1', port: 0 });
});

test.afterEach(async ({ errors }) => {
  // This host runs no code.
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('/api/')));
  await host.close();
  rmSync(site, { recursive: true });
});

/** As a new build does, it changes the page and names another script. */
async function upgrade(): Promise<void> {
  const page = join(site, 'workbench/index.html');
  writeFileSync(join(site, 'edition.json'), JSON.stringify({ script: 'assets/next.js' }));
  const html = readFileSync(page, 'utf8').replace('<body', '<body data-upgraded');
  writeFileSync(`${page}.next`, html);
  renameSync(`${page}.next`, page);
  await writeServiceWorker(site, false);
}

async function typeDraft(page: Page, fragment = ''): Promise<void> {
  await page.goto(`${root}/workbench/?core=cortex-a8${fragment}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.locator('.cm-content').press('Control+Home');
  await page.keyboard.insertText('// my own words\n');
}

async function expectNewPageWithDraft(page: Page): Promise<void> {
  await expect(page.locator('body')).toHaveAttribute('data-upgraded');
  await expect(page.locator('.cm-content')).toContainText('my own words');
}

test('after an upgrade an open page offers to reload, and a reload gives the new page with the draft', async ({
  page,
}) => {
  await writeServiceWorker(site, false);
  await page.clock.install();
  await typeDraft(page);
  await expect(page.getByText('This site has been updated')).toBeHidden();
  await upgrade();
  await page.clock.fastForward('05:01');
  await page.getByRole('alert').getByRole('button', { name: 'Reload' }).click();
  await expectNewPageWithDraft(page);
});

for (const fragment of ['', '#main'])
  test(`a page that the worker of release 0.1.0 served is replaced, with its draft ${fragment}`, async ({ page }) => {
    await generateSW({
      swDest: join(site, 'sw.js'),
      globDirectory: site,
      globPatterns: ['**/*.{html,js,css,json}'],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      mode: 'development',
      disableDevLogs: true,
      sourcemap: false,
      clientsClaim: true,
      skipWaiting: true,
    });
    await typeDraft(page, fragment);
    await upgrade();
    await page.evaluate(() => void navigator.serviceWorker.ready.then((worker) => worker.update()));
    await expectNewPageWithDraft(page);
  });

test('a recording that an earlier server labelled as gzip is copied again', async ({ page }) => {
  const name = 'run.recording';
  const packed = gzipSync('{}');
  writeFileSync(join(site, name), packed);
  await writeServiceWorker(site, false);
  writeFileSync(join(site, 'blank.html'), '<link rel="icon" href="icon.svg">');
  await page.goto(`${root}/blank.html`);
  const earlierKey = `${name}?__WB_REVISION__=${createHash('md5').update(packed).digest('hex')}`;
  await page.evaluate(async (key) => {
    await (await caches.open(`workbox-precache-v2-${origin}/`)).put(key, new Response('{}'));
  }, earlierKey);
  await typeDraft(page);
  await host.close();
  expect(await page.evaluate(async (url) => (await (await fetch(url)).blob()).size, `/${name}`)).toBe(packed.length);
});

test('offline, an address without its last slash leads to its page', async ({ page }) => {
  await writeServiceWorker(site, false);
  await typeDraft(page);
  await host.close();
  await page.goto(`${root}/workbench?core=cortex-a8#main`);
  expect(page.url()).toBe(`${root}/workbench/?core=cortex-a8#main`);
  await expect(page.locator('.cm-content')).toContainText('my own words');
});
