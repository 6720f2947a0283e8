import { getPriority, setPriority } from 'node:os';
import { stoppable } from '../host/index.ts';
import { type Job, type Outcome, performJob } from './job.ts';

setPriority(Math.min(getPriority() + Number(process.env.CPB_NICENESS), 19));
// Ctrl-C reaches the whole process group, but the server decides when its workers end.
process.on('SIGINT', () => {});
// If the server is killed, a job must not keep this process alive.
process.on('disconnect', () => process.exit());

let stop = new AbortController();
process.on('message', (message) => message === 'stop' && stop.abort());

export default async function work(job: Job): Promise<Outcome> {
  stop = new AbortController();
  process.send?.('begun');
  const outcome = await stoppable(stop.signal, () => performJob(job));
  return stop.signal.aborted ? { stopped: true } : outcome;
}
