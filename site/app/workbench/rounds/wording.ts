import type { Form } from '../../../../native/rounds/index.ts';
import { formatExact } from '../../kit/index.ts';
import type { Rounds, Stop } from './find.ts';
import type { Holding } from './pieces.ts';

export function describeStop({ specification }: Rounds, { round, parts }: Stop): string {
  const [first, ...others] = parts.flatMap(({ blocks }) => blocks).filter(({ spare }) => !spare);
  const beside = others.length > 1 ? ` and ${others.length} more` : others.map(({ label }) => ` and ${label}`);
  return `${specification.round} ${round} of ${specification.rounds}, ${first.label}${beside}`;
}

export function describeLoss({ specification, lost, onlyFirst }: Rounds): string {
  if (!lost) return '';
  const round = `${specification.round.toLowerCase()} ${lost.round} of ${lost.block.label}`;
  return onlyFirst
    ? `Rounds are followed through the first ${formatExact(onlyFirst)} steps, which end without the state after ${round}.`
    : `This run never holds the whole state after ${round}. Either it has gone wrong by then, or it no longer keeps its state as the original kernel does.`;
}

export function describeForm({ keyed, leftOut, basis, lag, encrypted }: Form): string {
  const changes = [
    keyed && 'the xor between two rounds is on the other side of this stop',
    leftOut && `every byte lacks an xor with ${leftOut.toString(16)}`,
    basis && 'the bytes are in the S-box’s own basis',
    lag && `the bytes lag ${lag} ShiftRows behind`,
    encrypted && 'the message is xored in already',
  ].filter(Boolean);
  return changes.length > 0 ? `In the kernel, ${changes.join(', and ')}. The matrix corrects for that.` : '';
}

export function describeHolding({ owed, swapped, inverted }: Holding): string[] {
  return [
    owed ? `a left rotation by ${owed} is pending` : [],
    swapped ? 'bytes reversed' : [],
    inverted ? 'inverted' : [],
  ].flat();
}
