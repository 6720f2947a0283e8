import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Tinypool } from 'tinypool';
import type { Exercise } from '../../../runners/grading/index.ts';
import { builtPath } from '../../../runners/host/index.ts';
import { UsageError } from '../../../runners/pure/index.ts';
import type { ExerciseView } from '../../exercises/index.ts';
import { Refusal } from '../refusal.ts';
import { withinSeconds } from './processor-limit.ts';
import { ReportPages } from './report-pages.ts';
import type { Outcome, Tasks } from './tasks.ts';

declare module 'fastify' {
  interface FastifyInstance {
    background: Background;
  }
}

const mostSeconds = 60;

/** Threads beside the one that answers requests. */
export class Background {
  private readonly threads = new Tinypool({
    filename: builtPath('bundle/background.js'),
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 60_000,
  });
  private readonly views = new LRUCache<string, ExerciseView, Exercise>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _old, { context }) => this.run('viewOf', context),
  });
  readonly reports = new ReportPages();

  async run<Name extends keyof Tasks>(
    name: Name,
    ...values: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    const outcome: Outcome<ReturnType<Tasks[Name]>> = await withinSeconds(mostSeconds, (signal) =>
      this.threads.run({ name, values }, { signal }),
    );
    if ('result' in outcome) return outcome.result;
    throw outcome.statusCode ? new Refusal(outcome.statusCode, outcome.refusal) : new UsageError(outcome.refusal);
  }

  /** An exercise's Markdown is rendered once, however many students open it. */
  viewOf(exercise: Exercise): Promise<ExerciseView> {
    return this.views.forceFetch(hash('sha256', JSON.stringify(exercise)), { context: exercise });
  }

  async close(): Promise<void> {
    await Promise.all([this.threads.destroy(), this.reports.close()]);
  }
}
