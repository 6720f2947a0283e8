import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../../../runners/host/index.ts';
import { launchChromium } from '../chromium.ts';
import { rounded } from '../print.ts';
import { withServer } from '../server.ts';
import { farAddress } from './slow-line.ts';
import { timeReading, timeStepping } from './visit.ts';

interface Options {
  slowdown?: number;
  checkout?: string;
  waterfall?: boolean;
}

export interface PageTimes {
  page: string;
  firstPaintMs: number;
  largestPaintMs: number;
  layoutShift: number;
  firstStepMs?: number;
  /** Received until the first step. */
  kilobytes?: number;
}

export async function benchPages(
  chosen: string[],
  { slowdown = 1, checkout, waterfall }: Options,
): Promise<PageTimes[]> {
  const lessons = readdirSync(join(checkout ?? packagePath(), 'dist/lessons')).map((slug) => `lessons/${slug}/`);
  const browser = await launchChromium();
  process.env.CPB_PROXY = '127.0.0.1';
  async function measure(server: string): Promise<PageTimes[]> {
    const rows: PageTimes[] = [];
    // The server compresses a file for its first visitor only.
    await timeStepping({ browser, server, path: 'workbench/', slowdown });
    for (const path of chosen.length > 0 ? chosen : ['workbench/', ...lessons]) {
      await fetch(server + path, { headers: { 'accept-encoding': 'br', 'x-forwarded-for': farAddress } });
      const visit = { browser, server, path, slowdown, waterfall };
      const reading = await timeReading(visit);
      const stepping = await timeStepping(visit);
      rows.push({
        page: path,
        firstPaintMs: Math.round(reading.firstPaintMs),
        largestPaintMs: Math.round(reading.largestPaintMs),
        layoutShift: rounded(reading.layoutShift, 3),
        ...(stepping && { firstStepMs: Math.round(stepping.firstStepMs), kilobytes: Math.round(stepping.kilobytes) }),
      });
    }
    return rows;
  }
  return withServer(measure, checkout).finally(() => browser.close());
}

/** The workbench's page, and of the lessons the median and the worst in each column. */
export function pagesTable([workbench, ...lessons]: PageTimes[]): (string | number | undefined)[][] {
  const columns = ['firstPaintMs', 'largestPaintMs', 'layoutShift', 'firstStepMs', 'kilobytes'] as const;
  const sorted = columns.map((column) => lessons.flatMap((row) => row[column] ?? []).sort((a, b) => a - b));
  return [
    ['Page', 'First text (ms)', 'Largest text (ms)', 'Layout shift', 'First step (ms)', 'Kilobytes until then'],
    ['The workbench', ...columns.map((column) => workbench[column])],
    ['Lessons, median', ...sorted.map((values) => values[values.length >> 1])],
    ['Lessons, worst', ...sorted.map((values) => values.at(-1))],
  ];
}

export const pagesCommand = new Command('pages')
  .description('first visits from a phone on a slow connection')
  .argument('[pages...]', 'such as lessons/salsa20/; the workbench and all lessons, unless named')
  .option('--slowdown <times>', "how much slower the phone's processor is", Number, 1)
  .option('--checkout <folder>', 'measure another built checkout')
  .option('--waterfall', 'print the requests of each visit')
  .option('--json', 'print JSON')
  .action(async (pages: string[], options: Options & { json?: boolean }) => {
    const rows = await benchPages(pages, options);
    if (options.json) console.log(JSON.stringify(rows));
    else console.table(rows);
  });
