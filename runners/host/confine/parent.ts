// Every process that touches a user's code is a child of a `Parent`. `parent.c` is the other side.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';

const kinds = { start: 0, input: 1, forget: 2, started: 3, output: 4, errors: 5, ended: 6, booted: 7 };
const headerBytes = 8;
const signalNames = new Map(
  Object.entries(constants.signals)
    .reverse()
    .map(([name, number]) => [number, name]),
);

export interface Ending {
  status: number | null;
  signal: string | null;
  /** Undefined if it is the parent that ended. The status and the signal are then the parent's. */
  used?: { seconds: number; memoryBytes: number };
  /** What the parent wrote to its standard error. */
  complaints: string;
  /** By `stop`. */
  stopped: boolean;
}

export interface Listener {
  onOutput(bytes: Buffer): void;
  onErrors(bytes: Buffer): void;
}

export interface Child {
  /** Known before its first output. */
  readonly pid?: number;
  /** Never rejects. */
  readonly ended: Promise<Ending>;
  write(bytes: Uint8Array): void;
  /** Ends it and whatever it started. */
  stop(): void;
}

interface Running extends Listener {
  /** A process, or the negative number of a group. */
  target?: number;
  stopped: boolean;
  end(ending: Omit<Ending, 'complaints' | 'stopped'>): void;
}

const children = new Set<Child>();
let stopping = false;

/**
 * For a process that does one job at a time. Once `stop` aborts, and until `work` has settled, every tool and emulator
 * is ended, and whatever waits for one throws a `MachineFault`.
 */
export async function stoppable<T>(stop: AbortSignal, work: () => Promise<T>): Promise<T> {
  function stopChildren(): void {
    stopping = true;
    for (const child of children) child.stop();
  }
  stop.addEventListener('abort', stopChildren);
  try {
    return await work();
  } finally {
    stop.removeEventListener('abort', stopChildren);
    stopping = false;
  }
}

function kill(target?: number): void {
  try {
    if (target) process.kill(target, 'SIGKILL');
  } catch {
    // It has just ended.
  }
}

/** A process that stays, and forks a child on request. While it has none, it does not keep this process alive. */
export class Parent {
  private running?: Running;
  private unread: Buffer = Buffer.alloc(0);
  private complaints = '';
  private death?: Pick<Ending, 'status' | 'signal'>;

  /** `onBoot` is for a parent that says when it has booted. It is called before any child's output. */
  constructor(
    private readonly process: ChildProcessWithoutNullStreams,
    private readonly onBoot?: () => void,
  ) {
    const complain = (text: Buffer | string): void => {
      this.complaints = (this.complaints + text).slice(-2000);
    };
    process.on('error', ({ message }) => complain(message));
    process.on('close', (status, signal) => {
      this.death = { status, signal };
      // A tool dies with its parent, but what the tool started does not.
      if ((this.running?.target ?? 0) < 0) kill(this.running?.target);
      this.running?.end(this.death);
    });
    // Without descriptors to spare, it has no streams.
    process.stdin?.on('error', () => {}); // `close` reports its death.
    process.stdout?.on('data', (chunk: Buffer) => this.receive(chunk));
    process.stderr?.on('data', complain);
    this.hold(false);
  }

  get alive(): boolean {
    return !this.death;
  }

  /** Only one child may run at a time. If the one before may not have ended yet, `after` waits for that. */
  start(request: string[], listener: Listener, after?: Promise<unknown>): Child {
    if (request.some((text) => text.includes('\0'))) throw new Error('An argument holds a zero byte.');
    const running: Running = { ...listener, stopped: stopping, end: () => {} };
    const child: Child = {
      get pid() {
        return running.target && Math.abs(running.target);
      },
      ended: new Promise((resolve) => {
        running.end = (ending) => {
          this.running = running.target = undefined;
          this.hold(false);
          children.delete(child);
          resolve({ ...ending, complaints: this.complaints, stopped: running.stopped });
        };
      }),
      write: (bytes) => {
        if (this.running === running) this.send(kinds.input, bytes);
      },
      stop() {
        running.stopped = true;
        kill(running.target);
      },
    };
    const begin = (): void => {
      this.running = running;
      this.hold(true);
      if (this.death) running.end(this.death);
      else this.send(kinds.start, Buffer.from(request.map((text) => `${text}\0`).join('')));
    };
    children.add(child);
    if (after) after.then(begin);
    else begin();
    return child;
  }

  close(): void {
    this.death ??= { status: null, signal: 'SIGKILL' };
    this.process.kill('SIGKILL');
  }

  private hold(held: boolean): void {
    const { process } = this;
    for (const handle of [process, process.stdout as Socket, process.stderr as Socket])
      handle?.[held ? 'ref' : 'unref']();
  }

  private send(kind: number, bytes: Uint8Array = Buffer.alloc(0)): void {
    const frame = Buffer.allocUnsafe(headerBytes + bytes.length);
    frame.writeUInt32LE(kind, 0);
    frame.writeUInt32LE(bytes.length, 4);
    frame.set(bytes, headerBytes);
    this.process.stdin?.write(frame);
  }

  private receive(chunk: Buffer): void {
    let bytes = this.unread.length > 0 ? Buffer.concat([this.unread, chunk]) : chunk;
    while (bytes.length >= headerBytes) {
      const end = headerBytes + bytes.readUInt32LE(4);
      if (bytes.length < end) break;
      const kind = bytes.readUInt32LE(0);
      if (kind === kinds.booted && this.alive) this.onBoot?.();
      else if (this.running) this.take(this.running, kind, bytes.subarray(headerBytes, end));
      bytes = bytes.subarray(end);
    }
    this.unread = bytes;
  }

  private take(running: Running, kind: number, bytes: Buffer): void {
    if (kind === kinds.output) running.onOutput(bytes);
    else if (kind === kinds.errors) running.onErrors(bytes);
    else if (kind === kinds.started) {
      running.target = bytes.readInt32LE();
      if (running.stopped) kill(running.target);
    } else if (kind === kinds.ended) {
      const [code, seconds, memoryBytes] = [0, 8, 16].map((at) => bytes.readDoubleLE(at));
      this.send(kinds.forget);
      running.end({
        status: code < 0 ? null : code,
        signal: signalNames.get(-code) ?? null,
        used: { seconds, memoryBytes },
      });
    }
  }
}
