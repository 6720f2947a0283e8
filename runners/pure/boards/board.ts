import type { Instruction } from '../isa/instruction.ts';
import type { MemoryMap } from './memory-map.ts';

/** How the harness's exception handlers report the end of a call. */
export interface Exit {
  reason: number;
  pc: number;
  /** Of the access that faulted; -1 if the board cannot tell. */
  address: number;
  syndrome: number;
}

export type Fault =
  | 'illegal'
  | 'system-call'
  | 'alignment'
  | 'read'
  | 'write'
  | 'fetch'
  | 'arm-state'
  | 'arithmetic'
  | 'outside-ram'
  | 'stack';

export interface Emulator {
  binary: string;
  /** Chooses the machine. Its RAM is the memory backend `ram`, which starts with the harness. */
  flags: string[];
  /** Gives the machine the harness's file as well, where it starts from firmware. */
  harnessFlag?: string;
  /** The plugin needs one instruction in each translation. */
  singleStep?: boolean;
  /** The registers, by name, that one line of QEMU's register dump gives. */
  readDumpLine(line: string): [name: string, value: bigint][];
  /** Completes a report that says too little, from the last instruction and the registers. */
  diagnose?(exit: Exit, last: Instruction, registers: bigint[]): Exit;
  /** Called unless the function returned. */
  fault(exit: Exit): Fault;
}

/** The machine around a core. Its folder holds `harness.S`, `harness.mk` and, if the plugin needs help, `watch.c`. */
export interface Board {
  /** Also its folder. */
  id: string;
  memory: MemoryMap;
  emulator: Emulator;
  /** Advice for an address at which the real chip has something that this board lacks. */
  absentMemory?(address: number): string | undefined;
  /** Replaces the build's usual linker script; a file in the board's folder. */
  linkerScript?: string;
}
