import { closeSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { ramBytes, type Trace } from '../../pure/index.ts';
import { readTrace, traceBytes } from './trace-file.ts';

/** Zeroes a file from `offset` up, and frees its space. */
function clear(fd: number, offset: number, bytes: number): void {
  ftruncateSync(fd, offset);
  ftruncateSync(fd, bytes);
}

/** The two files that an emulator maps: its RAM and its trace. */
export class MachineFiles {
  private readonly ram: number;
  private readonly traceFile: number;

  constructor(
    folder: string,
    private readonly regions: Trace['regions'],
  ) {
    [this.ram, this.traceFile] = ['ram', 'trace'].map((name) => openSync(join(folder, name), 'w+'));
    this.clear();
  }

  write(offset: number, bytes: Uint8Array): void {
    writeSync(this.ram, bytes, 0, bytes.length, offset);
  }

  read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    readSync(this.ram, bytes, 0, length, offset);
    return bytes;
  }

  trace(): Trace {
    return readTrace(this.traceFile, this.regions);
  }

  clearFrom(offset: number): void {
    clear(this.ram, offset, ramBytes);
  }

  clear(): void {
    clear(this.ram, 0, ramBytes);
    clear(this.traceFile, 0, traceBytes);
  }

  close(): void {
    closeSync(this.ram);
    closeSync(this.traceFile);
  }
}
