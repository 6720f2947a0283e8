import { flagBits } from '../../isa/x86-64/registers.ts';
import type { Board, Emulator } from '../board.ts';
import { pagedMemory } from '../paged-memory.ts';
import { diagnose, fault } from './faults.ts';

function readDumpLine(line: string): [string, bigint][] {
  const fields = line.matchAll(/\b(R[A-DS][XPI]|R\d+|RFL|FPR\d|[XY]MM\d\d) ?=([\da-f]+(?: [\da-f]{16})*)/g);
  return Array.from(fields).flatMap(([, name, hex]): [string, bigint][] => {
    const value = BigInt(`0x${hex.replaceAll(' ', '')}`);
    if (name === 'RFL') return Object.entries(flagBits).map(([flag, bit]) => [flag, (value >> BigInt(bit)) & 1n]);
    if (name[0] === 'F') return [[`mm${name[3]}`, value]];
    if (name[0] === 'R') return [[name.toLowerCase(), value]];
    const number = Number(name.slice(3));
    return [
      [`xmm${number}`, BigInt.asUintN(128, value)],
      [`ymm${number}h`, value >> 128n],
    ];
  });
}

const emulator: Emulator = {
  binary: 'qemu-system-x86_64',
  flags: [
    ...['-M', 'microvm,memory-backend=ram,acpi=off,pic=off,pit=off,rtc=off,isa-serial=off,x-option-roms=off'],
    ...['-global', 'apic.vapic=off', '-no-reboot'],
    // When it counts instructions, QEMU repeats a string instruction equally often in single steps and outside them.
    ...['-icount', 'shift=0'],
  ],
  harnessFlag: '-bios',
  readDumpLine,
  diagnose,
  fault,
};

export const x86Microvm: Board = {
  id: 'x86-64-microvm',
  memory: pagedMemory,
  emulator,
};
