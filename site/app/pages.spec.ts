import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Response } from '@playwright/test';
import { siteFolder, test } from './browser-test.ts';

const mostScriptBytes = 200_000;

const files = readdirSync(siteFolder, { recursive: true, encoding: 'utf8' });
const paths = files.filter((file) => /(^|\/)index\.html$/.test(file)).map((file) => file.replace(/index\.html$/, ''));
const htmlOf = (path: string) => readFileSync(join(siteFolder, path, 'index.html'), 'utf8');

async function compressedBytes(responses: Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Scrolls to each island that is still asleep, and counts them. */
async function visitSleepers(): Promise<number> {
  const asleep = [...document.querySelectorAll('[data-island]:not([data-ready])')].filter((island) => {
    const { width, height } = island.getBoundingClientRect();
    return width * height > 0 && island.checkVisibility({ visibilityProperty: true });
  });
  for (const island of asleep) {
    island.scrollIntoView();
    await new Promise((done) => {
      requestAnimationFrame(() => setTimeout(done));
      // On a busy machine a frame may never come. The next pass scrolls again.
      setTimeout(done, 2000);
    });
  }
  return asleep.length;
}

/** Instructions that are cut short, and text in drawings that has shrunk with them. */
function unreadableLabels(): string[] {
  const cut = [...document.querySelectorAll('.pipeline-row > :first-child')].filter(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
  );
  const small = [...document.querySelectorAll('text')].filter(
    (text) =>
      text.checkVisibility() &&
      Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.d ?? 1) < 9.5,
  );
  return [...cut, ...small].map(({ textContent }) => textContent).slice(0, 5);
}

async function axeFindings(builder: AxeBuilder): Promise<string[]> {
  const { violations } = await builder.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

test.use({ reducedMotion: 'reduce' });

for (const [index, path] of paths.entries()) {
  // Axe is the slow part, so each page gets one pass, and the pages take the colour schemes in turn.
  const colorScheme = index % 2 === 0 ? 'light' : 'dark';

  test(`/${path} loads cleanly, passes axe in ${colorScheme} and fits a phone`, async ({ page }) => {
    const scripts: Response[] = [];
    page.on('response', (response) => response.ok() && response.url().endsWith('.js') && scripts.push(response));
    await page.emulateMedia({ colorScheme });
    await page.goto(`./${path}`, { waitUntil: 'networkidle' });
    if (path.startsWith('lessons/')) expect(await compressedBytes(scripts)).toBeLessThan(mostScriptBytes);

    // An island that wakes can push another out of sight before the page has noticed it, so one pass is not enough.
    await expect.poll(() => page.evaluate(visitSleepers), { intervals: [100] }).toBe(0);
    // Preloading would copy the editor's style sheets into <style> elements, which the site's policy refuses.
    expect(
      await axeFindings(new AxeBuilder({ page }).options({ resultTypes: ['violations'], preload: false })),
    ).toEqual([]);

    await page.setViewportSize({ width: 360, height: 740 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(await page.evaluate(unreadableLabels)).toEqual([]);
  });
}

test('every link within the site leads to a file, and to a place in it', () => {
  const site = 'http://site.test/base/';
  const pages = new Map(paths.map((path) => [path, htmlOf(path)]));
  const broken = [...pages].flatMap(([path, html]) =>
    [...html.matchAll(/ (?:href|src)="([^"]*)"/g)].flatMap(([, address]) => {
      const { origin, pathname, hash, search } = new URL(address, site + path);
      if (!site.startsWith(origin) || pathname.startsWith('/base/api/')) return [];
      const target = pathname.replace(/^\/base\//, '');
      // After "#/" comes a view of the class pages, and no place in the file.
      const anchor = hash && !search && !hash.startsWith('#/') ? ` id="${decodeURIComponent(hash.slice(1))}"` : '';
      const found = pages.get(target)?.includes(anchor) ?? files.includes(target);
      return found ? [] : `/${path} links to ${address}`;
    }),
  );
  expect([...new Set(broken)]).toEqual([]);
});

test('no page has an inline script, style or event handler', () => {
  expect(paths.filter((path) => /<style|<script(?![^>]* src=)| (style|on[a-z]+)="/.test(htmlOf(path)))).toEqual([]);
});
