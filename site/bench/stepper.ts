import type { Page } from '@playwright/test';
import { sampleInput } from '../../native/calls.ts';
import { findKernel } from '../../native/catalogue.ts';
import { kernelRequest } from '../../native/measure.ts';
import { quantile } from '../app/wasm/timing.ts';
import { encodeFragment } from '../app/workbench/storage/share-link.ts';
import { launchChromium } from './chromium.ts';
import { rounded, tableCommand } from './print.ts';
import { withServer } from './server.ts';

interface StepTimes {
  action: string;
  /** Milliseconds until the step is painted, with any wait for the server. A frame at 60 Hz has 16.7. */
  median: number;
  p95: number;
  /** The mean of the page's thread's processor time, which other work on the machine disturbs less. */
  processor?: number;
}

/** Three quarters of a million steps of Salsa20, with macros, named registers, permutes and memory traffic. */
const workload = { kernel: 'salsa20/neon1/cortex-a8', bytes: 96 * 1024 };

/** A key to press, or the steps by which the scrubber jumps. */
const actions: [action: string, panel: string, key: string | number][] = [
  ['step forwards', 'Registers', 'ArrowRight'],
  ['step backwards', 'Registers', 'ArrowLeft'],
  ['step over a line', 'Registers', 'F10'],
  ['next pass', 'Registers', ']'],
  ['jump to a window that must be recorded', 'Registers', 61_803],
  ['jump to such a window, showing memory', 'Memory', 141_421],
];

/** Acts as a frame begins, and stops the clock in the first task after the step is painted. */
function timeAction(page: Page, key: string | number, count: number): Promise<number[]> {
  return page.evaluate(
    async ([key, count]) => {
      const scrubber = document.querySelector('.wb-scrubber input') as HTMLInputElement;
      const samples: number[] = [];
      for (let n = 0; n < count; n++) {
        await new Promise(requestAnimationFrame);
        const [start, before] = [performance.now(), scrubber.value];
        const jumps = typeof key === 'number';
        if (jumps) scrubber.valueAsNumber = (scrubber.valueAsNumber + key) % Number(scrubber.max);
        scrubber.dispatchEvent(jumps ? new Event('input') : new KeyboardEvent('keydown', { key, bubbles: true }));
        // The page is drawn in a microtask.
        await Promise.resolve();
        while (document.querySelector('.wb-now[data-stale]')) await new Promise(requestAnimationFrame);
        const { port1, port2 } = new MessageChannel();
        port2.postMessage(0);
        await new Promise((painted) => (port1.onmessage = painted));
        samples.push(performance.now() - start);
        if (scrubber.value === before) throw new Error('The step was not shown.');
      }
      return samples;
    },
    [key, count] as const,
  );
}

/** The longest that the page's thread is kept from its timers while the first window is fetched and indexed. */
async function timeLoading(page: Page): Promise<{ total: number; longestPause: number }> {
  return page.evaluate(async () => {
    const start = performance.now();
    let longestPause = 0;
    document.querySelector<HTMLElement>('[aria-label="Step"]')?.click();
    while (!document.querySelector('.wb-instruction')) {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      longestPause = Math.max(longestPause, performance.now() - before);
    }
    return { total: performance.now() - start, longestPause };
  });
}

function summarise(action: string, samples: number[]): StepTimes {
  const [median, p95] = [0.5, 0.95].map((fraction) => rounded(quantile(samples, fraction), 1));
  return { action, median, p95 };
}

/** Needs the built site. */
export function benchStepper(steps = 100): Promise<StepTimes[]> {
  const kernel = findKernel(workload.kernel);
  const { core, entry, files, args = [] } = kernelRequest(kernel, sampleInput(kernel, workload.bytes));
  return withServer(async (url) => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
      const loads = [];
      for (let n = 0; n < 3; n++) {
        // New text each time, so that the server's cache cannot answer.
        const program = {
          core,
          entry,
          args,
          files: files.map((file) => ({ ...file, text: `${file.text}/* ${n} */\n` })),
        };
        await page.goto('about:blank');
        await page.goto(`${url}workbench/${await encodeFragment({ program })}`);
        await page.locator('.wb-cycles').first().waitFor();
        loads.push(await timeLoading(page));
      }
      const scrubber = page.getByRole('slider', { name: 'Position in the run' });
      await scrubber.fill('400000');
      await page.locator('.wb-now:not([data-stale])').waitFor();

      const rows = [
        summarise(
          'show the first step',
          loads.map(({ total }) => total),
        ),
        summarise(
          'longest pause while it loads',
          loads.map(({ longestPause }) => longestPause),
        ),
      ];
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const busySeconds = async () =>
        (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
        Number.NaN;
      for (const [action, panel, key] of actions) {
        await page.getByRole('button', { name: panel, exact: true }).click();
        const before = await busySeconds();
        const samples = await timeAction(page, key, typeof key === 'number' ? steps / 5 : steps);
        const processor = Number(((1000 * ((await busySeconds()) - before)) / samples.length).toFixed(1));
        rows.push({ ...summarise(action, samples), processor });
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
}

export const stepperCommand = tableCommand(
  'stepper',
  'milliseconds for the workbench to show a step of a run of 750,000 instructions, in Chromium',
  benchStepper,
);
