import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

// CPB_URL names a server that is already running. Otherwise Playwright starts one, and sets the variable from what the
// server prints before it reads this file again in each worker.
const baseURL = process.env.CPB_URL;

if (!baseURL) {
  const data = mkdtempSync(join(tmpdir(), 'cpb-test-'));
  process.env.CPB_DATA = data;
  process.on('exit', () => rmSync(data, { recursive: true, force: true }));
}

const onPath = (name: string): string => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: '.',
  testMatch: ['lessons/**/*.spec.ts', 'site/**/*.spec.ts'],
  fullyParallel: true,
  forbidOnly: true,
  workers: Math.min(availableParallelism(), 4),
  // These only end a test that hangs, so they allow for a very busy machine. Tests set no shorter ones.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
  use: {
    baseURL,
    ...(process.env.CPB_BROWSER === 'firefox'
      ? { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath: onPath('firefox-esr') } }
      : { launchOptions: { executablePath: onPath('chromium') } }),
    // Else every test would download the whole course for offline reading.
    serviceWorkers: 'block',
  },
  webServer: baseURL
    ? undefined
    : {
        command: 'exec node build/bundle/cpb.js serve --host 127.0.0.1 --port 0',
        wait: { stdout: /Cycles per Byte is at (?<cpb_url>\S+)/ },
        timeout: 300_000,
        gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
      },
});
