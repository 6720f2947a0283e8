import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../chromium.ts';

/** Shows `url` in a new browser until `finished` settles. */
type Visit = (url: string, finished: Promise<unknown>) => Promise<void>;

/** A new profile would fetch updates and lists while it is timed. Without DNS, it reaches only the benchmark. */
const firefoxPreferences = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'dom.max_script_run_time': 0,
};

export const browsers = {
  async chromium(url, finished) {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const crashed = page.waitForEvent('crash', { timeout: 0 }).then(() => {
        throw new Error('The page crashed.');
      });
      await Promise.race([crashed, page.goto(url, { waitUntil: 'commit' }).then(() => finished)]);
    } finally {
      await browser.close();
    }
  },

  /** Playwright drives only its own build of Firefox, so Debian's is started by hand. */
  async firefox(url, finished) {
    const profile = await mkdtemp(join(tmpdir(), 'cpb-firefox-'));
    const lines = Object.entries(firefoxPreferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
    await writeFile(join(profile, 'user.js'), lines.join('\n'));
    const firefox = spawn('firefox-esr', ['--headless', '--no-remote', '--profile', profile, url], { stdio: 'ignore' });
    const ended = once(firefox, 'exit');
    try {
      await Promise.race([finished, ended.then(() => Promise.reject(new Error('Firefox ended early.')))]);
    } finally {
      if (firefox.kill()) await ended;
      await rm(profile, { recursive: true, maxRetries: 5 });
    }
  },
} satisfies Record<string, Visit>;

export type BrowserName = keyof typeof browsers;
