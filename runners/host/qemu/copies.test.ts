import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Core, cores, findCore, ramBytes } from '../../pure/index.ts';
import { withSession } from '../session.ts';
import { ownProcesses } from '../testing/own-processes.ts';
import { Machine } from './machine.ts';

const oneForEachBoard = [...new Map(cores.map((core) => [core.board, core])).values()];
const statusOf = (pid: number): string => readFileSync(`/proc/${pid}/status`, 'utf8');

/** The one copy that is running, and its original. */
function runningCopy(): { copy: number; original: number } {
  const emulators = ownProcesses(/^\S*qemu-system/);
  const parentOf = (pid: number) => Number(/PPid:\s*(\d+)/.exec(statusOf(pid))?.[1]);
  const copies = emulators.filter((pid) => emulators.includes(parentOf(pid)));
  expect(copies).toHaveLength(1);
  return { copy: copies[0], original: parentOf(copies[0]) };
}

async function inspectNext(core: Core) {
  const machine = new Machine(core);
  try {
    await machine.boot();
    const { copy, original } = runningCopy();
    const files = { descriptors: readdirSync(`/proc/${copy}/fd`), ram: Buffer.from(machine.read(0, ramBytes)) };
    const shared = readFileSync(`/proc/${copy}/maps`, 'utf8').matchAll(/ .w.s .*\/(\S+)/g);
    return { copy, original, ...files, shared: new Set(Array.from(shared, ([, name]) => name)) };
  } finally {
    machine.close();
  }
}

const inC = (core: Core, text: string) => ({ core: core.id, entry: 'f', files: [{ name: 'f.c', text }] });
const reader = `volatile char table[200];
  void f(char *out) { volatile char stack[300]; for (int i = 0; i < 200; i++) out[i] = 1 + stack[i] + table[i]; }`;
/** It lies at the same addresses, and ends as its argument says. */
const scribbler = `volatile char table[200];
  void f(char *out, int ending) {
    volatile char stack[300];
    for (int i = 0; i < 200; i++) out[i] = stack[i] = table[i] = 0x55;
    if (ending == 1) *(volatile char *)0xfff0 = 1;
    while (ending == 2) table[0]++;
  }`;

describe.each(oneForEachBoard)('on the board of $id', (core) => {
  it('leaves nothing of one program for the next, however it ended', async () => {
    const read = () => withSession(inC(core, reader), (call) => call(['out:200'], 'listing'));
    const [clean, first] = [await inspectNext(core), await read()];
    expect(clean.shared).toEqual(new Set(['ram', 'trace']));
    expect(first.buffers).toEqual(['01'.repeat(200)]);
    for (const [ending, kind] of [undefined, 'fault', 'limit'].entries()) {
      const { diagnostics } = await withSession(inC(core, scribbler), (call) =>
        call(['out:200', String(ending)], 'untimed', undefined, { instructions: 20_000 }),
      );
      expect(diagnostics[0]?.kind).toBe(kind);
      const next = await inspectNext(core);
      expect(next.ram.equals(clean.ram)).toBe(true);
      expect(next).toMatchObject({ original: clean.original, descriptors: ['0', '1', '2'] });
      expect(next.copy).not.toBe(clean.copy);
    }
    expect(await read()).toEqual(first);
  });
});

it('gives each copy its own limit on time, and a further filter', async () => {
  for (const seconds of [7, 30]) {
    const machine = new Machine(findCore('cortex-a8'), seconds);
    await machine.boot();
    const { copy, original } = runningCopy();
    const filters = (pid: number) => Number(/Seccomp_filters:\s*(\d+)/.exec(statusOf(pid))?.[1]);
    expect(readFileSync(`/proc/${copy}/limits`, 'utf8')).toMatch(new RegExp(`Max cpu time +${seconds} `));
    expect(filters(copy)).toBe(filters(original) + 1);
    machine.close();
    expect(() => machine.read(0, 1)).toThrow();
  }
});

it('boots another original when one has died', async () => {
  const core = findCore('cortex-a8');
  const { original } = await inspectNext(core);
  process.kill(original, 'SIGKILL');
  await expect.poll(() => inspectNext(core).then((next) => next.original !== original)).toBe(true);
});
