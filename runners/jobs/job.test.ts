import { expect, it, onTestFinished } from 'vitest';
import { descendants, ownProcesses } from '../host/testing/own-processes.ts';
import { slowAssembly } from '../host/testing/slow-assembly.ts';
import { performJob } from './job.ts';

const run = (name: string, text: string) => ({
  kind: 'run',
  request: { core: 'cortex-a8', entry: 'f', files: [{ name, text }] },
});
// Each keeps its tool busy until the signal comes.
const slowC = `${Array.from({ length: 30 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join('')}#define A0\nA30 void f(void) {}`;
const jobs = {
  'qemu-system-arm': run('f.S', 'f: wfi\n b f'),
  cc1: run('f.c', slowC),
  as: run('f.S', slowAssembly),
  clang: { kind: 'wasm', request: { entry: 'f', files: [{ name: 'f.c', text: slowC }] } },
};

/** An emulator that dies before its call is replaced, so each one is signalled, once it has its own handlers. */
function keepSignalling(tool: string, signal: string, chosen: (pid: number) => boolean) {
  let seen: number[] = [];
  const timer = setInterval(() => {
    const running = ownProcesses(new RegExp(`^\\S*[/-]${tool}(-\\d+)? `)).filter(chosen);
    for (const pid of running) if (seen.includes(pid)) process.kill(pid, signal);
    seen = running;
  }, 100);
  onTestFinished(() => clearInterval(timer));
}

// A resident tool has the same command line as its launcher.
const isResidentLauncher = (pid: number) => ownProcesses(/clang/).includes(pid) && descendants(pid).length > 0;

it.each(Object.keys(jobs).flatMap((tool) => ['SIGTERM', 'SIGSEGV'].map((signal) => [signal, tool])))(
  'gives no result after %s to %s',
  async (signal, tool) => {
    keepSignalling(tool, signal, (pid) => !isResidentLauncher(pid));
    expect(await performJob(jobs[tool])).toEqual({ fault: expect.stringContaining('crashed or was interrupted') });
  },
);

it("gives no result if a resident tool's launcher dies", async () => {
  keepSignalling('clang', 'SIGTERM', isResidentLauncher);
  expect(await performJob(jobs.clang)).toEqual({ fault: expect.stringContaining('A tool was interrupted') });
});
