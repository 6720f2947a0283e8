import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { MachineFault } from '../machine-fault.ts';
import { packagePath } from '../paths.ts';
import { ownProcesses } from '../testing/own-processes.ts';
import { stoppable } from './parent.ts';
import { inJobFolder, runTool, sweepJobFolders } from './tool.ts';

it('keeps a tool from the network, and from the process and the files of another job', () =>
  inJobFolder(async (outside) => {
    const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    const other = spawn('sleep', ['120']);
    onTestFinished(() => {
      listener.close();
      other.kill();
    });
    await once(listener, 'listening');
    const [program, file, header] = ['probe', 'answer.S', 'header.h'].map((name) => join(outside, name));
    execFileSync('gcc', ['-o', program, packagePath('runners/host/confine/probe.c')]);
    for (const path of [file, header]) writeFileSync(path, '');
    const args = [(listener.address() as AddressInfo).port, other.pid, file, header].map(String);

    const unconfined = execFileSync(program, args, { cwd: outside, encoding: 'utf8' });
    expect(unconfined.match(/^(?!if supported).+/gm)).toHaveLength(20);
    for (const resident of [false, true, true]) {
      const confined = await inJobFolder((folder) => runTool({ program, args, folder, readable: [header], resident }));
      expect(confined).toMatchObject({ ok: true, stdout: 'readable\nown folder\n' });
    }
  }));

it("leaves nothing of one job in a resident tool's memory or variables", () =>
  inJobFolder(async (folder) => {
    const tool = { program: 'dash', folder, resident: true, readable: ['/proc'] };
    const secret = `${' '.repeat(500)}words-of-one-job`;
    const first = await runTool({ ...tool, args: ['-c', `echo $PPID; echo ${secret}`], env: { FIRST: secret } });
    const parent = Number.parseInt(first.stdout, 10);
    const next = await runTool({ ...tool, args: ['-c', 'echo $PPID $FIRST $LD_PRELOAD $PATH'] });
    expect(next.stdout).toBe(`${parent} /usr/bin\n`);

    const memory = openSync(`/proc/${parent}/mem`, 'r');
    onTestFinished(() => closeSync(memory));
    const written = [...readFileSync(`/proc/${parent}/maps`, 'utf8').matchAll(/^(\w+)-(\w+) rw/gm)].map((area) => {
      const [start, end] = [area[1], area[2]].map((hex) => Number.parseInt(hex, 16));
      const bytes = Buffer.alloc(end - start);
      readSync(memory, bytes, 0, bytes.length, start);
      return bytes;
    });
    expect(['resident.so', 'of-one-job'].map((text) => Buffer.concat(written).includes(text))).toEqual([true, false]);
  }));

it.each([false, true])('charges tools to one budget, and starts none once it is spent (resident: %s)', (resident) =>
  inJobFolder(async (folder) => {
    const budget = { seconds: 0.5 };
    const spinner = await runTool({ program: 'dash', args: ['-c', 'while :; do :; done'], folder, budget, resident });
    const next = await runTool({ program: 'true', args: [], folder, budget });
    expect([spinner.exceeded, next.exceeded]).toEqual(['time', 'time']);
  }),
);

const groupAndSession = (stat: string): number[] => stat.replace(/.*\) /, '').split(' ').slice(2, 4).map(Number);

it('gives a tool its own process group, in our session', () =>
  inJobFolder(async (folder) => {
    const { stdout } = await runTool({ program: 'cat', args: ['/proc/self/stat'], folder, readable: ['/proc'] });
    const [, session] = groupAndSession(readFileSync('/proc/self/stat', 'utf8'));
    expect(groupAndSession(stdout)).toEqual([Number.parseInt(stdout, 10), session]);
  }));

const spinners = () => ownProcesses(/^\S*dash .*spin/);
const spin = (script: string) => ({ program: 'dash', args: ['-c', `spin() { while :; do :; done; }; ${script}`] });

it('stops the tools that are running, with what they started', () =>
  inJobFolder(async (folder) => {
    const stop = new AbortController();
    await stoppable(stop.signal, async () => {
      const running = runTool({ ...spin('spin & spin'), folder, budget: { seconds: 30 } });
      await expect.poll(spinners).toHaveLength(2);
      stop.abort();
      await expect(running).rejects.toThrow(MachineFault);
      await expect(runTool({ program: 'true', args: [], folder })).rejects.toThrow(MachineFault);
    });
    expect(await runTool({ program: 'echo', args: ['next'], folder })).toMatchObject({ stdout: 'next\n', stderr: '' });
  }));

it('ends what a tool leaves running', () =>
  inJobFolder(async (folder) => {
    const tool = { ...spin('exec 2>&-; (exec >&-; spin) & echo $!'), folder, budget: { seconds: 60 } };
    const stat = `/proc/${Number((await runTool(tool)).stdout)}/stat`;
    const isRunning = () => spawnSync('grep', ['-q', ') [^Z] ', stat]).status === 0;
    await expect.poll(isRunning).toBe(false);
  }));

it("sweeps a dead process's folders, and leaves a live one's", () =>
  inJobFolder(async (live) => {
    const dead = mkdtempSync(join(tmpdir(), `cpb-job-${spawnSync('true').pid}-`));
    sweepJobFolders();
    expect([existsSync(dead), existsSync(live)]).toEqual([false, true]);
  }));
