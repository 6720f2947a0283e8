import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, formatChange, formatExact, formatPercent } from '../../kit/index.ts';
import { siteUrl } from '../../site-url.ts';
import { countOf, type Run, targetOf } from '../runs/index.ts';
import type { Session } from '../session/index.ts';
import { RunOpenFile, Verdict } from './Verdict.tsx';

const activities = { running: 'running…', recording: 'recording…', queued: 'waiting for a free runner…' };

export function Change({ run, from }: { run: Run; from?: Run }): VNode | null {
  const change = from?.result.ok && run.result.ok ? countOf(run) - countOf(from) : undefined;
  if (change === undefined) return null;
  return (
    <span class="tag wb-change" data-tone={change === 0 ? undefined : change < 0 ? 'good' : 'bad'}>
      {change === 0 ? '±0' : formatChange(change)}
    </span>
  );
}

export function Count({ run }: { run: Run }): VNode {
  const { core } = targetOf(run.program.core);
  // The measurements are large, and only the tooltip needs them.
  const [accuracy, setAccuracy] = useState<typeof import('./accuracy.ts')>();
  const medianError = accuracy?.coreAccuracy(run.program.core).medianError;
  const error = medianError === undefined ? '' : `; its median error is ${formatPercent(medianError)}`;
  return (
    <span>
      <b class="wb-count">{formatExact(countOf(run))}</b>{' '}
      {core ? (
        <a
          href={siteUrl(`accuracy/#${core.id}`)}
          title={`Estimated by the model of the ${core.title}${error}`}
          onPointerEnter={() => import('./accuracy.ts').then(setAccuracy, () => {})}
        >
          cycles
        </a>
      ) : (
        <>
          wasm instructions{' '}
          <span class="soft" title="Estimated for a plain processor">
            ≈ {counted(run.result.cycles, 'cycle')}
          </span>
        </>
      )}
    </span>
  );
}

export function Tally({ session }: { session: Session }): VNode {
  const { latest, previous, current, activity } = session.run;
  const run = latest.value;
  const { kernel } = session.origin;
  const bytes = Number(run?.program.args[2]);
  const failure = run?.result.instructions ? 'It did not finish' : 'It does not build';
  return (
    <output
      class="wb-tally"
      aria-label="Result"
      aria-busy={!!activity.value}
      data-stale={current.value ? undefined : ''}
    >
      {run?.result.ok && <Count run={run} />}
      {run?.result.ok && !run.program.count && kernel && bytes >= 0 && (
        <span class="soft">
          for {kernel.lanes > 1 && `${kernel.lanes} × `}
          {counted(bytes, 'byte')}
        </span>
      )}
      {run?.result.ok && run.program.count && <span class="soft">in {run.program.count}</span>}
      {run && !run.result.ok && <b class="wb-failed">{failure}</b>}
      {run && <Change run={run} from={previous.value} />}
      <Verdict session={session} />
      <RunOpenFile session={session} />
      <span class="soft">
        {activity.value ? activities[activity.value] : run && !current.value && 'before your edit'}
      </span>
    </output>
  );
}
