import type { VNode } from 'preact';
import { formatExact, formatNumber } from '../../kit/index.ts';
import { megabytesPerSecond } from '../../wasm/index.ts';
import type { Session, SpeedOutcome } from '../session/index.ts';
import { Profile } from './Profile.tsx';

function Report({ session, outcome }: { session: Session; outcome: SpeedOutcome }): VNode {
  if (outcome instanceof Error) {
    return (
      <p class="notice" data-tone="bad">
        {outcome.message}
      </p>
    );
  }
  if ('median' in outcome)
    return (
      <p>
        One call of {session.program.value.entry} takes {formatNumber(outcome.median)} ns, measured in this browser.
      </p>
    );
  const { mismatch, needsPlainSwizzles, timings } = outcome;
  if (mismatch) {
    return (
      <p class="notice" data-tone="bad">
        {mismatch.message}{' '}
        <button type="button" class="wb-link" onClick={() => session.showInput(mismatch.args)}>
          Step through that input
        </button>
      </p>
    );
  }
  const unsteady = timings.some(({ mine, original }) => mine.unsteady || original.unsteady);
  return (
    <>
      <p class="notice" data-tone="good">
        It agrees with the reference.
      </p>
      {needsPlainSwizzles && (
        <p class="notice">
          Your code needs a swizzle to give 0 for an index from 16 to 127, which the faster, relaxed swizzle does not
          promise. So both are timed with plain swizzles.
        </p>
      )}
      <table>
        <caption>
          Megabytes a second, measured in this browser.{unsteady && ' The timings were unsteady: try again.'}
        </caption>
        <thead>
          <tr>
            {['Bytes', 'Yours', 'Original', 'Ratio'].map((heading) => (
              <th key={heading} class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {timings.map(({ bytes, mine, original }) => (
            <tr key={bytes}>
              <td class="number">{formatExact(bytes)}</td>
              <td class="number">{formatNumber(megabytesPerSecond(bytes, mine.median))}</td>
              <td class="number">{formatNumber(megabytesPerSecond(bytes, original.median))}</td>
              <td class="number">{formatNumber(original.median / mine.median)}×</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function SecretVerdict({ session }: { session: Session }): VNode | null {
  const result = session.run.current.value?.result;
  if (!result?.note) return null;
  const clean = result.ok && !result.diagnostics.some(({ kind }) => kind.startsWith('secret'));
  return (
    <p class="soft">
      {clean && 'In this call, no branch or address depends on a secret. '}
      {result.note}
    </p>
  );
}

export function Speed({ session }: { session: Session }): VNode {
  const { speed } = session;
  const [running, outcome] = [speed.running.value, speed.outcome.value];
  return (
    <div class="wb-explanation" aria-live="polite">
      <p>
        The count above is of the instructions that the optimised module executes, and the cycles are a rough estimate
        for a plain processor. Your browser compiles the module for your own, so measure it here.
      </p>
      <div class="wb-group">
        <button type="button" onClick={() => (running ? speed.stop() : speed.start())}>
          {running ? 'Stop timing' : session.origin.kernel ? 'Check and time' : 'Time it'}
        </button>
      </div>
      {outcome && <Report session={session} outcome={outcome} />}
      <Profile profile={session.run.current.value?.result.profile} unit="instructions" />
      <SecretVerdict session={session} />
    </div>
  );
}
