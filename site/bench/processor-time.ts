import { readdirSync, readFileSync } from 'node:fs';

const ticksPerSecond = 100;

/** Of a process and of the children that it has waited for. */
function secondsOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / ticksPerSecond;
}

/** The processor time so far of a process and of all that it started, running or not. Ask while they are idle. */
export function secondsOfTree(pid: number): number {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
    .reduce((sum, child) => sum + secondsOfTree(Number(child)), secondsOf(pid));
}

/** The result, and the processor time of this process and of the tools that it ran. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = secondsOfTree(process.pid);
  const result = await work();
  return [result, Math.round(10 * (secondsOfTree(process.pid) - start)) / 10];
}
