import type { Names } from '../../../../runners/pure/index.ts';
import { type Cause, causes, describeLine, type ListingEntry, type Wait } from '../../../../runners/pure/index.ts';
import { countCycles } from '../../kit/index.ts';
import { entryAt } from './course.ts';
import type { Timeline } from './timeline.ts';

/** For each cause, a clause for when the model gives no rule. */
const clauses: Record<Cause, string> = {
  issue: 'earlier instructions had to start first',
  operand: 'an operand was not ready',
  unit: 'its unit was busy',
  pairing: 'it could not start together with the instruction before it',
  queue: 'a queue held it up',
  branch: 'the core was fetching from the other side of a branch',
  'instruction-cache': 'it was not in the instruction cache',
  'data-cache': 'data was not in the cache',
  alignment: 'an access crossed a boundary',
  'store-to-load': 'the bytes had only just been stored',
  transfer: 'a value had to cross between register files',
  execution: 'an instruction took several cycles',
};

function describeInstruction(blocker: ListingEntry, from: ListingEntry): string {
  const line = blocker.source.at(-1);
  const [mnemonic] = blocker.text.trim().split(/\s/);
  return `the ${mnemonic}${line ? ` on ${describeLine(line, from.source.at(-1)?.file)}` : ''}`;
}

/** "It waited 3 cycles for sum, from the vadd.i32 on line 30." */
export function describeWait(wait: Wait, entry: ListingEntry, listing: ListingEntry[], names?: Names): string {
  const blocker = wait.blocker === undefined ? undefined : describeInstruction(listing[wait.blocker], entry);
  const waited = `It waited ${countCycles(wait.cycles)}`;
  if (!wait.register) {
    return `${waited}${blocker ? `, behind ${blocker},` : ''} because ${wait.rule ?? clauses[wait.cause]}.`;
  }
  const register = names?.register(entry, wait.register) ?? wait.register;
  return `${waited} for ${register}${blocker ? `, from ${blocker}` : ''}${wait.rule ? `, because ${wait.rule}` : ''}.`;
}

/** Why one executed instruction started when it did. */
export function describeStepWait(timeline: Timeline, step: number, names?: Names): string {
  const { steps, path, listing, registers, rules } = timeline;
  const row = step - timeline.first;
  const entry = entryAt(timeline, step);
  if (!entry) return '';
  if (steps.wait[row] === 0) {
    const paired = steps.issue[row] === steps.issue[row - 1];
    return paired ? 'It started in the same cycle as the instruction before it.' : 'It did not have to wait.';
  }
  const wait = {
    cause: causes[steps.cause[row]],
    cycles: steps.wait[row],
    register: registers[steps.register[row]]?.name,
    blocker: path[steps.blocker[row]],
    rule: rules[steps.rule[row]],
  };
  return describeWait(wait, entry, listing, names);
}
