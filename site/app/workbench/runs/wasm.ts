import type { Kernel } from '../../../../native/manifest.ts';
import { type RunResult, refusal } from '../../../../runners/pure/index.ts';
import { isBuilt, type WasmBuild } from '../../../../runners/wasm/index.ts';
import { type Program, programKey, sourcesOf } from '../../../program.ts';
import type { PostOptions } from '../../api/index.ts';
import { compileWasm, stepBuild, stepKernel } from '../../wasm/index.ts';
import { loadRecording } from './recording.ts';
import type { Execute } from './run.ts';

const sourceKey = (program: Program) => programKey({ ...program, args: [] });

let lastBuild: { key: string; build: WasmBuild } | undefined;

/** New arguments, and timing, need no new build. */
export async function buildWasm(program: Program, options: PostOptions): Promise<WasmBuild> {
  const key = sourceKey(program);
  if (lastBuild?.key !== key)
    lastBuild = { key, build: await compileWasm({ ...sourcesOf(program), count: program.count }, options) };
  return lastBuild.build;
}

/** The sources in `shipped` have traced builds on the site, and so run on any arguments with no server. */
export function wasmExecutor(shipped: { kernel: Kernel; program: Program }[]): Execute {
  async function run(program: Program, options: PostOptions): Promise<RunResult> {
    const known = shipped.find((each) => sourceKey(each.program) === sourceKey(program));
    if (known) return stepKernel(known.kernel, program.args, options.signal);
    const build = await buildWasm(program, options);
    const { diagnostics } = build;
    if (!isBuilt(build)) return refusal(diagnostics);
    const result = await stepBuild(build, program.args, options.signal);
    return { ...result, diagnostics: [...result.diagnostics, ...diagnostics] };
  }
  return async (program, _step, options) => {
    const { result, timelines } = await loadRecording({ result: await run(program, options) }, 0, options.signal);
    return { program, result, timelines };
  };
}
