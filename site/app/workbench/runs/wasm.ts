import type { Kernel } from '../../../../native/manifest.ts';
import { limits, type RunResult, refusal, type StepWindow } from '../../../../runners/pure/index.ts';
import { isBuilt, type WasmBuild } from '../../../../runners/wasm/index.ts';
import { type Program, programKey, sourcesOf } from '../../../program.ts';
import type { PostOptions } from '../../api/index.ts';
import { compileWasm, stepBuild, stepKernel } from '../../wasm/index.ts';
import { loadRecording } from './recording.ts';
import type { Execute } from './run.ts';
import { Timelines } from './timelines.ts';
import { windowAround } from './window-requests.ts';

/** Following the run costs as much as recording it, so a window is as large as a recording can be. */
const largeWindowAround = (step: number) => windowAround(Math.min(step, limits.instructions), limits.recordedSteps / 4);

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
  async function run(program: Program, options: PostOptions, window?: StepWindow): Promise<RunResult> {
    const known = shipped.find((each) => sourceKey(each.program) === sourceKey(program));
    if (known) return stepKernel(known.kernel, program.args, options.signal, window);
    const build = await buildWasm(program, options);
    const { diagnostics } = build;
    if (!isBuilt(build)) return refusal(diagnostics);
    const result = await stepBuild(build, program.args, options.signal, window);
    return { ...result, diagnostics: [...result.diagnostics, ...diagnostics] };
  }
  return async (program, step, options) => {
    const record = async (around: number | undefined, options: PostOptions) => {
      const result = await run(program, options, around === undefined ? undefined : largeWindowAround(around));
      return loadRecording({ result }, 0, options.signal);
    };
    let { result, timelines } = await record(step, options);
    if (step === undefined && timelines?.initial.truncated) {
      // Only the start was followed. A move would take its end for the run's, and what went wrong later has no line.
      if (result.diagnostics.every(({ line }) => line)) return { program, result };
      ({ result, timelines } = await record(0, options));
    }
    const initial = timelines?.initial;
    if (!initial) return { program, result };
    const more = async ({ first, steps }: StepWindow, options: PostOptions) =>
      (await record(first + Math.floor(steps / 2), options)).timelines?.initial;
    return { program, result, timelines: new Timelines(initial, more) };
  };
}
