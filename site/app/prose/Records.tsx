import type { VNode } from 'preact';
import type { PublishedFigure } from '../../../native/manifest.ts';
import { marginOf, rivalOf } from '../../../native/records.ts';
import { findCore } from '../../../runners/pure/index.ts';
import { cyclesAt, kernel, measured } from '../figures/index.ts';
import { formatExact, formatNumber } from '../kit/index.ts';
import { workbenchUrl } from '../site-url.ts';
import { ModelNote } from './ModelNote.tsx';
import { Estimate, publishedFor } from './Numbers.tsx';
import { describeTies, verdict } from './verdict.ts';

/** A published figure in cycles is for one call; unless it or the kernel fixes the length, `at` has to give it. */
function oursFor(
  id: string,
  { unit, messageBytes }: PublishedFigure,
  at = messageBytes ?? kernel(id).messageBytes,
): number {
  if (unit === 'cycles/byte') return measured(id).cyclesPerByte;
  if (at === undefined)
    throw new Error(`${id} has a published figure in cycles: give its entry as {of, at} or {of, per}.`);
  return cyclesAt(id, at);
}

/** A kernel's id, or one with a choice among its figures (`by` in the source) and what they are of, as in `Cycles`. */
type RecordEntry = string | { of: string; by?: string; at?: number; per?: number };

/** Our kernels against the figures in their manifests. */
export function Records({ of }: { of: RecordEntry[] }): VNode {
  const entries = of.map((entry) => (typeof entry === 'string' ? { of: entry } : entry));
  const rows = entries.flatMap(({ of: id, by = '', at, per }) => {
    const figures = publishedFor(id).filter(({ source }) => source.includes(by));
    if (figures.length === 0) throw new Error(`The manifest of ${id} has no such published figure.`);
    return figures.map((figure) => {
      const ours = per && figure.unit === 'cycles' ? per * measured(id).cyclesPerByte : oursFor(id, figure, at);
      const [rival, margin] = [rivalOf(figure), marginOf(figure.target)];
      return { ...kernel(id), figure, ours, margin, estimated: rival.estimated, ...verdict(ours, rival, margin) };
    });
  });
  const ids = entries.map((entry) => entry.of);
  const mixed = (field: (row: (typeof rows)[number]) => string) => new Set(rows.map(field)).size > 1;
  const ties = describeTies(
    rows.some(({ estimated }) => estimated),
    rows.flatMap(({ margin, estimated, figure }) =>
      margin && !estimated && figure.kind !== 'bound' ? { core: findCore(figure.target).title, margin } : [],
    ),
  );
  const tones = { win: 'good', loss: 'bad', tie: 'gold', none: undefined };
  return (
    <div>
      <table class="records">
        <thead>
          <tr>
            <th scope="col">Kernel, and what it is set against</th>
            <th scope="col" class="number">
              Published{!mixed((row) => row.figure.unit) && <small>{rows[0].figure.unit}</small>}
            </th>
            <th scope="col" class="number">
              Ours<small>estimated</small>
            </th>
            <th scope="col">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, title, algorithm, target, figure, ours, estimated, words, outcome }) => (
            <tr key={id + figure.source}>
              <th scope="row">
                {mixed((row) => row.algorithm.id) && `${algorithm.title}: `}
                <a href={workbenchUrl(id)}>{title}</a>
                {mixed((row) => row.target) && `, ${findCore(target).title}`}
                <small>{figure.source}</small>
              </th>
              <td class="number">
                <span class="published">{formatExact(figure.value)}</span>
                {mixed((row) => row.figure.unit) && <small>{figure.unit}</small>}
              </td>
              <td class="number">
                <Estimate core={target}>{formatNumber(ours, figure.unit === 'cycles' ? 0 : 2)}</Estimate>
              </td>
              <td>
                <span class={tones[outcome] && 'toned'} data-tone={tones[outcome]}>
                  {words}
                </span>
                {estimated && <small>Their code takes {formatNumber(estimated, 2)} on the same model.</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ModelNote of={ids}>{ties}</ModelNote>
    </div>
  );
}
