import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createJobFolder, removeJobFolder } from '../host/index.ts';
import { ownProcesses } from '../host/testing/own-processes.ts';
import { slowAssembly } from '../host/testing/slow-assembly.ts';
import { createPool } from './pool.ts';

it('redoes the job of a worker that is killed, and leaves no folder', async () => {
  const folder = createJobFolder();
  vi.stubEnv('TMPDIR', folder);
  const pool = createPool(1);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    removeJobFolder(folder);
  });
  const text = 'f:\n.rept 300\n.rept 1000\n.endr\n.endr\n bx lr';
  const outcome = pool.execute('graded', {
    kind: 'run',
    request: { core: 'cortex-a8', entry: 'f', files: [{ name: 'f.S', text }] },
  });
  const firstFolder = await vi.waitUntil(() => readdirSync(folder)[0], { timeout: 60_000, interval: 2 });
  process.kill(Number(firstFolder.split('-')[2]), 'SIGKILL');
  expect(await outcome).toEqual({ json: expect.stringContaining('"ok":true') });
  await pool.close();
  expect(readdirSync(folder)).toEqual([]);
});

it('redoes the job of a worker that is killed as it starts', async () => {
  const pool = createPool(1);
  onTestFinished(() => pool.close());
  const before = ownProcesses(/./);
  const outcome = pool.execute('graded', {
    kind: 'run',
    request: { core: 'cortex-a8', entry: 'f', files: [{ name: 'f.S', text: 'f: bx lr' }] },
  });
  const starting = () => ownProcesses(/tinypool/).find((pid) => !before.includes(pid));
  process.kill(await vi.waitUntil(starting, { timeout: 60_000, interval: 1 }), 'SIGKILL');
  expect(await outcome).toEqual({ json: expect.stringContaining('"ok":true') });
});

it.each([
  ['tool', /^\S*-as /, 1, slowAssembly],
  ['emulator', /^\S*qemu-system/, 2, '1: vsqrt.f64 d0, d1\n b 1b'],
])('ends the %s of a stopped job, and keeps its worker', async (_, command, count, body) => {
  const pool = createPool(1);
  onTestFinished(() => pool.close());
  const run = (text: string, stop?: AbortSignal) =>
    pool.execute(
      'graded',
      { kind: 'run', request: { core: 'cortex-a8', entry: 'f', files: [{ name: 'f.S', text }] } },
      stop,
    );
  const stop = new AbortController();
  const outcome = run(`f:\n${body}`, stop.signal);
  const busy = await vi.waitUntil(() => ownProcesses(command)[count - 1], { timeout: 300_000, interval: 2 });
  // So that it cannot finish first.
  process.kill(busy, 'SIGSTOP');
  const workers = ownProcesses(/tinypool/);
  // The worker must stop by itself, however busy the machine is.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  stop.abort();
  vi.useRealTimers();
  expect(await outcome).toEqual({ stopped: true });
  await expect.poll(() => ownProcesses(command)).toHaveLength(count - 1);
  expect(await run('f: bx lr')).toEqual({ json: expect.stringContaining('"ok":true') });
  expect(ownProcesses(/tinypool/)).toEqual(workers);
});

it('lets a worker finish its start when its first job is stopped', async () => {
  const pool = createPool(1);
  onTestFinished(() => pool.close());
  const before = ownProcesses(/./);
  const stop = new AbortController();
  const request = { core: 'cortex-a8', entry: 'f', files: [{ name: 'f.S', text: slowAssembly }] };
  const outcome = pool.execute('graded', { kind: 'run', request }, stop.signal);
  const starting = () => ownProcesses(/tinypool/).find((pid) => !before.includes(pid));
  const worker = await vi.waitUntil(starting, { timeout: 60_000, interval: 1 });
  // Its start takes ten seconds, and the rest takes no time.
  process.kill(worker, 'SIGSTOP');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  stop.abort();
  vi.advanceTimersByTime(10_000);
  process.kill(worker, 'SIGCONT');
  expect(await outcome).toEqual({ stopped: true });
  vi.useRealTimers();
  expect(ownProcesses(/tinypool/)).toContain(worker);
  // A worker lowers its priority once it has loaded.
  expect(getPriority(worker)).toBe(Math.min(getPriority() + 5, 19));
});

it('gives a fault if every worker of a job dies', async () => {
  const pool = createPool(1);
  const before = ownProcesses(/./);
  const timer = setInterval(() => {
    for (const pid of ownProcesses(/tinypool/)) if (!before.includes(pid)) process.kill(pid, 'SIGKILL');
  }, 20);
  onTestFinished(() => {
    clearInterval(timer);
    return pool.close();
  });
  const request = { core: 'cortex-a8', entry: 'f', files: [{ name: 'f.S', text: 'f: wfi\n b f' }] };
  expect(await pool.execute('graded', { kind: 'run', request })).toEqual({ fault: expect.stringContaining('Its log') });
});

it.each([
  ['few', 'nop', 66_000, /Right until line 5/],
  ['many', 'vldm sp, {d16-d31}', 60_000, /The recording ends here/],
])("compares long runs that write %s words within a worker's heap", async (_, body, passes, message) => {
  const pool = createPool(1);
  onTestFinished(() => pool.close());
  const version = (sum: number) => {
    const text = `f: ldr r1, =${passes}; sub sp, #128\n1: ${body}\n subs r1, #1\n bne 1b\n add r1, #${sum}\n str r1, [r0]\n add sp, #128\n bx lr`;
    return [{ name: 'f.S', text }];
  };
  const request = { core: 'cortex-a8', entry: 'f', args: ['out:4'], files: version(1), against: version(2) };
  expect(await pool.execute('graded', { kind: 'run', request })).toEqual({ json: expect.stringMatching(message) });
});
