import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../kit/index.ts';
import { describeForm, describeLoss, describeStop, type Rounds, recoverState, type Stop } from '../rounds/index.ts';
import type { Session } from '../session/index.ts';
import { firstReached, formatLane, type Stepper } from '../timeline/index.ts';
import { placeOfWord, WordSources } from './WordSources.tsx';
import './matrix.css';

interface Props {
  session: Session;
  stepper: Stepper;
  rounds: Rounds;
  stop: Stop;
}

function Matrix({ session, stepper, rounds, stop }: Props): VNode {
  const [[chosenBlock, chooseBlock], [chosen, choose]] = [useState(0), useState(0)];
  const blocks = stop.parts.flatMap((part) => part.blocks).filter(({ spare }) => !spare);
  const block = blocks[chosenBlock] ?? blocks[0];
  const { words, form, overlaps } = useMemo(() => recoverState(rounds, stop, block), [stop, block]);
  const { rows, columns, byColumns, wordBytes, round } = rounds.specification;
  const order = words.map((_, at) => (byColumns ? rows * (at % columns) + Math.floor(at / columns) : at));
  const isGone = (word: number) => words[word].sources.some(({ gone }) => gone);
  const about = { session, stepper, step: stop.step };
  const notes = [
    order.some(isGone) && 'A word with a dashed border has been overwritten. It is read from where it last was.',
    words.some(({ bytes }) => !bytes) &&
      'A word marked “?” is nowhere in the run by this step. It is wrong, or the code merges it into a later value.',
    !rounds.onlyFirst &&
      rounds.lost?.round === stop.round + 1 &&
      stop.parts.some((part) => part.blocks[0] === rounds.lost?.block) &&
      'These values are all there, but one may be in the wrong lane or wrongly rotated.',
    describeForm(form),
  ];
  return (
    <>
      {overlaps && <p class="wb-caution">{round}s overlap here: the kernel has already made words of the next one.</p>}
      {blocks.length > 1 && (
        <select
          aria-label="Block"
          value={blocks.indexOf(block)}
          onChange={(event) => chooseBlock(+event.currentTarget.value)}
        >
          {blocks.map(({ label }, at) => (
            <option key={at} value={at}>
              {label}
            </option>
          ))}
        </select>
      )}
      <div class="wb-matrix" style={{ '--columns': columns }}>
        {order.map((word) => {
          const { name, bytes, sources } = words[word];
          const digits = bytes ? formatLane(bytes, 8) : '?';
          return (
            <button
              key={word}
              type="button"
              aria-pressed={word === chosen}
              data-gone={isGone(word) ? '' : undefined}
              data-missing={bytes ? undefined : ''}
              onClick={() => choose(word)}
            >
              <small>
                <i>{name}</i> {columns < 8 && bytes && `· ${placeOfWord(about, sources)}`}
              </small>
              <b>{wordBytes === 8 ? digits.replace(/^.{8}/, '$&\u200b') : digits}</b>
            </button>
          );
        })}
      </div>
      <WordSources {...about} word={words[chosen]} />
      {notes.map(
        (note) =>
          note && (
            <p key={note} class="soft">
              {note}
            </p>
          ),
      )}
    </>
  );
}

/** The specification's matrix at the end of the last round. Between two stops it is not drawn again. */
export function StatePanel({ session }: { session: Session }): VNode {
  const { cursor } = session;
  const [stepper, rounds, step] = [cursor.start.value, cursor.rounds.value, cursor.step.value];
  const stops = rounds?.stops ?? [];
  const passed = firstReached(0, stops.length, (n) => stops[n].step > step);
  const stop: Stop | undefined = stops[passed - 1];
  const matrix = useMemo(
    () => stepper && rounds && stop && <Matrix session={session} stepper={stepper} rounds={rounds} stop={stop} />,
    [stop],
  );
  return (
    <div class="wb-panel wb-rounds" data-stale={cursor.stale.value ? '' : undefined}>
      {!stepper && cursor.loading.value && <p class="soft">Recording the run, to find its rounds…</p>}
      {stepper && !rounds && <p>These arguments do not fit the algorithm, so its rounds are not known.</p>}
      {rounds && stop && (
        <p>
          <b>After {describeStop(rounds, stop).replace(/^./, (first) => first.toLowerCase())}</b>{' '}
          {stop.step < step && (
            <button type="button" class="wb-link" onClick={() => cursor.goTo(stop.step)}>
              ended {counted(step - stop.step, session.program.value.core === 'wasm' ? 'statement' : 'instruction')} ago
            </button>
          )}
        </p>
      )}
      {!stop && stops.length > 0 && <p>No round has ended yet. Press Round to go to the end of the first.</p>}
      {rounds?.lost && <p class="wb-caution">{describeLoss(rounds)}</p>}
      {matrix}
    </div>
  );
}
