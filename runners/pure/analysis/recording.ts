import { bytesToHex } from '@noble/hashes/utils.js';
import { type MemoryMap, tracedAddress } from '../boards/memory-map.ts';
import { Findings } from '../checks/findings.ts';
import { registerMover } from '../checks/mapped-registers.ts';
import { SecretCheck } from '../checks/secrets.ts';
import type { Core } from '../cores/core.ts';
import { turnedRegisters } from '../isa/windows.ts';
import type { Layout } from '../layout.ts';
import type { Code } from '../program/code.ts';
import { isUserSymbol, type Program } from '../program/program.ts';
import type { Recording } from '../schema.ts';
import type { Pipeline, Slot } from '../timing/pipeline.ts';
import type { Execution, RegisterLog } from '../trace/execution.ts';
import { RouteWriter } from '../trace/route.ts';
import type { Step } from '../trace/step.ts';
import { EarlierStores, withStanding } from './earlier-stores.ts';

const shownBytes = 64 * 1024;

/** The program's tables and variables that the run touched, each from its label to the next. */
function touchedData(memory: MemoryMap, program: Program, touched: number[]): Recording['memory'] {
  return program.sections.flatMap((section) => {
    const labels = program.symbols.filter((symbol) => symbol.section === section && isUserSymbol(symbol));
    const starts = [{ name: section.writable ? 'data' : 'constants', address: section.address }, ...labels];
    const shift = section.address - tracedAddress(memory, section.address);
    return starts.flatMap(({ name, address }, index) => {
      const end = starts[index + 1]?.address ?? section.address + section.size;
      const inside = touched.filter((at) => at + shift >= address && at + shift < end);
      if (inside.length === 0) return [];
      // After a function's label, only its literal pool is data.
      const start =
        section.executable && labels[index - 1]?.isFunction ? inside.reduce((a, b) => Math.min(a, b)) + shift : address;
      const length = Math.min(end - start, shownBytes);
      const bytes = section.bytes?.subarray(start - section.address).subarray(0, length) ?? new Uint8Array(length);
      return [{ name, kind: 'data' as const, address: start - shift, initial: bytesToHex(bytes), secret: false }];
    });
  });
}

/** A `window` also says what it needs of the steps around it, and one `with-route` lists them all. */
export type RecordingKind = 'start' | 'window' | 'with-route';

/** Joins the register log to the model's counted pass. */
export class Recorder {
  private readonly steps: Recording['steps'] = {
    instruction: [],
    issue: [],
    complete: [],
    unit: [],
    wait: [],
    cause: [],
    blocker: [],
    register: [],
    rule: [],
  };
  private readonly accesses: Recording['accesses'] = { step: [], address: [], bytes: [], stored: [], secret: [] };
  private readonly secrets: Recording['secrets'] = { step: [], register: [], secret: [] };
  private readonly marks: NonNullable<Recording['marks']> = [];
  /** By range: the last mark before the window. */
  private readonly earlierMarks = new Map<string, (typeof this.marks)[number]>();
  private readonly earlierStores = new EarlierStores();
  /** By register: the last step before the window that stored to it through memory, which no route can tell. */
  private readonly earlierMoves = new Map<number, number>();
  /** The addresses of accesses that may be to the program's own data. */
  private readonly touched = new Set<number>();
  private readonly route: RouteWriter;
  private readonly asMove: (step: Step) => Step;
  private readonly check: SecretCheck;
  private readonly followsSecrets: boolean;
  /** From here to the end of the buffers lie only the arguments and the stack. */
  private readonly lowestArgument: number;
  private lastWrites: number[] = [];

  constructor(
    private readonly core: Core,
    program: Program,
    private readonly code: Code,
    private readonly layout: Layout,
    private readonly log: RegisterLog,
    private readonly kind: RecordingKind,
  ) {
    this.check = new SecretCheck(core, program, code, layout, new Findings(code));
    this.check.onMark = ({ index }, mark) => {
      if (index >= log.first) this.marks.push({ step: index, ...mark });
      else this.earlierMarks.set(`${mark.address}+${mark.bytes}`, { step: index, ...mark });
    };
    this.followsSecrets = this.check.needed;
    this.asMove = registerMover(core.isa);
    this.route = new RouteWriter(code.lines.length);
    this.lowestArgument = Math.min(layout.stackSpan.start, layout.buffers[0]?.start ?? Infinity);
  }

  readonly observe = (step: Step, slot: Slot): void => {
    const { route, log } = this;
    const after = step.index >= log.first + log.steps;
    if (step.index !== route.steps || (after && this.kind === 'start')) return;
    const instruction = this.code.indexOf(step.instruction.address);
    // Once a run strays into data, there is no line to show.
    if (instruction < 0 || !route.add(instruction)) return;
    if (step.loadBytes) this.touch(step.loadAddress);
    if (step.storeBytes) this.touch(step.storeAddress);
    if (step.index < log.first) this.pass(step);
    else if (!after) this.record(step, slot, instruction);
  };

  private touch(address: number): void {
    if (address < this.lowestArgument || address >= this.core.board.memory.buffers.end) this.touched.add(address);
  }

  private pass(step: Step): void {
    const { check, followsSecrets } = this;
    const { index, storeAddress, storeBytes, storePieces } = step;
    const moved = this.asMove(step);
    if (followsSecrets) check.observe(moved);
    if (storeBytes === 0) return;
    if (moved !== step) for (const { register } of moved.instruction.writes) this.earlierMoves.set(register, index);
    if (!storePieces) this.passStore(index, storeAddress, storeBytes);
    else for (let at = 0; at < storePieces.length; at += 2) this.passStore(index, storePieces[at], storePieces[at + 1]);
  }

  private passStore(step: number, address: number, bytes: number): void {
    this.earlierStores.add(step, address, bytes, this.followsSecrets && this.check.memory.get(address, bytes) !== 0);
  }

  private record(step: Step, slot: Slot, instruction: number): void {
    const { steps, check } = this;
    if (step.index === this.log.first)
      check.registers.forEach((origin, register) => void (origin && this.noteSecret(step.index - 1, register, true)));
    steps.instruction.push(instruction);
    steps.issue.push(slot.issue);
    steps.complete.push(slot.complete);
    steps.unit.push(slot.unit);
    steps.wait.push(slot.wait);
    steps.cause.push(slot.cause);
    steps.blocker.push(slot.blocker);
    steps.register.push(slot.register);
    steps.rule.push(slot.rule);
    const moved = this.asMove(step);
    const { writes, turn } = moved.instruction;
    this.lastWrites = writes.map(({ register }) => register);
    if (turn) this.lastWrites = [...new Set([...this.lastWrites, ...turnedRegisters(turn)])];
    const wereSecret = this.lastWrites.map((register) => check.registers[register] !== 0);
    if (step.loadBytes) this.access(step.index, step.loadAddress, step.loadBytes, '');
    check.observe(moved);
    for (const { address, hex } of this.log.stores.get(step.index) ?? [])
      this.access(step.index, address, hex.length / 2, hex);
    this.lastWrites.forEach((register, index) => {
      const secret = check.registers[register] !== 0;
      if (secret !== wereSecret[index]) this.noteSecret(step.index, register, secret);
    });
  }

  finish(program: Program, pipeline: Pipeline, execution: Execution, stackBytes: number): Recording {
    const { core, code, layout, log, steps, secrets, route, kind } = this;
    const end = log.first + steps.issue.length;
    const truncated = end < execution.trace.instructions;
    const kept = log.changes.step.findLastIndex((step) => step < end) + 1;
    const initial = core.isa.registers.map((_, register) => (log.initial[register] ?? 0n).toString(16));
    const moves = [...this.earlierMoves].sort(([, a], [, b]) => a - b);
    const changes = {
      step: moves.map(([, step]) => step).concat(log.changes.step.slice(0, kept)),
      register: moves.map(([register]) => register).concat(log.changes.register.slice(0, kept)),
      value: moves.map(([register]) => initial[register]).concat(log.changes.value.slice(0, kept)),
    };
    // No dump follows the return, but the harness has saved what it restored.
    for (const register of execution.returned && !truncated ? this.lastWrites : []) {
      changes.step.push(end - 1);
      changes.register.push(register);
      changes.value.push(execution.registers[register].toString(16));
    }
    const depth = Math.min(Math.ceil(stackBytes / 16) * 16, shownBytes);
    const stack = '00'.repeat(depth) + bytesToHex(layout.stack);
    const memory: Recording['memory'] = [
      ...layout.buffers.map(({ name, start, bytes, secret }) => {
        return { name, kind: 'argument' as const, address: start, initial: bytesToHex(bytes), secret };
      }),
      ...(stack
        ? [
            {
              name: 'stack',
              kind: 'stack' as const,
              address: layout.stackAddress - depth,
              initial: stack,
              secret: false,
            },
          ]
        : []),
      ...touchedData(core.board.memory, program, [...this.touched]),
    ];
    const hexAt = (address: number, bytes: number) =>
      Array.from({ length: bytes }, (_, at) => log.earlier(address + at)).join('');
    const standing = log.first > 0 && end > log.first ? this.earlierStores.standing(memory) : [];
    const accesses = withStanding(standing, hexAt, this.accesses);
    const marks = [...[...this.earlierMarks.values()].sort((a, b) => a.step - b.step), ...this.marks];
    const window = {
      first: log.first,
      of: route.steps,
      cut: route.steps < execution.trace.instructions,
      ...(kind === 'with-route' && { route: route.route }),
    };
    const distinct = (operands: { register: number }[]): number[] => [
      ...new Set(operands.map(({ register }) => register)),
    ];
    return {
      truncated,
      ...(kind !== 'start' && { window }),
      registers: core.isa.registers.map((register, index) => ({ ...register, initial: initial[index] })),
      aliases: program.aliases,
      memory,
      operands: code.lines.map(({ address }, index) => {
        if (!route.executed[index]) return { reads: [], writes: [], flow: 'none' };
        const { reads, writes, flow, turn } = code.instructionAt(address);
        return { reads: distinct(reads), writes: distinct(writes), flow, ...(turn && { turn }) };
      }),
      rules: [...pipeline.rules],
      units: [...pipeline.units],
      steps,
      changes,
      accesses,
      secrets,
      ...(marks.length > 0 && { marks }),
    };
  }

  private noteSecret(step: number, register: number, secret: boolean): void {
    this.secrets.step.push(step);
    this.secrets.register.push(register);
    this.secrets.secret.push(Number(secret));
  }

  private access(step: number, address: number, bytes: number, stored: string): void {
    this.accesses.step.push(step);
    this.accesses.address.push(address);
    this.accesses.bytes.push(bytes);
    this.accesses.stored.push(stored);
    this.accesses.secret.push(Number(this.check.memory.get(address, bytes) !== 0));
  }
}
