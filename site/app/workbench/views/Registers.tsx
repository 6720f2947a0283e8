import type { VNode } from 'preact';
import type { Session } from '../session/index.ts';
import type { Shown, Stepper } from '../timeline/index.ts';
import { Cell } from './Cell.tsx';

export interface StepProps {
  session: Session;
  stepper: Stepper;
  step: number;
}

interface RowProps extends StepProps {
  register: Shown;
  alias?: string;
  read?: boolean;
  written?: boolean;
}

export function RegisterRow({ session, stepper, step, register, alias, read, written }: RowProps): VNode {
  const bytes = register.parts.reduce((sum, part) => sum + stepper.timeline.registers[part].bytes, 0);
  // An integer reads as one number unless the reader asks for lanes.
  const whole = session.chosenLaneBits.value === undefined && !stepper.registers.isVector(register);
  const lanes = stepper.registers.lanes(register, step, whole ? 64 : session.laneBits.value);
  const variable = stepper.language.variables;
  return (
    <div class="wb-register" data-register={register.name} data-bytes={Math.min(bytes, 16)}>
      <span class="wb-name" title={alias && `${alias} is ${register.name}`}>
        <b>{alias ?? register.name}</b>
        {alias && !variable && <small>{register.name}</small>}
      </span>
      <span class="wb-lanes" style={bytes > 16 ? { '--half': lanes.length / 2 } : undefined}>
        {lanes.map((lane, at) => (
          <Cell
            key={at}
            session={session}
            {...lane}
            mark={written && lane.madeBy === step ? 'written' : read ? 'read' : undefined}
            first={at === 0 || lane.madeBy !== lanes[at - 1].madeBy}
          />
        ))}
      </span>
      {(read || written) && (
        <span class="visually-hidden">{[read && 'read', written && 'written'].filter(Boolean).join(' and ')}</span>
      )}
    </div>
  );
}

/** The widest first, since a kernel's state is in those. */
export function Registers(props: StepProps): VNode {
  const { timeline, registers } = props.stepper;
  const { reads = [], writes = [] } = timeline.operands[timeline.path[props.step]] ?? {};
  const width = ({ parts }: Shown) => parts.length * timeline.registers[parts[0]].bytes;
  const all = registers.at(props.step);
  const widths = [...new Set(all.map(width))].sort((a, b) => b - a);
  return (
    <>
      {widths.map((bytes) => (
        <div key={bytes} class="wb-registers" data-bits={props.session.laneBits.value} style={{ '--bytes': bytes }}>
          {all
            .filter((register) => width(register) === bytes)
            .map((register) => (
              <RegisterRow
                key={register.name}
                {...props}
                register={register}
                alias={register.alias}
                read={register.parts.some((part) => reads.includes(part))}
                written={register.parts.some((part) => writes.includes(part))}
              />
            ))}
        </div>
      ))}
    </>
  );
}
