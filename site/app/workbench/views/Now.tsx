import type { VNode } from 'preact';
import type { ListingEntry } from '../../../../runners/pure/index.ts';
import { type Origin, permutationOf } from '../../../../runners/pure/index.ts';
import { counted } from '../../kit/index.ts';
import { LaneDiagram } from '../lanes/index.ts';
import { helpFor } from '../languages/index.ts';
import type { Session } from '../session/index.ts';
import {
  accessesAt,
  callerOf,
  entryAt,
  entryStep,
  formatLane,
  laneBytes,
  lineText,
  loadedAt,
  type Shown,
} from '../timeline/index.ts';
import { areaName } from './argument-names.ts';
import { LineLink } from './Diagnostics.tsx';
import { RegisterRow, type StepProps } from './Registers.tsx';

type EntryProps = StepProps & { entry: ListingEntry };

/** Undefined unless the instruction is a permute. */
function laneDiagram({ session, stepper, step, entry }: EntryProps): VNode | undefined {
  const { registers, names, language } = stepper;
  const before = (name: string) => {
    if (name === 'memory') return loadedAt(stepper.timeline, step);
    const register = registers.find(name);
    return register && registers.bytes(register, step - 1);
  };
  const permutation = permutationOf(language.permutes, entry.text, before, laneBytes(session.laneBits.value, language));
  if (!permutation?.inputs.every(({ name }) => before(name))) return undefined;
  const size = permutation.laneBytes;
  const values = permutation.inputs.map(({ name }) => before(name) ?? new Uint8Array());
  // The values of 256 bits would not fit, so those lanes show their numbers.
  const wide = [...permutation.inputs, ...permutation.outputs].some(({ bytes }) => bytes > 16);
  function toMaker({ input, lane }: Origin): void {
    const register = registers.find(permutation?.inputs[input].name ?? '');
    const lanes = register && registers.lanes(register, step - 1, 8);
    const first = lanes?.find(({ offset }) => offset === lane * size);
    if (first) session.cursor.goTo(first.madeBy);
  }
  return (
    <LaneDiagram
      permutation={permutation}
      text={
        wide ? undefined : ({ input, lane }) => formatLane(values[input].subarray(lane * size, (lane + 1) * size), 8)
      }
      name={(register) => names.register(entry, register)}
      onSelect={toMaker}
    />
  );
}

function describeAccesses({ session, stepper: { timeline }, step }: StepProps): string {
  const sentences = accessesAt(timeline, step).map(({ address, bytes, store }) => {
    const area = timeline.areas.find((each) => address >= each.address && address < each.address + each.initial.length);
    const place = area ? `${areaName(session, area)} + ${address - area.address}` : `address ${address.toString(16)}`;
    return `${store ? 'Stored' : 'Loaded'} ${counted(bytes, 'byte')} ${store ? 'at' : 'from'} ${place}.`;
  });
  return sentences.slice(0, 3).join(' ');
}

/** What it read, as that was before, and what it wrote. */
function Operands(props: EntryProps): VNode {
  const { stepper, step, entry } = props;
  const { timeline, registers, names } = stepper;
  const { reads, writes } = timeline.operands[timeline.path[step]];
  const grouped = (list: number[]) =>
    registers.group(list, (_, parts) => parts.every((part) => entry.text.includes(`${part},`))).slice(0, 32);
  const row = (register: Shown, written: boolean) => {
    const alias = names.register(entry, register.name);
    return (
      <RegisterRow
        key={register.name}
        {...props}
        step={written ? step : step - 1}
        register={register}
        alias={alias === register.name ? undefined : alias}
        read={!written}
        written={written}
      />
    );
  };
  return (
    <div class="wb-operands">
      {reads.length > 0 && <span class="label">in</span>}
      {reads.length > 0 && <div>{grouped(reads).map((register) => row(register, false))}</div>}
      {writes.length > 0 && <span class="label">out</span>}
      {writes.length > 0 && <div>{grouped(writes).map((register) => row(register, true))}</div>}
    </div>
  );
}

function Instruction(props: EntryProps): VNode {
  const { session, stepper, entry } = props;
  const caller = entryAt(stepper.timeline, callerOf(stepper.timeline, props.step) ?? entryStep);
  const lines = [...(caller?.source.slice(-1) ?? []), ...entry.source];
  const help = helpFor(stepper.language, entry.text.split(/\s/)[0]);
  return (
    <>
      <p class="wb-instruction" title={help?.does}>
        <code aria-live="polite">{stepper.names.text(entry)}</code> <span class="soft">{describeAccesses(props)}</span>
      </p>
      <ol class="wb-calls" aria-label="Source lines, from the call to the macro’s body">
        {lines.map((location, level) => (
          <li key={level}>
            <LineLink session={session} at={location} />{' '}
            <code>{lineText(stepper.files, location).trim().replace(/\s+/g, ' ')}</code>
          </li>
        ))}
      </ol>
      {laneDiagram(props) ?? <Operands {...props} />}
    </>
  );
}

/** The instruction that has just run. */
export function Now({ session }: { session: Session }): VNode | null {
  const { cursor } = session;
  const [stepper, step] = [cursor.stepper.value, cursor.step.value];
  if (!stepper) return null;
  const entry = entryAt(stepper.timeline, step);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="wb-now" aria-label="This step" tabIndex={0} data-stale={cursor.stale.value ? '' : undefined}>
      {entry ? (
        <Instruction session={session} stepper={stepper} step={step} entry={entry} />
      ) : (
        <p class="soft">
          The function has just been called, and nothing has run yet. Each step shows the state after one more
          instruction.
        </p>
      )}
    </section>
  );
}
