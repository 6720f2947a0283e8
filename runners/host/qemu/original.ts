import { readFileSync } from 'node:fs';
import { type Core, limits } from '../../pure/index.ts';
import type { Child, Listener, Parent } from '../confine/parent.ts';
import { createJobFolder, removeJobFolder, startParent } from '../confine/tool.ts';
import { harnessPath, pluginPath, qemuArguments } from './arguments.ts';
import { MachineFiles } from './machine-files.ts';
import { traceBytes } from './trace-file.ts';

/** An original's own processor time adds up, and all its copies have the same addresses. So it is replaced. */
const mostCopies = 1000;
const mostIdle = 4;

/** A booted QEMU that runs no program, but makes a copy of itself for each; see `copies.c`. */
export class Original {
  /** Its copies use them in turn. */
  readonly files: MachineFiles;
  private readonly parent: Parent;
  private readonly folder = createJobFolder();
  private readonly harnessBytes: number;
  /** The start of RAM as the boot left it. The harness writes nowhere else. */
  private booted?: Uint8Array;
  private lastCopy?: Child;
  private free?: Promise<unknown>;
  private copies = 0;

  constructor(readonly core: Core) {
    const { board } = core;
    try {
      const harness = readFileSync(harnessPath(board));
      this.harnessBytes = harness.length;
      this.files = new MachineFiles(this.folder, board.memory.regions);
      this.files.write(0, harness);
    } catch (error) {
      removeJobFolder(this.folder);
      throw error;
    }
    this.parent = startParent(
      {
        program: board.emulator.binary,
        args: qemuArguments(core),
        folder: this.folder,
        readable: [pluginPath(board), harnessPath(board), '/dev/urandom'],
        fileBytes: traceBytes,
      },
      limits.longEmulatorSeconds,
      () => this.endBoot(),
    );
    unbooted.add(this.folder);
  }

  get usable(): boolean {
    return this.parent.alive && this.copies < mostCopies;
  }

  /** The copy's first output says that it waits for a call. */
  copy(seconds: number, listener: Listener): Child {
    this.copies++;
    this.lastCopy = this.parent.start([String(seconds)], listener, this.free);
    return this.lastCopy;
  }

  /** Once the last copy is dead, puts the files back as the boot left them. */
  wipe(): void {
    this.free = this.lastCopy?.ended
      .then(() => {
        if (!this.booted) return;
        this.files.clear();
        this.files.write(0, this.booted);
      })
      // No copy may see files that were not wiped.
      .catch(() => this.parent.close());
  }

  close(): void {
    this.parent.close();
    this.removeFolder();
    Promise.resolve(this.free).then(() => this.files.close());
  }

  private endBoot(): void {
    // Both sides hold the files open now, so not even a crash leaves them behind.
    this.removeFolder();
    this.booted = this.files.read(0, this.harnessBytes);
  }

  private removeFolder(): void {
    removeJobFolder(this.folder);
    unbooted.delete(this.folder);
  }
}

const unbooted = new Set<string>();
process.on('exit', () => unbooted.forEach(removeJobFolder));

/** The one that was used last comes last. */
const idle: Original[] = [];

export function takeOriginal(core: Core): Original {
  for (;;) {
    const at = idle.findLastIndex((each) => each.core === core);
    if (at < 0) return new Original(core);
    const [original] = idle.splice(at, 1);
    if (original.usable) return original;
    original.close();
  }
}

function keep(original: Original): void {
  if (idle.push(original) > mostIdle) idle.shift()?.close();
}

/** Its copy must have been stopped. */
export function returnOriginal(original: Original): void {
  original.wipe();
  keep(original);
}

/** If none is waiting for this core, starts one, so that it boots during the build. */
export function bootOriginal(core: Core): void {
  keep(takeOriginal(core));
}
