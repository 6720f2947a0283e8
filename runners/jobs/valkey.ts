// What the two ends of the queue agree on.
import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { log } from './log.ts';

/** Each runner is taken to have this many processors. */
export const runnerCapacity = 2;

/**
 * An outcome goes under a key that expires, and the job's id is published on a channel. As BullMQ's return value it
 * would stay in the event stream, and a recording has megabytes.
 */
export const outcomes = { key: (id: string): string => `cpb:outcome:${id}`, channel: 'cpb:outcomes', seconds: 60 };

/** The ids of jobs that should end at once are published here. */
export const stopChannel = 'cpb:stop';

const reconnectMs = 500;

/** Connects to the queue at `url`, and does so again whenever the connection breaks. Commands wait meanwhile. */
export function connect(url: string): Redis {
  const { CPB_QUEUE_PASSWORD_FILE: file } = process.env;
  const redis = new Redis(url, {
    password: file ? readFileSync(file, 'utf8').trim() : undefined,
    maxRetriesPerRequest: null,
    retryStrategy: () => reconnectMs,
    keepAlive: 5000,
  });
  redis.on('error', logQueueError);
  return redis;
}

let lastLogged = 0;

/** Every connection reports every failed try, so most go unsaid. */
export function logQueueError(error: Error): void {
  if (Date.now() - lastLogged < 10_000) return;
  lastLogged = Date.now();
  log.error({ reason: error.message }, 'The queue failed');
}
