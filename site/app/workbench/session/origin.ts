import { kernelArguments, sampleInput } from '../../../../native/calls.ts';
import { specifications } from '../../../../native/rounds/index.ts';
import { type Program, programKey } from '../../../program.ts';
import { dataPaths, fetchKernel } from '../../kernel-data.ts';
import { siteUrl } from '../../site-url.ts';
import {
  delaySlotsOf,
  type Execute,
  executeOnCore,
  inWindows,
  loadRecording,
  type Run,
  wasmExecutor,
} from '../runs/index.ts';
import type { WorkbenchProps } from './props.ts';
import type { Origin } from './session.ts';

/** A kernel's source with the run that the build recorded. Without that, it still opens, and asks a runner. */
async function loadKernel(id: string): Promise<Omit<Origin, 'execute'>> {
  const [algorithm, , target] = id.split('/');
  const recorded = { gzipped: siteUrl(dataPaths.recording(id)) };
  const [{ kernel, files }, loaded, reference] = await Promise.all([
    fetchKernel(id),
    target === 'wasm' ? undefined : loadRecording(recorded, delaySlotsOf(target)).catch(() => undefined),
    specifications[algorithm] && fetchKernel(`${algorithm}/reference/wasm`).catch(() => undefined),
  ]);
  const length = kernel.messageBytes ?? kernel.algorithm.blockBytes * (target === 'wasm' ? 5 : 1);
  const args = loaded?.request?.args ?? kernelArguments(kernel, sampleInput(kernel, length));
  const program: Program = { core: target, entry: kernel.entry, files, args, optimisation: kernel.optimisation };
  const declared = reference && { kernel, reference: reference.files };
  const timelines = loaded?.timelines && inWindows(program, loaded.result, loaded.timelines.initial);
  return { kernel, declared, program, run: loaded && { program, result: loaded.result, timelines } };
}

/** A link can outlive the recording that it names. Its program then needs a runner. */
async function loadProgram(name: string, core: string): Promise<Run | undefined> {
  const source = { gzipped: siteUrl(dataPaths.program(name)) };
  const loaded = await loadRecording(source, delaySlotsOf(core)).catch(() => undefined);
  if (!loaded?.request) return undefined;
  const { detail, args = [], ...program } = loaded.request;
  return { program: { ...program, args }, result: loaded.result, timelines: loaded.timelines };
}

export async function loadOrigin(props: WorkbenchProps): Promise<Origin> {
  const [main, other] = await Promise.all([props.kernel, props.against].map((id) => (id ? loadKernel(id) : undefined)));
  const start = main?.program ?? props.program;
  if (!start) throw new Error('The workbench needs a kernel or a program.');
  const { kernel, declared } = main ?? {};
  const sized =
    kernel && props.messageBytes !== undefined && kernelArguments(kernel, sampleInput(kernel, props.messageBytes));
  const program = { ...start, args: props.args ?? (sized || start.args) };
  // Two kernels are compared on one input where both take it.
  const alike =
    other?.kernel?.algorithm.id === kernel?.algorithm.id &&
    (['lanes', 'messageBytes', 'interleaveBytes'] as const).every((fact) => other?.kernel?.[fact] === kernel?.[fact]);
  const pinned = other && { ...other.program, args: alike ? program.args : other.program.args };
  const executeWasm = wasmExecutor(
    [main, other].flatMap((each) => (each?.kernel ? { ...each, kernel: each.kernel } : [])),
  );
  const shipped = await Promise.all((props.recorded ?? []).map((name) => loadProgram(name, start.core)));
  const execute: Execute = async (wanted, ...rest) =>
    shipped.find((run) => run && programKey(run.program) === programKey(wanted)) ??
    (wanted.core === 'wasm' ? executeWasm : executeOnCore)(wanted, ...rest);
  return { program, library: props.library, kernel, declared, run: main?.run, pinned, pinnedRun: other?.run, execute };
}
