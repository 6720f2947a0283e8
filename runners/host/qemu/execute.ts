import {
  type CallConditions,
  type Core,
  type Execution,
  type Layout,
  noise,
  type Program,
  ramOffset,
  stackNoiseBytes,
  type Trace,
  tracedAddress,
} from '../../pure/index.ts';
import type { Machine } from './machine.ts';
import { mailboxBytes, readMailbox, writeMailbox } from './mailbox.ts';
import { readPrinted } from './printed.ts';
import { readRegisterLog } from './register-log.ts';

/** Makes one call, in memory that holds nothing of any earlier call unless it is made `again`. */
export async function execute(
  machine: Machine,
  core: Core,
  program: Program,
  layout: Layout,
  instructionLimit: number,
  conditions: CallConditions = {},
  onWindow?: (window: Trace) => void,
): Promise<Execution> {
  const { isa, board } = core;
  const { memory } = board;
  const { data, mailbox, returnAddress } = memory;
  const at = (address: number): number => ramOffset(memory, address);
  await machine.boot();
  if (!conditions.again) {
    machine.clearFrom(at(data.start));
    for (const { address, bytes } of program.sections)
      if (bytes) machine.write(at(tracedAddress(memory, address)), bytes);
  }
  if (conditions.noise) {
    const bytes = Math.max(0, Math.min(stackNoiseBytes, layout.stackAddress - layout.stackSpan.start));
    machine.write(at(layout.stackAddress - bytes), noise(bytes));
  }
  for (const { start, bytes } of layout.buffers) machine.write(at(start), bytes);
  machine.write(at(layout.stackAddress), layout.stack);
  machine.write(at(mailbox), writeMailbox(isa, program.entry, layout.registers));

  const { window } = conditions;
  const [{ stop, trace }, log] = await Promise.all([
    machine.call(instructionLimit, program.codeEnd, layout.stackSpan.start, onWindow, window),
    window && readRegisterLog(machine.log, core, window.first),
  ]);
  const { exit, registers } = readMailbox(isa, machine.read(at(mailbox), mailboxBytes(isa)));
  const buffers = layout.buffers.map(({ start, end }) => machine.read(at(start), end - start));
  const printed = readPrinted(machine, memory, program);
  return {
    stop,
    returned: stop === 'ready' && exit.pc === returnAddress,
    exit,
    registers,
    buffers,
    trace,
    instructionLimit,
    printed,
    log,
  };
}
