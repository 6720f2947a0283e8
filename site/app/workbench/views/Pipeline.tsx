import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatExact, PipelineDiagram, PipelineKey } from '../../kit/index.ts';
import type { Session } from '../session/index.ts';
import { describeStepWait } from '../timeline/index.ts';

/** The window of steps moves a stride at a time, so that most steps move only the highlight. */
const [stride, around] = [6, 6];

export function Pipeline({ session }: { session: Session }): VNode | null {
  const { cursor } = session;
  const [shown, show] = useState(true);
  const [stepper, step] = [cursor.stepper.value, cursor.step.value];
  if (!stepper || stepper.timeline.units.length === 0) return null;
  const { timeline, names } = stepper;
  const { steps, path, listing, units } = timeline;
  const first = Math.max(Math.floor(step / stride) * stride - around, 0);
  const [top, now] = [first - timeline.first, step - timeline.first];
  const rows = Array.from({ length: Math.min(stride + 2 * around, timeline.length - first) }, (_, row) => ({
    label: names.text(listing[path[first + row]]),
    issue: steps.issue[top + row],
    wait: steps.wait[top + row],
    complete: steps.complete[top + row],
    unit: units[steps.unit[top + row]],
  }));
  const blocker = steps.wait[now] > 0 ? steps.blocker[now] : -1;
  const manyUnits = units.length > 7 || new Set(rows.map(({ unit }) => unit)).size > 5;
  return (
    <section
      class="wb-pipeline"
      aria-label="Pipeline"
      data-many-units={manyUnits ? '' : undefined}
      data-stale={cursor.stale.value ? '' : undefined}
    >
      <div class="wb-why">
        <p>
          {step >= 0 && (
            <b>
              Cycle {formatExact(steps.issue[now])}, {units[steps.unit[now]]}.{' '}
            </b>
          )}
          {describeStepWait(timeline, step, names)}{' '}
          {blocker >= 0 && (
            <button type="button" class="wb-link" onClick={() => cursor.goTo(blocker)}>
              Go there
            </button>
          )}
        </p>
        {shown && <PipelineKey />}
        <button type="button" class="wb-quiet" aria-expanded={shown} onClick={() => show(!shown)}>
          {shown ? 'Hide' : 'Show the pipeline'}
        </button>
      </div>
      {shown && rows.length > 0 && (
        <PipelineDiagram
          rows={rows}
          selected={step - first}
          blocker={blocker - first}
          onSelect={(row) => cursor.goTo(first + row)}
        />
      )}
    </section>
  );
}
