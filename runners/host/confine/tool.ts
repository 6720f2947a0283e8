import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { decodeBytes, limits } from '../../pure/index.ts';
import { MachineFault } from '../machine-fault.ts';
import { builtPath } from '../paths.ts';
import { blame, type Limit } from './blame.ts';
import { Parent } from './parent.ts';

/** Processor time that several tools share. Each takes off what it used. */
export interface Budget {
  seconds: number;
}

export interface Tool {
  /** A name in /usr/bin, or a full path. */
  program: string;
  args: string[];
  /** The job's folder: the only place that it can write. */
  folder: string;
  /** Its own files, beyond the program and the shared libraries. */
  readable?: string[];
  env?: Record<string, string>;
  budget?: Budget;
  memoryBytes?: number;
  fileBytes?: number;
  /** For a tool whose errors are expected. */
  errorBytes?: number;
  /** For a tool that is slow to load: it stays loaded, and each run is a fork of it. See `resident.c`. */
  resident?: boolean;
}

export interface ToolResult {
  ok: boolean;
  stdout: string;
  stderr: string;
  /** The limit that stopped it. */
  exceeded?: Limit;
}

export const landlockAdvice =
  'Landlock needs Linux 5.13 or later. It may be built in but not enabled: if /sys/kernel/security/lsm does not list it, add it to "lsm=" on the kernel\'s command line. A container\'s seccomp profile can also hide it.';
export const noLandlock = `Jobs are refused: Landlock, which confines them, is not available. ${landlockAdvice} Or use "docker compose up".`;

const lacksLandlock = 124;
const cannotConfine = 125;
const errorBytes = 64 * 1024;
/** The limit is on processor time, so that a busy machine fails nobody. This is only a last resort. */
const wallMs = 120_000;

export function createJobFolder(): string {
  return mkdtempSync(join(tmpdir(), `cpb-job-${process.pid}-`));
}

/** Removes the folders of processes that were killed. */
export function sweepJobFolders(): void {
  for (const name of existsSync(tmpdir()) ? readdirSync(tmpdir()) : []) {
    const pid = /^cpb-job-(\d+)-\w{6}$/.exec(name)?.[1];
    if (!pid || existsSync(`/proc/${pid}`)) continue;
    try {
      removeJobFolder(join(tmpdir(), name));
    } catch {
      // It is another user's.
    }
  }
}

export function removeJobFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

export async function inJobFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = createJobFolder();
  try {
    return await work(folder);
  } finally {
    removeJobFolder(folder);
  }
}

function argumentsOf(tool: Tool, seconds: number): string[] {
  const { memoryBytes = limits.toolMemoryBytes, fileBytes = limits.toolFileBytes, readable = [] } = tool;
  return [seconds, memoryBytes, fileBytes, ...readable, '--', resolve('/usr/bin', tool.program), ...tool.args].map(
    String,
  );
}

function variablesOf({ env }: Tool): Record<string, string> {
  const { CPB_LANDLOCK, CPB_TOOL_USER } = process.env;
  return {
    ...{ PATH: '/usr/bin', LC_ALL: 'C', TMPDIR: '.' },
    ...(CPB_LANDLOCK && { CPB_LANDLOCK }),
    ...(CPB_TOOL_USER && { CPB_TOOL_USER }),
    ...env,
  };
}

/** Starts a confined tool that includes `parent.c`. */
export function startParent(tool: Tool, seconds: number, onBoot: () => void): Parent {
  const options = { cwd: tool.folder, env: variablesOf(tool) };
  return new Parent(spawn(builtPath('confine'), argumentsOf(tool, seconds), options), onBoot);
}

function startLauncher(resident?: string): Parent {
  if (!resident) return new Parent(spawn(builtPath('confine'), { cwd: '/', env: {} }));
  // The loader would split a full path at its spaces.
  const env = { LD_PRELOAD: './resident.so', LD_BIND_NOW: '1' };
  return new Parent(spawn(resolve('/usr/bin', resident), { cwd: builtPath(), env }));
}

/** By the program that is resident in them, if any. */
const launchers = new Map<string | undefined, Parent[]>();
const mostIdleLaunchers = 4;

async function withLauncher<T>(tool: Tool, work: (launcher: Parent) => Promise<T>): Promise<T> {
  const resident = tool.resident ? tool.program : undefined;
  const idleLaunchers = launchers.get(resident) ?? [];
  launchers.set(resident, idleLaunchers);
  let launcher = idleLaunchers.pop();
  while (launcher && !launcher.alive) launcher = idleLaunchers.pop();
  launcher ??= startLauncher(resident);
  try {
    return await work(launcher);
  } finally {
    if (idleLaunchers.push(launcher) > mostIdleLaunchers) idleLaunchers.shift()?.close();
  }
}

/** Throws if the launcher ended with this status because it could not confine its tool. */
export function checkConfined(status: number | null, stderr: string): void {
  if (status === lacksLandlock) throw new MachineFault(noLandlock);
  if (status === cannotConfine) throw new Error(stderr.trim());
}

/** Whether the kernel can keep a tool to its own files. */
export function hasLandlock(): boolean {
  const args = [1, limits.toolMemoryBytes, 0, '--', '/usr/bin/true'].map(String);
  return spawnSync(builtPath('confine'), args, { env: {} }).status !== lacksLandlock;
}

/** What a tool writes to one stream, up to a limit. */
class Collector {
  private readonly chunks: Buffer[] = [];
  private bytes = 0;

  constructor(private readonly most: number) {}

  get flooded(): boolean {
    return this.bytes > this.most;
  }

  get text(): string {
    return decodeBytes(Buffer.concat(this.chunks));
  }

  /** Says whether there is room for more. */
  add(chunk: Buffer): boolean {
    if (!this.flooded) this.chunks.push(chunk);
    this.bytes += chunk.length;
    return !this.flooded;
  }
}

/** Runs a confined tool to its end. It is not `ok` only if the job is to blame; any other failure throws. */
export async function runTool(tool: Tool): Promise<ToolResult> {
  const { budget = { seconds: limits.buildSeconds } } = tool;
  if (budget.seconds <= 0) return { ok: false, stdout: '', stderr: '', exceeded: 'time' };
  // The kernel's limit is in whole seconds.
  const seconds = Math.ceil(budget.seconds);
  const variables = Object.entries(variablesOf(tool)).map(([name, value]) => `${name}=${value}`);
  const request = [resolve(tool.folder), ...variables, '--', ...argumentsOf(tool, seconds)];
  const output = new Collector(limits.toolOutputBytes);
  const errors = new Collector(tool.errorBytes ?? errorBytes);
  const { status, signal, used, stopped } = await withLauncher(tool, (launcher) => {
    const child = launcher.start(request, {
      onOutput: (bytes) => output.add(bytes) || child.stop(),
      onErrors: (bytes) => errors.add(bytes) || child.stop(),
    });
    const timer = setTimeout(() => child.stop(), Math.max(wallMs, 3000 * seconds));
    return child.ended.finally(() => clearTimeout(timer));
  });

  const stderr = errors.text;
  if (output.flooded || errors.flooded) return { ok: false, stdout: output.text, stderr, exceeded: 'output' };
  checkConfined(status, stderr);
  if (stopped || !used) throw new MachineFault('A tool was interrupted, or the machine is too busy to finish it.');
  budget.seconds -= used.seconds;
  if (status === 0) return { ok: true, stdout: output.text, stderr };
  if (!existsSync(tool.folder)) throw new MachineFault("The job's folder was removed while it was in use.");
  const exceeded = blame({
    status,
    signal,
    stderr,
    seconds: { used: used.seconds, most: seconds },
    memoryBytes: { used: used.memoryBytes, most: tool.memoryBytes ?? limits.toolMemoryBytes },
  });
  return { ok: false, stdout: exceeded === 'time' ? '' : output.text, stderr, exceeded };
}
