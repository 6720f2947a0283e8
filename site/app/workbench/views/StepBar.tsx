import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { formatExact } from '../../kit/index.ts';
import type { Session } from '../session/index.ts';
import type { Direction } from '../timeline/index.ts';
import { shortcuts, toCaret } from './keys.ts';
import { Menu } from './Menu.tsx';

interface PairProps {
  label: string;
  /** Completes "Forward ..." and "Back ...". */
  what: string;
  keys: string;
  primary?: boolean;
  move(direction: Direction): void;
}

function Pair({ label, what, keys, primary, move }: PairProps): VNode {
  return (
    <span class="wb-pair">
      <button
        type="button"
        aria-label={`${label} back`}
        title={`Back ${what} (Shift ${keys})`}
        onClick={() => move(-1)}
      >
        ‹
      </button>
      <button
        type="button"
        class={primary ? 'primary' : undefined}
        aria-label={label}
        title={`Forward ${what} (${keys})`}
        onClick={() => move(1)}
      >
        {label} ›
      </button>
    </span>
  );
}

const waits = { recording: 'Recording more of the run…', queued: 'Waiting for a free runner…' };

function Scrubber({ session }: { session: Session }): VNode | null {
  const { cursor } = session;
  const [course, loading] = [cursor.course.value, cursor.loading.value];
  if (cursor.wanted.value === undefined) return null;
  const [step, length] = [cursor.position.value, course?.length ?? 0];
  const position = `${formatExact(step + 1)} of ${formatExact(length)}`;
  const run = session.run.current.value;
  const nothingRan = run && run.result.instructions === 0;
  return (
    <>
      <div class="wb-scrubber">
        <input
          type="range"
          aria-label="Position in the run"
          aria-valuetext={position}
          min={-1}
          max={length - 1}
          value={step}
          onInput={(event) => cursor.goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="wb-position soft">{course ? position : session.run.activity.value && 'recording…'}</span>
        <button type="button" class="wb-quiet" onClick={() => cursor.stop()}>
          Stop
        </button>
      </div>
      <p class="wb-remark" role="status" data-loading={loading}>
        {nothingRan
          ? 'Nothing ran, so there is nothing new to step. '
          : `${loading ? waits[loading] : cursor.remark.value} `}
        {course?.truncated && `The run is longer: only its first ${formatExact(length)} steps can be stepped through.`}
        {course?.truncated && run?.result.ok && ' The counts are of all of it.'}
      </p>
    </>
  );
}

export function StepBar({ session }: { session: Session }): VNode {
  const { cursor } = session;
  const inCall = useComputed(() => (cursor.course.value?.depth[cursor.position.value] ?? 0) > 0).value;
  return (
    <div class="wb-stepbar">
      <div class="wb-group">
        <Pair
          label="Step"
          what="one instruction"
          keys="F11"
          primary
          move={(direction) => cursor.instruction(direction)}
        />
        <Pair
          label="Line"
          what="one line, over its macros and calls"
          keys="F10"
          move={(direction) => cursor.line(direction)}
        />
        <Pair
          label={cursor.declared ? 'Round' : 'Pass'}
          what={
            cursor.declared
              ? 'to the end of one of the specification’s rounds'
              : 'to the end of a loop’s pass, or of a macro named for a round'
          }
          keys="F2"
          move={(direction) => cursor.round(direction)}
        />
        <Pair
          label="Continue"
          what="to a breakpoint, which a click on a line number sets"
          keys="F8"
          move={(direction) => cursor.resume(direction)}
        />
        <Menu label="More">
          {(close) => (
            <>
              <div class="wb-group">
                <button type="button" onClick={() => [close(), toCaret(session, 1)]}>
                  To the caret’s line
                </button>
                <button type="button" disabled={!inCall} onClick={() => [close(), cursor.out()]}>
                  Out of the function
                </button>
              </div>
              <table>
                <caption>Keys. In the editor, only the function keys step.</caption>
                <tbody>
                  {shortcuts.map(([keys, does]) => (
                    <tr key={keys}>
                      <th scope="row">{keys}</th>
                      <td>{does}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </>
          )}
        </Menu>
      </div>
      <Scrubber session={session} />
    </div>
  );
}
