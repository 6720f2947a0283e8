import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isLong } from '../grading/index.ts';
import { MachineFault } from '../host/index.ts';
import { UsageError } from '../pure/index.ts';
import { type Executor, type Lane, placesIn } from './executor.ts';
import { Health } from './health.ts';
import type { Job, JobKind, JobResult, Outcome } from './job.ts';
import { Turns } from './turns.ts';

export interface Ticket {
  lane: Exclude<Lane, 'long'>;
  /** Who asks. Owners share the processors' time. */
  owner: string;
  /** Withdraws the job, even one that has begun. */
  signal?: AbortSignal;
}

/** Too much is waiting; the same request may be made again later. */
export class Overloaded extends Error {
  readonly statusCode = 429;
  readonly retrySeconds = 2;
}

const cacheCharacters = 64 << 20;
/** Graded work is never refused: it is already stored, and only waits. */
const mostWaiting = { inAll: 512, forOneOwner: 32 };
/** A large request counts as several, which bounds the memory of those that wait. */
const placeCharacters = 256 << 10;

/** Decides whose job runs next, and answers repeated ones from a cache. */
export class Scheduler {
  readonly health = new Health();
  private readonly executor: Executor;
  private readonly turns = {
    interactive: this.turnsIn('interactive'),
    graded: this.turnsIn('graded'),
    long: this.turnsIn('long'),
  };
  private readonly cache = new LRUCache<string, string>({
    maxSize: cacheCharacters,
    sizeCalculation: (json) => json.length,
  });

  constructor(executor: Executor) {
    this.executor = executor;
  }

  /** The result as JSON text. Throws a `UsageError` for a wrong request; anything else is our fault. */
  async submitForJson(job: Job, ticket: Ticket): Promise<string> {
    const text = JSON.stringify(job);
    const key = createHash('sha256').update(text).digest('base64');
    const cached = this.cache.get(key);
    if (cached) return cached;

    const takesLong = job.kind === 'schedule' || (job.kind === 'grade' && isLong(job.request.rubric));
    const lane = takesLong ? 'long' : ticket.lane;
    const turns = this.turns[lane];
    const full = (): boolean =>
      turns.waitingOf() >= mostWaiting.inAll || turns.waitingOf(ticket.owner) >= mostWaiting.forOneOwner;
    if (ticket.lane === 'interactive' && full())
      throw new Overloaded('Too many runs are waiting. Try again in a moment.');

    const claim = { ...ticket, size: Math.ceil(text.length / placeCharacters) };
    return turns.take(claim, async (stop) => {
      const json = this.cache.get(key);
      return json ?? this.keep(key, await this.health.watch(key, this.executor.execute(lane, job, stop), takesLong));
    });
  }

  async submit<Kind extends JobKind>(job: Job<Kind>, ticket: Ticket): Promise<JobResult<Kind>> {
    return JSON.parse(await this.submitForJson(job as Job, ticket));
  }

  load(lane: Lane): { running: number; waiting: number } {
    return this.turns[lane].load;
  }

  close(): Promise<void> {
    return this.executor.close();
  }

  private turnsIn(lane: Lane): Turns {
    return new Turns(() => ({ places: placesIn(lane, this.executor.capacity), processors: this.executor.capacity }));
  }

  private keep(key: string, outcome: Outcome): string | undefined {
    if ('stopped' in outcome) return undefined;
    if ('refused' in outcome) throw new UsageError(outcome.refused);
    if ('fault' in outcome) throw new MachineFault(outcome.fault);
    this.cache.set(key, outcome.json);
    return outcome.json;
  }
}
