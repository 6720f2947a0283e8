import { judge, type Outcome, type Rival } from '../../../native/records.ts';
import { leastMargin } from '../../../runners/accuracy/index.ts';
import { formatNumber, formatPercent } from '../kit/index.ts';

export interface Verdict {
  words: string;
  outcome: Outcome;
}

/** Our estimate against a published figure. `margin` is a fraction, or undefined for an unvalidated model. */
export function verdict(ours: number, published: Rival, margin?: number): Verdict {
  const { gap, outcome } = judge(ours, published, margin);
  const size = formatPercent(Math.abs(gap));
  if (published.kind === 'bound') return { words: `${size} ${gap < 0 ? 'below' : 'above'} the bound`, outcome };
  if (outcome === 'tie') return { words: 'A tie', outcome };
  const difference =
    gap < -0.5 ? `${formatNumber(1 / (1 + gap), 1)} times as fast` : `${size} ${gap < 0 ? 'fewer' : 'more'} cycles`;
  return { words: outcome === 'none' ? `${difference}, by an unvalidated model` : difference, outcome };
}

/** What counts as a tie, given whether any rival ran on our model, and the margins of the other rivals' cores. */
export function describeTies(sameModel: boolean, published: { core: string; margin: number }[]): string {
  const sizes = new Set(published.map(({ margin }) => formatPercent(margin)));
  const byCore = new Set(published.map(({ core, margin }) => `${formatPercent(margin)} on the ${core}`));
  const size = new Intl.ListFormat('en-GB').format(sizes.size > 1 ? byCore : sizes);
  return [
    ...(sameModel ? [`On the same model, a tie is a difference of up to ${formatPercent(leastMargin)}.`] : []),
    ...(size ? [`Against a published figure, a tie is a difference of up to ${size}.`] : []),
  ].join(' ');
}
