import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { kernelSources, listKernels } from '../native/catalogue.ts';
import type { Kernel } from '../native/manifest.ts';
import { builtPath, packagePath } from '../runners/host/index.ts';
import type { SourceFile } from '../runners/pure/index.ts';
import { relaxSwizzles } from '../runners/wasm/index.ts';
import { buildCommands, debugDumpCommand, describeTraced, moduleFile, type WasmOptions } from '../runners/wasm/node.ts';
import { batchDefines } from './batch.ts';
import { modulePath, relaxedPath, tracedPath } from './files.ts';

const run = promisify(execFile);
const describer = readFileSync(packagePath('runners/wasm/debug-info.ts'), 'utf8');
const batch = { name: 'batch.c', text: readFileSync(packagePath('wasm/batch.c'), 'utf8') };

/** Runs `commands` over `files` and saves what `finish` makes of the module, unless these inputs already did. */
async function make(
  target: string,
  files: SourceFile[],
  commands: string[][],
  finish: (module: Uint8Array, printed: string) => Uint8Array | string,
): Promise<void> {
  const inputs = createHash('sha256').update(JSON.stringify({ files, commands, describer })).digest('hex');
  const stamp = `${target}.inputs`;
  if (existsSync(target) && existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;
  await mkdir(dirname(target), { recursive: true });
  const cwd = await mkdtemp(`${target}-`);
  try {
    for (const { name, text } of files) await writeFile(join(cwd, name), text);
    let printed = '';
    for (const [tool, ...args] of commands) printed = (await run(tool, args, { cwd, maxBuffer: Infinity })).stdout;
    const module = join(cwd, moduleFile);
    await writeFile(module, finish(await readFile(module), printed));
    await rename(module, target);
    await writeFile(stamp, inputs);
  } finally {
    await rm(cwd, { recursive: true });
  }
}

async function buildKernel(kernel: Kernel): Promise<void> {
  const { entry } = kernel;
  const commands = (files: SourceFile[], optimisation: WasmOptions['optimisation'], defines: string[] = []) => {
    const sources = files.map(({ name }) => name).filter((name) => name.endsWith('.c'));
    const flags = defines.map((define) => `-D${define}`);
    return buildCommands({ sources, entry, simd: kernel.folder.startsWith('wasm/'), optimisation, flags });
  };
  const own = kernelSources(kernel);
  const defines = batchDefines(kernel);
  const files = defines ? [...own, batch] : own;
  await make(
    builtPath(modulePath(kernel)),
    files,
    commands(files, kernel.optimisation ?? 'O3', defines),
    (module) => module,
  );
  if (kernel.relaxedSwizzles) {
    await writeFile(builtPath(relaxedPath(kernel)), relaxSwizzles(await readFile(builtPath(modulePath(kernel)))));
  }
  await make(builtPath(tracedPath(kernel)), own, [...commands(own, 'traced'), debugDumpCommand()], (module, dump) =>
    JSON.stringify(describeTraced(module, dump)),
  );
}

const prefix = process.argv[2] ?? '';
const kernels = listKernels().filter(({ id, target }) => target === 'wasm' && id.startsWith(prefix));
if (kernels.length === 0) throw new Error(`No wasm kernel starts with "${prefix}".`);
await pLimit(availableParallelism()).map(kernels, (kernel) =>
  buildKernel(kernel).catch((error) => {
    console.error(`${kernel.id} did not build:\n${error.stderr || error.message}`);
    process.exitCode = 1;
  }),
);
