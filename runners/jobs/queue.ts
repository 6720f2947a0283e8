import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import { type Executor, type Lane, secondsIn } from './executor.ts';
import type { Job, Outcome } from './job.ts';
import { connect, logQueueError, outcomes, runnerCapacity, stopChannel } from './valkey.ts';

const patrolMs = 1000;
/** Longer than a runner or the queue takes to restart. */
const patienceMs = 20_000;
const noRunner = { fault: 'No runner is answering. Try again in a moment.' };
const overdue = { fault: 'The runners did not finish this job.' };

interface Pending {
  lane: Lane;
  job: Job;
  since: number;
  stop?: AbortSignal;
  resolve(outcome: Outcome): void;
}

/** The server's end of the queue. It holds each job until it has the outcome, so the queue may forget anything. */
export class QueueExecutor implements Executor {
  private readonly redis;
  private readonly subscriber;
  private readonly queues: Record<Lane, Queue<Job>>;
  private readonly pending = new Map<string, Pending>();
  private readonly timer = setInterval(() => this.patrol(), patrolMs);
  private counted = 0;
  private runnerSeen = Date.now();
  private repairing = false;

  constructor(url: string) {
    this.redis = connect(url);
    this.subscriber = connect(url);
    this.subscriber.subscribe(outcomes.channel).catch(logQueueError);
    this.subscriber.on('message', (_, id: string) => this.collect(id).catch(logQueueError));
    const open = (lane: Lane): Queue<Job> =>
      new Queue<Job>(lane, {
        connection: this.redis,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      }).on('error', logQueueError);
    this.queues = { interactive: open('interactive'), graded: open('graded'), long: open('long') };
  }

  get runners(): number {
    return this.redis.status === 'ready' ? this.counted : 0;
  }

  get capacity(): number {
    return Math.max(this.counted, 1) * runnerCapacity;
  }

  async execute(lane: Lane, job: Job, stop?: AbortSignal): Promise<Outcome> {
    if (this.deserted) return noRunner;
    return new Promise((resolve) => {
      const id = randomUUID();
      const pending = { lane, job, since: Date.now(), stop, resolve };
      stop?.addEventListener('abort', () => this.askToStop(id));
      this.pending.set(id, pending);
      if (this.redis.status === 'ready') this.add(id, pending).catch(logQueueError);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    for (const id of this.pending.keys()) this.settle(id, noRunner);
    this.subscriber.disconnect();
    this.redis.disconnect();
  }

  private get deserted(): boolean {
    return Date.now() - this.runnerSeen > patienceMs;
  }

  private async add(jobId: string, { lane, job }: Pending): Promise<void> {
    await this.queues[lane].add(job.kind, job, { jobId });
  }

  private askToStop(id: string): void {
    if (this.redis.status === 'ready') this.redis.publish(stopChannel, id).catch(logQueueError);
  }

  private settle(id: string, outcome: Outcome): void {
    this.pending.get(id)?.resolve(outcome);
    this.pending.delete(id);
  }

  private async collect(id: string): Promise<void> {
    const text = this.pending.has(id) && (await this.redis.getdel(outcomes.key(id)));
    if (text) this.settle(id, JSON.parse(text));
  }

  private patrol(): void {
    for (const [id, { lane, since, stop }] of this.pending) {
      if (this.deserted) this.settle(id, noRunner);
      else if (Date.now() - since > 2 * secondsIn(lane) * 1000) this.settle(id, overdue);
      // No runner may have had the job when it was first asked.
      else if (stop?.aborted) this.askToStop(id);
    }
    if (this.repairing) return;
    this.repairing = true;
    this.repair()
      .catch(logQueueError)
      .finally(() => {
        this.repairing = false;
      });
  }

  /** Makes up for a missed message, and for a queue that has restarted empty. */
  private async repair(): Promise<void> {
    this.counted = await this.queues.graded.getWorkersCount();
    if (this.counted > 0) this.runnerSeen = Date.now();
    for (const [id, pending] of [...this.pending]) {
      // In this order, since a runner stores the outcome before its job is removed.
      if ((await this.queues[pending.lane].getJobState(id)) !== 'unknown') continue;
      await this.collect(id);
      if (this.pending.has(id)) await this.add(id, pending);
    }
  }
}
