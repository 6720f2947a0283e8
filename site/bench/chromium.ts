import { execFileSync } from 'node:child_process';
import { type Browser, chromium, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { builtPath, packagePath } from '../../runners/host/index.ts';

/** The Chromium on the PATH. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim() });
}

/** Playwright answers every request to it, so there is no server. */
const origin = 'https://bench.invalid';
export const isolation = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export function bundleForPage(path: string): string {
  const entryPoints = [packagePath(path)];
  return buildSync({ entryPoints, bundle: true, format: 'esm', target: 'es2023', write: false }).outputFiles[0].text;
}

/** A cross-origin isolated page, on which the exports of the script at `path` are `bench`. It can fetch built modules. */
export async function openBenchPage(browser: Browser, path: string): Promise<Page> {
  const script = bundleForPage(path);
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.endsWith('.wasm')) return route.fulfill({ path: builtPath(pathname) });
    if (pathname === '/page.js') return route.fulfill({ contentType: 'text/javascript', body: script });
    const body = '<script type="module">import * as bench from "/page.js"; window.bench = bench</script>';
    return route.fulfill({ contentType: 'text/html', headers: isolation, body });
  });
  await page.goto(origin);
  await page.waitForFunction('window.bench');
  return page;
}
