import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import { builtPath } from '../../../runners/host/index.ts';
import { log } from '../../../runners/jobs/index.ts';
import { withinSeconds } from './processor-limit.ts';
import type { Outcome } from './tasks.ts';

const mostSeconds = 10;
const mostHtmlCharacters = 4 << 20;
/** A failure may be only a busy machine's. */
const failureKeptMs = 5 * 60_000;

/**
 * Renders students' Markdown. A short text can ask for minutes or gigabytes, by a wide table or by macros in its maths,
 * so this has a thread of its own, with limits.
 */
export class ReportPages {
  private readonly thread = new Tinypool({
    filename: builtPath('bundle/background.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 192 },
  });
  /** So that the wait for the thread is not part of a report's time. */
  private readonly inTurn = pLimit(1);
  private readonly pages = new LRUCache<string, string, string>({
    maxSize: 4 * mostHtmlCharacters,
    sizeCalculation: (html) => html.length + 100,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _old, { context, options }) => {
      const html = await this.inTurn(() => this.render(context));
      if (!html) options.ttl = failureKeptMs;
      return html;
    },
  });

  /** Empty if it cannot be rendered within the limits. */
  htmlOf(markdown: string): Promise<string> {
    return this.pages.forceFetch(hash('sha256', markdown), { context: markdown });
  }

  close(): Promise<void> {
    return this.thread.destroy();
  }

  private async render(markdown: string): Promise<string> {
    const task = { name: 'renderReport', values: [markdown, mostHtmlCharacters] };
    try {
      const outcome: Outcome<string> = await withinSeconds(mostSeconds, (signal) => this.thread.run(task, { signal }));
      return 'result' in outcome ? outcome.result : '';
    } catch (error) {
      log.warn({ reason: (error as Error).message }, 'A report could not be rendered');
      return '';
    }
  }
}
