import { judge, type Outcome, type Rival } from '../../../native/records.ts';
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
