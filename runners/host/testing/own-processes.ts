import { readdirSync, readFileSync } from 'node:fs';

export function descendants(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [])
      .flatMap((child) => [Number(child), ...descendants(Number(child))]);
  } catch {
    // It has just ended.
    return [];
  }
}

/** The processes that this one started, directly or not, whose command line matches. No other may be signalled. */
export function ownProcesses(command: RegExp): number[] {
  return descendants(process.pid).filter((pid) => {
    try {
      return command.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' '));
    } catch {
      return false;
    }
  });
}
