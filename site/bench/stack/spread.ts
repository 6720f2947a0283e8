import { quantile } from '../../app/wasm/timing.ts';

/** Of times in milliseconds. */
export type Spread = Record<'count' | 'median' | 'p95' | 'worst', number>;

export function spreadOf(times: number[]): Spread {
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => Math.round(quantile(times, share)));
  return { count: times.length, median, p95, worst };
}
