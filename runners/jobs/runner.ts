// The program of a runner container: it takes jobs from the queue and gives them to its own workers.
import { writeFile } from 'node:fs/promises';
import { Worker } from 'bullmq';
import { hasLandlock, landlockAdvice } from '../host/index.ts';
import { type Lane, lanes, placesIn } from './executor.ts';
import type { Job } from './job.ts';
import { log } from './log.ts';
import { createPool } from './pool.ts';
import { onShutdown } from './shutdown.ts';
import { connect, logQueueError, outcomes, runnerCapacity, stopChannel } from './valkey.ts';

/** This process only passes jobs on, so it renews a short lock in time. A killed runner's job is redone in seconds. */
const stalling = { lockDuration: 4000, stalledInterval: 1000, maxStalledCount: 3 };
/** The image's health check looks at its age. */
const aliveFile = '/tmp/cpb-runner-alive';

const { CPB_QUEUE: url, CPB_LANDLOCK } = process.env;
if (!url) throw new Error('Set CPB_QUEUE to the address of the queue, such as redis://queue:6379.');
const alone = !hasLandlock();
if (alone && CPB_LANDLOCK !== 'optional') {
  log.fatal(`Landlock, which confines jobs, is not available, so this runner takes none. ${landlockAdvice}`);
  process.exit(1);
}
if (alone)
  log.warn(`Without Landlock, this container is the only boundary and runs one job at a time. ${landlockAdvice}`);

const redis = connect(url);
const pool = createPool(alone ? 1 : runnerCapacity, alone);

const running = new Map<string, AbortController>();
const subscriber = connect(url).on('message', (_, id: string) => running.get(id)?.abort());
subscriber.subscribe(stopChannel).catch(logQueueError);

async function serve(lane: Lane, id: string, job: Job): Promise<void> {
  const start = Date.now();
  const stop = new AbortController();
  running.set(id, stop);
  const outcome = await pool.execute(lane, job, stop.signal);
  running.delete(id);
  await redis.set(outcomes.key(id), JSON.stringify(outcome), 'EX', outcomes.seconds);
  await redis.publish(outcomes.channel, id);
  log.info(
    { lane, id, kind: job.kind, ms: Date.now() - start, fault: 'fault' in outcome ? outcome.fault : undefined },
    'job',
  );
}

const workers = lanes.map((lane) =>
  new Worker<Job>(lane, ({ id, data }) => serve(lane, id as string, data), {
    connection: redis,
    concurrency: placesIn(lane, pool.capacity),
    runRetryDelay: 1000,
    ...stalling,
  }).on('error', logQueueError),
);

setInterval(() => {
  if (redis.status === 'ready') writeFile(aliveFile, '').catch((error) => log.error({ err: error }, 'Unhealthy'));
}, 2000);

// Jobs that have begun are finished. One that takes too long is redone by another runner.
onShutdown(async () => {
  if (redis.status === 'ready') await Promise.all(workers.map((worker) => worker.close()));
  await pool.close();
});
