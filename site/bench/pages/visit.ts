import type { Browser, Page } from '@playwright/test';
import { openSlowLine } from './slow-line.ts';

export interface Visit {
  browser: Browser;
  server: string;
  /** From the site's root. */
  path: string;
  /** How many times slower than this machine the phone's processor is. */
  slowdown: number;
  /** Print when each file was asked for and arrived. */
  waterfall?: boolean;
}

export interface Reading {
  firstPaintMs: number;
  largestPaintMs: number;
  layoutShift: number;
}

export interface Stepping {
  firstStepMs: number;
  kilobytes: number;
}

function requests(): string[] {
  const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return (entries as PerformanceResourceTiming[]).map(
    ({ startTime, responseEnd, transferSize, name }) =>
      `${[startTime, responseEnd, transferSize].map((each) => each.toFixed().padStart(7)).join('')}  ${new URL(name).pathname}`,
  );
}

/** A first visit, with nothing cached. `act` starts as soon as the page's first bytes have come. */
async function onPhone<T>(visit: Visit, act: (page: Page, bytesDown: () => number) => Promise<T>): Promise<T> {
  const line = await openSlowLine(visit.server);
  const context = await visit.browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true });
  try {
    const page = await context.newPage();
    // tsx names the functions that are sent to the page with this.
    await page.addInitScript('__name = (named) => named');
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: visit.slowdown });
    await page.goto(line.url + visit.path, { waitUntil: 'commit' });
    const result = await act(page, line.bytesDown);
    if (visit.waterfall) console.log([`\n  start    end  bytes`, ...(await page.evaluate(requests))].join('\n'));
    return result;
  } finally {
    await context.close();
    line.close();
  }
}

/** Fonts and figures may still move the text, so this waits for them. */
async function watchReading(): Promise<Reading> {
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded));
  await document.fonts.ready;
  await new Promise((settled) => setTimeout(settled, 500));
  const entries = (type: string) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords() as (PerformanceEntry & { value: number })[];
  };
  return {
    firstPaintMs: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    largestPaintMs: Math.max(...entries('largest-contentful-paint').map(({ startTime }) => startTime)),
    layoutShift: entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
  };
}

/** Goes to the first workbench as soon as the page is painted, and presses Step as soon as it is there. */
async function pressStep(): Promise<number | undefined> {
  const frame = () => new Promise(requestAnimationFrame);
  async function until<T>(found: () => T): Promise<NonNullable<T>> {
    while (!found()) {
      if (performance.now() > 60_000) throw new Error(`${location.pathname} waited a minute for ${found}`);
      await frame();
    }
    return found() as NonNullable<T>;
  }
  await until(() => document.readyState !== 'loading' && performance.getEntriesByName('first-contentful-paint')[0]);
  const island = document.querySelector('[data-island*="/Workbench"]');
  if (!island) return undefined;
  island.scrollIntoView({ behavior: 'instant' });
  (await until(() => island.querySelector<HTMLElement>('button[aria-label="Step"]'))).click();
  await until(() => /\d of \d/.test(island.querySelector('.wb-position')?.textContent ?? ''));
  await frame();
  return performance.now();
}

export const timeReading = (visit: Visit): Promise<Reading> => onPhone(visit, (page) => page.evaluate(watchReading));

/** Undefined if the page has no workbench. */
export const timeStepping = (visit: Visit): Promise<Stepping | undefined> =>
  onPhone(visit, async (page, bytesDown) => {
    const firstStepMs = await page.evaluate(pressStep);
    return firstStepMs === undefined ? undefined : { firstStepMs, kilobytes: bytesDown() / 1000 };
  });
