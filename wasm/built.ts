import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type KernelInput, kernelArguments } from '../native/calls.ts';
import type { Kernel } from '../native/manifest.ts';
import { builtPath } from '../runners/host/index.ts';
import type { RunResult } from '../runners/pure/index.ts';
import { WasmProgram } from '../runners/wasm/index.ts';
import { modulePath, tracedPath } from './files.ts';
import { loadFastest, type WasmKernel } from './loader.ts';

/** For Node: the kernel as `make wasm` left it. */
export function loadBuiltKernel(kernel: Kernel): Promise<WasmKernel> {
  return loadFastest(kernel, (path) => {
    if (!existsSync(builtPath(path))) throw new Error(`${kernel.id} has not been built. Run "make wasm".`);
    return readFile(builtPath(path));
  });
}

/** Follows the key and the messages through one call of it. */
export async function checkBuiltKernel(
  kernel: Kernel,
  input: KernelInput,
): Promise<Pick<RunResult, 'diagnostics' | 'note'>> {
  const module = await readFile(builtPath(modulePath(kernel)), 'hex');
  const traced = JSON.parse(await readFile(builtPath(tracedPath(kernel)), 'utf8'));
  const program = new WasmProgram({ entry: kernel.entry, module, traced });
  const args = kernelArguments(kernel, input);
  const secrets = 'arguments';
  const result = program.count(args, Infinity, { secrets });
  const { diagnostics, note } = result;
  // Only a finding needs the slower run that knows lines.
  return { diagnostics: diagnostics.length > 0 ? program.located(args, result, secrets) : [], note };
}
