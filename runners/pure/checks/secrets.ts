import type { Core } from '../cores/core.ts';
import { type HiddenUse, hiddenState } from '../isa/hidden-state.ts';
import type { Instruction, Operand, ReadRole } from '../isa/instruction.ts';
import type { Layout } from '../layout.ts';
import type { Code } from '../program/code.ts';
import type { Program } from '../program/program.ts';
import type { Step } from '../trace/step.ts';
import type { Findings } from './findings.ts';
import { declared, Leaks } from './leaks.ts';
import { findMarks, type Mark } from './secret-marks.ts';
import { SecretMemory } from './secret-memory.ts';
import { SecretWindows } from './secret-windows.ts';

/** Bits for what is unusual about an instruction. Most have none but `known`, and skip the tests for the rest. */
const [known, inLibrary, marking, unknown, turning, timed, sized, keepsFlags] = [1, 2, 4, 8, 16, 32, 64, 128];

/**
 * Follows dependence on secrets through registers, flags and memory. It looks at no values, so a
 * branch on a secret is found even if no input that anyone tries would take it.
 */
export class SecretCheck {
  /** By register: its origin, or 0 if it is public. */
  readonly registers: Int32Array;
  readonly memory = new SecretMemory();
  /** Shown each of the program's marks, as it takes effect. */
  onMark?: (step: Step, mark: Mark) => void;
  /** Origins, by bit of `hiddenState`. */
  private readonly hidden = new Int32Array(Object.keys(hiddenState).length);
  private readonly windows: SecretWindows | undefined;
  private readonly marks: Map<number, boolean>;
  private readonly leaks: Leaks;
  /** By instruction. */
  private readonly traits: Uint8Array;
  // By register, of the last instruction to write it: its step, its condition, and the origin of its own result.
  private readonly lastWrites: Int32Array;
  private readonly lastConditions: Int32Array;
  private readonly lastResults: Int32Array;
  /** By register: 1 if its lowest byte has since been replaced by a public one. */
  private readonly publicLowBytes: Int32Array;
  private readonly core: Core;
  /** Between a mark's two loads. */
  private openMark: Omit<Mark, 'bytes'> | undefined;
  private live: boolean;

  constructor(core: Core, program: Program, code: Code, layout: Layout, findings: Findings) {
    const { secrets } = layout;
    this.registers = new Int32Array(core.isa.registers.length);
    this.lastWrites = this.registers.slice();
    this.lastConditions = this.registers.slice().fill(-1);
    this.lastResults = this.registers.slice();
    this.publicLowBytes = this.registers.slice();
    this.core = core;
    this.leaks = new Leaks(core, code, findings);
    this.marks = findMarks(program);
    this.traits = new Uint8Array(program.codeEnd - core.board.memory.code.start);
    this.windows =
      core.isa.id === 'sparc64' ? new SecretWindows(this.registers, this.memory, layout.registers) : undefined;
    this.live = secrets.memory.length + secrets.registers.length > 0;
    for (const { start, end } of secrets.memory) this.memory.set(start, end - start, declared);
    for (const register of secrets.registers) this.registers[register] = declared;
  }

  /** False if no step could bring a secret in. */
  get needed(): boolean {
    return this.live || [...this.marks.values()].includes(true);
  }

  /** For a step that may not have done what its instruction says. */
  loseTrack(step: Step): void {
    if (this.live) this.leaks.report('unknown', step);
  }

  observe(step: Step): void {
    const { instruction } = step;
    const { reads, writes, hidden } = instruction;
    const { registers, leaks } = this;
    const traits = this.traits[instruction.id] || this.findTraits(instruction);
    if (traits & inLibrary) leaks.ranInLibrary(instruction);
    else if (instruction.flow !== 'none') leaks.branchedInSource(instruction);
    if (traits & marking || this.openMark) this.followMark(step);
    if (traits & unknown || (traits & sized && step.loadBytes + step.storeBytes > instruction.form.mostBytes))
      this.loseTrack(step);

    let [value, merged, address, condition, target, stored] = [0, 0, 0, 0, 0, 0];
    let accesses = step.loadBytes + step.storeBytes > 0;
    for (let i = 0; i < reads.length; i++) {
      const { role } = reads[i];
      let origin = this.originRead(reads[i]);
      if (origin && instruction.conditional && role !== 'merged')
        origin = this.originIfRun(instruction, reads[i], origin);
      if (role === 'address') {
        address ||= origin;
        accesses = true;
      } else if (origin === 0 || role === 'ignored') continue;
      else if (role === 'stored') stored ||= origin;
      else if (role === 'condition') condition ||= origin;
      else if (role === 'target') target ||= origin;
      else if (role === 'merged' && (instruction.conditional || traits & keepsFlags)) merged ||= origin;
      else value ||= origin;
    }
    if (instruction.constant) value = 0;
    if (hidden?.reads) value ||= this.originHidden(hidden.reads);

    const loaded = step.loadBytes ? this.originLoaded(step) : 0;
    const intoRegisters = accesses && writes.some(isLoaded);
    if (address) leaks.report('address', step, address);
    if (instruction.flow !== 'none') {
      if (condition) leaks.report('branch', step, condition);
      else if (target || value) leaks.report('target', step, target || value);
      else if (loaded) this.checkLoadedTarget(step);
    } else if (condition && (accesses || writes.some(isLoaded))) leaks.report('predicate', step, condition);
    if (loaded && !intoRegisters) value ||= loaded;
    if (traits & timed && (value || condition)) this.checkDuration(step, value, condition);
    if (((intoRegisters && !step.loadBytes) || (stored && !step.storeBytes)) && mustAccess(step)) this.loseTrack(step);

    if (step.storeBytes) this.store(step, value || address || condition);
    if (hidden) this.writeHidden(step, hidden, value || loaded || condition);
    if (traits & turning && !this.windows?.follow(instruction) && this.live) leaks.report('spill', step);
    const swapped = instruction.swaps ? writes.map(({ register }) => registers[register]) : undefined;
    for (let i = 0; i < writes.length; i++) {
      const { register, role, span, lowByte } = writes[i];
      // Under a condition, a register may keep its old value. So may a flag, after a shift by nothing.
      const kept =
        merged && (instruction.conditional || this.isFlag(register)) ? this.survivor(instruction, register) : 0;
      let origin = 0;
      if (swapped) origin = swapped[(i + writes.length / 2) % writes.length] || condition;
      else if (role === 'result') origin = value || condition || address;
      else if (role === 'writeback') origin = address || condition;
      else if (role === 'loaded' && step.loadBytes === 0) origin = registers[register] || condition;
      else if (role === 'loaded') {
        // An exchange has already replaced the bytes that it loaded.
        const inPart = loaded && span && !step.storeBytes;
        const fetched = inPart ? this.memory.get(step.loadAddress + span.offset, span.bytes) : loaded;
        const partial = span !== undefined && span.bytes < this.core.isa.registers[register].bytes && kept;
        origin = fetched || address || condition || value || partial || 0;
      } else if (step.next === instruction.address + instruction.size) origin = kept;
      this.lastWrites[register] = step.index;
      this.lastConditions[register] = role === 'result' ? (instruction.condition ?? -1) : -1;
      this.lastResults[register] = origin;
      if (role === 'result') origin ||= kept;
      this.publicLowBytes[register] = lowByte && origin === 0 ? 1 : 0;
      if (lowByte) origin ||= registers[register];
      registers[register] = origin && leaks.derive(instruction, origin);
    }
  }

  private isFlag(register: number): boolean {
    return this.core.isa.registers[register].bytes === 1;
  }

  private findTraits(instruction: Instruction): number {
    const merged = instruction.reads.filter(({ role }) => role === 'merged');
    this.traits[instruction.id] =
      known |
      (this.leaks.inLibrary(instruction) ? inLibrary : 0) |
      (this.marks.has(instruction.address) ? marking : 0) |
      (instruction.class === 'unknown' ? unknown : 0) |
      (this.windows && SecretWindows.concerns(instruction) ? turning : 0) |
      (instruction.variableTime || this.core.timedBy?.(instruction) ? timed : 0) |
      (instruction.form.mostBytes ? sized : 0) |
      (merged.every(({ register }) => this.isFlag(register)) ? keepsFlags : 0);
    return this.traits[instruction.id];
  }

  private followMark(step: Step): void {
    const open = this.openMark;
    this.openMark = undefined;
    if (step.loadBytes !== 1) return;
    if (!open) {
      this.openMark = { address: step.loadAddress, secret: !!this.marks.get(step.instruction.address) };
      return;
    }
    const bytes = step.loadAddress + 1 - open.address;
    this.memory.set(open.address, bytes, open.secret ? declared : 0);
    this.live ||= open.secret;
    this.onMark?.(step, { ...open, bytes });
  }

  private checkDuration(step: Step, value: number, condition: number): void {
    const { instruction } = step;
    const cause = instruction.variableTime ? 'operands' : this.core.timedBy?.(instruction);
    let operand = cause === 'operands' ? value : 0;
    // The sticky flags that it merges into are no operand.
    if (cause === 'factors' || (operand && !instruction.hidden && !step.loadBytes)) {
      const counts = ({ role }: Operand<ReadRole>) =>
        role !== 'merged' && role !== 'condition' && (cause === 'operands' || role !== 'accumulator');
      operand = instruction.reads.reduce((found, read) => found || (counts(read) ? this.originRead(read) : 0), 0);
    }
    if (operand) this.leaks.report('latency', step, operand);
    else if (condition && !instruction.reads.some(({ role }) => role === 'address'))
      this.leaks.report('skipped', step, condition);
  }

  private originHidden(parts: number): number {
    for (let bit = 0; bit < this.hidden.length; bit++)
      if (parts & (1 << bit) && this.hidden[bit]) return this.hidden[bit];
    return 0;
  }

  private writeHidden(step: Step, { writes = 0, merges = 0 }: HiddenUse, input: number): void {
    const { instruction } = step;
    if (input && writes & hiddenState.beyond) this.leaks.report('unknown', step, input);
    const origin = input && this.leaks.derive(instruction, input);
    for (let bit = 0; bit < this.hidden.length; bit++) {
      const replaced = writes & (1 << bit) && !instruction.conditional;
      if (replaced || (origin && (writes | merges) & (1 << bit))) this.hidden[bit] = origin;
    }
  }

  private originLoaded({ loadAddress, loadBytes, loadPieces }: Step): number {
    if (!loadPieces) return this.memory.get(loadAddress, loadBytes);
    let origin = 0;
    for (let at = 0; at < loadPieces.length; at += 2) origin ||= this.memory.get(loadPieces[at], loadPieces[at + 1]);
    return origin;
  }

  /** What survives above a replaced byte is not the instruction's input; the write keeps it. */
  private originRead({ register, role, lowByte }: Operand<ReadRole>): number {
    return lowByte && (role === 'merged' || this.publicLowBytes[register]) ? 0 : this.registers[register];
  }

  /** What the register holds if a condition fails. After `moveq r0, #1`, for `movne r0, #0` that can only be the 1. */
  private survivor(instruction: Instruction, register: number): number {
    return this.writtenUnder(instruction, register, 1) ? this.lastResults[register] : this.registers[register];
  }

  /** What an operand holds if the condition passes. After `movge r0, #1`, for `ldrge r1, [r2, r0]` that can only be the 1. */
  private originIfRun(instruction: Instruction, { register }: Operand<ReadRole>, otherwise: number): number {
    return this.writtenUnder(instruction, register, 0) ? this.lastResults[register] : otherwise;
  }

  /** Whether the register was last written under this instruction's condition, or its opposite, on the same flags. */
  private writtenUnder({ condition = -1, reads }: Instruction, register: number, opposite: 0 | 1): boolean {
    if (condition < 0 || this.lastConditions[register] !== (condition ^ opposite)) return false;
    const written = this.lastWrites[register];
    return reads.every((read) => read.role !== 'condition' || this.lastWrites[read.register] < written);
  }

  private store({ instruction, storeAddress, storeBytes, storePieces }: Step, computed: number): void {
    const pieces = instruction.keepsMemory && storePieces;
    if (!pieces) this.storeRange(instruction, storeAddress, storeBytes, computed);
    else
      for (let at = 0; at < pieces.length; at += 2) this.storeRange(instruction, pieces[at], pieces[at + 1], computed);
  }

  private storeRange(instruction: Instruction, storeAddress: number, storeBytes: number, computed: number): void {
    if (instruction.keepsMemory) computed ||= this.memory.get(storeAddress, storeBytes);
    this.memory.set(storeAddress, storeBytes, computed && this.leaks.derive(instruction, computed));
    for (const read of instruction.reads) {
      const { role, span } = read;
      const origin = this.originRead(read);
      if (role !== 'stored' || origin === 0) continue;
      this.memory.set(
        storeAddress + (span?.offset ?? 0),
        span?.bytes ?? storeBytes,
        this.leaks.derive(instruction, origin),
      );
    }
  }

  /** A branch that loads takes its target from the bytes that go to no register. */
  private checkLoadedTarget(step: Step): void {
    const spans = step.instruction.writes.filter(isLoaded).map(({ span }) => (span ? span.offset + span.bytes : 0));
    const offset = Math.max(0, ...spans);
    const origin = this.memory.get(step.loadAddress + offset, step.loadBytes - offset);
    if (origin) this.leaks.report('target', step, origin);
  }
}

function isLoaded({ role }: { role: string }): boolean {
  return role === 'loaded';
}

/** If such a step shows no access, QEMU did not report it. A repeat may have no rounds, and an exclusive store may fail. */
function mustAccess({ instruction, next }: Step): boolean {
  return (
    next >= 0 &&
    !instruction.conditional &&
    !instruction.keepsMemory &&
    !/^(string|atomic|exclusive)$/.test(instruction.class)
  );
}
