import { bytesToHex } from '@noble/hashes/utils.js';
import { returnedBy } from '../binding.ts';
import { checkAbi, type LastWrites, writeFollower } from '../checks/abi.ts';
import { explainStop } from '../checks/faults.ts';
import { type Inspection, inspector } from '../checks/inspect.ts';
import { unrunnableFinder } from '../checks/unrunnable.ts';
import type { Core } from '../cores/core.ts';
import type { Isa } from '../isa/isa.ts';
import type { Layout } from '../layout.ts';
import { limits } from '../limits.ts';
import type { Code } from '../program/code.ts';
import type { Program } from '../program/program.ts';
import type { Diagnostic, RunRequest, RunResult } from '../schema.ts';
import { countCycles } from '../timing/estimate.ts';
import { cutWarning, type Execution } from '../trace/execution.ts';
import type { Observer } from '../trace/step.ts';
import { walkTrace } from '../trace/trace.ts';
import { annotate } from './annotate.ts';
import { withCount } from './call-tree.ts';
import { CallFollower } from './calls.ts';
import { Recorder } from './recording.ts';

/** `untimed` runs every check but skips the model, and leaves `cycles` at 0. */
export type Detail = NonNullable<RunRequest['detail']> | 'untimed';

export interface Call {
  core: Core;
  program: Program;
  code: Code;
  layout: Layout;
  execution: Execution;
  /** The execution's log is of a window that was asked for, and not simply of the run's start. */
  windowed?: boolean;
  /** The width of the return value, where the caller fixes it and not the program. */
  returnBytes?: number;
}

function returnValue(
  { abi, registers }: Isa,
  { signature }: Program,
  values: bigint[],
  width?: number,
): string | undefined {
  return returnedBy(width ? { pointerBytes: width } : { signature, pointerBytes: abi.pointerBytes }, (bytes) =>
    abi.resultRegisters(bytes).reduceRight((higher, name) => {
      const index = registers.findIndex((register) => register.name === name);
      return (higher << BigInt(8 * registers[index].bytes)) | values[index];
    }, 0n),
  );
}

/** A result without its cycles. */
export function verdict(
  { core, program, code, layout, execution, returnBytes }: Call,
  { diagnostics, stackBytes }: Inspection,
  unrunnable: Diagnostic | undefined,
  lastWrites: () => LastWrites,
): RunResult {
  const { isa } = core;
  const { trace, returned } = execution;
  const ok = returned && !unrunnable && !diagnostics.some(({ kind }) => kind === 'fault');
  const result: RunResult = {
    ok,
    cycles: 0,
    instructions: trace.instructions,
    codeBytes: program.codeBytes,
    stackBytes,
    buffers: execution.buffers.map(bytesToHex),
    returned: ok ? returnValue(isa, program, execution.registers, returnBytes) : undefined,
    diagnostics: returned
      ? [...checkAbi(isa, code, layout.registers, execution.registers, lastWrites), ...diagnostics]
      : [
          // The chip would have stopped at a fault that QEMU ran past.
          diagnostics.find(({ kind, step = 0 }) => kind === 'fault' && step < trace.instructions - 1) ??
            explainStop(core, program, code, layout, execution),
          ...diagnostics.filter(({ kind }) => kind !== 'unmodelled' && kind !== 'fault'),
        ],
  };
  // What happened after that step means nothing.
  if (unrunnable)
    result.diagnostics = [unrunnable, ...diagnostics.filter(({ step = 0 }) => step < (unrunnable.step ?? 0))];
  result.diagnostics.push(...program.warnings);
  if (execution.printed) result.printed = execution.printed.text;
  if (execution.printed?.cut) result.diagnostics.push(cutWarning);
  return result;
}

/** Everything that a result says is a function of the trace. */
export function analyse(call: Call, detail: Detail): RunResult {
  const { core, program, code, layout, execution, windowed } = call;
  const { isa } = core;
  const { trace } = execution;
  // A run that was cut short is refused at once: only the part that can be stepped is looked at.
  const walk = walkTrace(trace, code.instructionAt, execution.stop === 'too-long' ? limits.recordedSteps : undefined);
  const pipeline = core.createPipeline();
  function observed<Found>({ observe, found }: Observer<Found>): Found {
    walk(observe);
    return found();
  }
  const inspection = observed(inspector(core, program, code, layout, pipeline));
  const unrunnable = unrunnableFinder(core, program, code);
  const result = verdict(call, inspection, unrunnable && observed(unrunnable), () => observed(writeFollower(isa)));
  const { ok, stackBytes } = result;
  if (detail === 'untimed') return result;
  const kind = windowed ? (detail === 'summary' ? 'window' : 'with-route') : 'start';
  const recorder = execution.log && new Recorder(core, program, code, layout, execution.log, kind);
  const recorded = () => recorder && { recording: recorder.finish(program, pipeline, execution, stackBytes) };
  if (detail === 'summary' && !(ok && program.counted)) {
    const cycles = ok || recorder ? countCycles(pipeline, walk, recorder?.observe) : 0;
    return { ...result, cycles: ok ? cycles : 0, ...recorded() };
  }

  const calls = new CallFollower(isa, program, code);
  if (detail === 'summary') {
    let before = 0;
    countCycles(pipeline, walk, (step, slot) => {
      recorder?.observe(step, slot);
      calls.observe(step, pipeline.cycles - before);
      before = pipeline.cycles;
    });
    return { ...withCount(result, calls.tree, program.counted?.name), ...recorded() };
  }
  const annotated = annotate(isa, code, pipeline, walk, calls, recorder?.observe);
  const profile = calls.tree.finish();
  return {
    ...withCount(result, calls.tree, program.counted?.name),
    ...annotated,
    ...(program.aliases.length > 0 && { aliases: program.aliases }),
    profile,
    ...recorded(),
  };
}
