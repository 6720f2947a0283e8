import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { builtPath, checkEmulator, packagePath, run } from '../../runners/host/index.ts';
import { cores } from '../../runners/pure/index.ts';
import { print } from './report.ts';

/** Compiled against the machine's own QEMU, Emscripten and C library, so a package cannot bring them along. */
const plugins = [...new Set(cores.map(({ board }) => `boards/${board.id}/plugin.so`))];
const machineParts = ['confine', 'resident.so', 'stopwatch', 'wasm/emcc.log', ...plugins];
const probe = { entry: 'f', files: [{ name: 'probe.c', text: 'void f(char *out) { *out = 42; }' }] };

function checkPackages(): void {
  const rows = readFileSync(packagePath('site/packages'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(/\s+/));
  const missing = rows.filter(([name, file, purpose]) => (purpose === 'run' || name === 'make') && !existsSync(file));
  if (missing.length === 0) return;
  const names = missing.map(([name]) => name).join(' ');
  throw new Error(`Debian packages are missing. Run: sudo apt-get install --no-install-recommends ${names}`);
}

/** Builds the parts that depend on this machine, unless they are there and newer than its QEMU. */
export function prepareMachine(): void {
  const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;
  const current = plugins.every((plugin) => modified(builtPath(plugin)) >= modified('/usr/bin/qemu-system-arm'));
  if (current && machineParts.every((part) => existsSync(builtPath(part)))) return;
  checkPackages();
  const rules = ['-f', 'runners/build.mk', '-f', 'wasm/build.mk'];
  const make = spawnSync('flock', ['.', 'make', '--silent', ...rules, ...machineParts.map((part) => `build/${part}`)], {
    cwd: packagePath(),
    encoding: 'utf8',
  });
  if (make.status !== 0) {
    throw new Error(
      `Could not compile in ${builtPath()}. If only root can write there, run "sudo cpb doctor" once.\n${make.stderr}`,
    );
  }
}

async function check(name: string, test: () => unknown): Promise<boolean> {
  try {
    await test();
    print(`ok       ${name}`);
    return true;
  } catch (error) {
    print(`PROBLEM  ${name}: ${(error as Error).message.trim()}`);
    process.exitCode = 1;
    return false;
  }
}

function expectOk({ ok, diagnostics }: { ok: boolean; diagnostics: { message: string }[] }): void {
  if (!ok) throw new Error(diagnostics[0].message);
}

export const doctorCommand = new Command('doctor').description('name what this machine lacks').action(async () => {
  await check('the built site', () => statSync(packagePath('dist/index.html')));
  await check('SQLite (run "npm rebuild better-sqlite3" if not)', async () => {
    const { default: Database } = await import('better-sqlite3');
    new Database(':memory:').close();
  });
  if (!(await check('Debian packages', checkPackages))) return;
  const emulators = new Set(cores.map(({ board }) => `/usr/bin/${board.emulator.binary}`));
  if (!(await check('the plugin and launcher', prepareMachine))) return;
  const plugin = builtPath(plugins[0]);
  await check('QEMU', () => [...emulators].map((emulator) => checkEmulator(emulator, plugin)));
  for (const { id } of cores) await check(id, async () => expectOk(await run({ ...probe, core: id, args: ['out:1'] })));
  const { compileWasm } = await import('../../runners/wasm/node.ts');
  await check('wasm', async () => expectOk(await compileWasm(probe)));
});
