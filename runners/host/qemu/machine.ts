import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { type Core, limits, type StepWindow, type Stop, type Trace } from '../../pure/index.ts';
import type { Child, Ending } from '../confine/parent.ts';
import { checkConfined } from '../confine/tool.ts';
import { diskFull, MachineFault, outOfMemory, toolCrashed } from '../machine-fault.ts';
import { type Original, returnOriginal, takeOriginal } from './original.ts';

/** What the plugin reported, or that QEMU ended without a report. */
type Report = Stop | 'paused' | 'died';

const stops: Record<string, Report> = {
  P: 'paused',
  R: 'ready',
  L: 'too-long',
  E: 'ran-off',
  W: 'waiting',
  F: 'faulted',
};
/** Of a trace that is read while it is made. */
const windowWords = 1 << 21;
const progressMs = 400;
/** An autograder's root has no /proc. There, only a much longer standstill is taken for sleep. */
const seesProcesses = existsSync('/proc/self');
const stalledChecks = seesProcesses ? 4 : 50;

/** On a busy machine a process can stand still without being asleep, and that must not count against its program. */
function isAsleep(pid?: number): boolean {
  if (!seesProcesses) return true;
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    return threads.every((thread) => /\) S /.test(readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8')));
  } catch {
    // A thread has just ended.
    return false;
  }
}

function faultOfDeath({ signal, stopped }: Ending): MachineFault {
  if (stopped) return new MachineFault(toolCrashed);
  // SIGBUS is a failure to back the trace or RAM with disk space.
  const causes: Record<string, string> = { SIGBUS: diskFull, SIGKILL: outOfMemory };
  return new MachineFault(causes[signal ?? ''] ?? toolCrashed);
}

/** One confined copy of a booted QEMU. It serves one program, for any number of calls, and is never reused for another. */
export class Machine {
  /** What `register-log.c` writes. What nobody listens to is dropped. */
  readonly log = new PassThrough().resume();
  private readonly original: Original;
  private readonly child: Child;
  private readonly booted: Promise<void>;
  private onStop: (stop: Report) => void = () => {};
  private gone = false;
  private closed = false;

  constructor(
    core: Core,
    private readonly seconds: number = limits.emulatorSeconds,
  ) {
    let lastWords: Buffer | undefined;
    this.original = takeOriginal(core);
    this.child = this.original.copy(seconds, {
      onOutput: (status) => this.onStop(stops[status.toString()]),
      onErrors: (text) => {
        lastWords = text;
        this.log.write(text);
      },
    });
    this.child.ended.then(() => {
      this.gone = true;
      this.onStop('died');
      this.log.end();
    });
    this.booted = this.nextStop().then(async (stop) => {
      if (stop === 'ready') return;
      const ending = await this.child.ended;
      const { status, signal, complaints } = ending;
      checkConfined(status, complaints);
      if (signal || status === 0) throw faultOfDeath(ending);
      throw new Error(`QEMU did not start: ${String(lastWords ?? complaints).trim()}`);
    });
    this.booted.catch(() => {}); // It is awaited by `boot`, which may come much later or never.
  }

  get alive(): boolean {
    return !this.gone;
  }

  /** Resolves once the harness is waiting for a call. */
  boot(): Promise<void> {
    return this.booted;
  }

  write(offset: number, bytes: Uint8Array): void {
    this.files.write(offset, bytes);
  }

  read(offset: number, length: number): Uint8Array {
    return this.files.read(offset, length);
  }

  /** Zeroes all RAM from this place in its file up. */
  clearFrom(offset: number): void {
    this.files.clearFrom(offset);
  }

  /**
   * Lets the harness make the call that the mailbox describes. The trace is valid until the next. Given `onWindow`, it
   * is only the last window of the call, and that function has been shown each earlier one.
   */
  async call(
    instructionLimit: number,
    codeEnd: number,
    stackStart: number,
    onWindow?: (window: Trace) => void,
    logged: StepWindow = { first: 0, steps: 0 },
  ): Promise<{ stop: Stop; trace: Trace }> {
    const log = [logged.first, logged.first + logged.steps];
    const call = Uint32Array.of(instructionLimit, codeEnd, stackStart, onWindow ? windowWords : 0, ...log);
    let stop = await this.resume(new Uint8Array(call.buffer));
    while (stop === 'paused') {
      onWindow?.(this.files.trace());
      stop = await this.resume(Uint8Array.of(0));
    }
    if (stop !== 'ready') this.gone = true;
    // Its log may end only when it does.
    if (stop === 'waiting') this.child.stop();
    return { stop: stop === 'died' ? await this.stopOfDeath() : stop, trace: this.files.trace() };
  }

  close(): void {
    if (this.closed) return;
    this.closed = this.gone = true;
    this.child.stop();
    returnOriginal(this.original);
  }

  /** Once this machine is closed, they are the next one's. */
  private get files(): Original['files'] {
    if (this.closed) throw new MachineFault(toolCrashed);
    return this.original.files;
  }

  private resume(message: Uint8Array): Promise<Report> {
    const stopped = this.nextStop();
    this.child.write(message);
    const watch = this.watchProgress();
    return stopped.finally(() => clearInterval(watch));
  }

  /** The plugin reports whatever a program does wrong, so a death counts against it only if its time is up. */
  private async stopOfDeath(): Promise<Stop> {
    const ending = await this.child.ended;
    if (ending.signal === 'SIGXCPU' && (ending.used?.seconds ?? 0) > this.seconds / 2) return 'out-of-time';
    throw faultOfDeath(ending);
  }

  private nextStop(): Promise<Report> {
    return new Promise((resolve) => {
      this.onStop = resolve;
      if (this.gone) resolve('died');
    });
  }

  /** An instruction that waits for an interrupt uses no processor time, so no other limit would end it. */
  private watchProgress(): NodeJS.Timeout {
    let executed = -1;
    let idle = 0;
    return setInterval(() => {
      if (this.closed) return;
      const { instructions } = this.files.trace();
      idle = instructions === executed && instructions > 0 && isAsleep(this.child.pid) ? idle + 1 : 0;
      executed = instructions;
      // Deferred, so that a reply which arrived while this thread was busy is seen first.
      if (idle >= stalledChecks) setImmediate(this.onStop, 'waiting');
    }, progressMs);
  }
}
