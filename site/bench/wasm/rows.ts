import { quantile } from '../../app/wasm/timing.ts';
import type { Measurement } from './cases.ts';

export interface Row {
  algorithm: string;
  case: string;
  kernel: string;
  mbPerSecond: number;
  peer: string;
  peerMbPerSecond: number;
}

const sameCase = (a: Measurement, b: Measurement) => a.algorithm === b.algorithm && a.case === b.case;

/** Our kernels that another of ours beat in this launch. Never a peer: one slow launch must not drop the best of them. */
export function beatenKernels(launch: Measurement[]): Measurement[] {
  const ours = launch.filter(({ kind }) => kind === 'constant-time');
  return ours.filter((kernel) =>
    ours.some((other) => sameCase(other, kernel) && other.mbPerSecond > kernel.mbPerSecond),
  );
}

/** The median over the launches, for each contender that the last one timed. */
export function medianOfLaunches(launches: Measurement[][]): Measurement[] {
  return launches[launches.length - 1].map((measurement) => {
    const speeds = launches
      .flat()
      .filter((other) => sameCase(other, measurement) && other.name === measurement.name)
      .map(({ mbPerSecond }) => mbPerSecond);
    return { ...measurement, mbPerSecond: Math.round(quantile(speeds, 0.5) * 10) / 10 };
  });
}

/** Our best constant-time kernel in each case, or with `all` every contender, beside the best software peer. */
export function compareWithPeers(measurements: Measurement[], all: boolean): Row[] {
  const best = (kind: Measurement['kind'], like: Measurement): Measurement | undefined =>
    measurements
      .filter((other) => other.kind === kind && sameCase(other, like))
      .sort((a, b) => b.mbPerSecond - a.mbPerSecond)[0];
  return measurements.flatMap((measurement) => {
    const peer = best('peer', measurement);
    if (!peer || !(all || measurement === best('constant-time', measurement))) return [];
    const { algorithm, name: kernel, mbPerSecond } = measurement;
    return [
      { algorithm, case: measurement.case, kernel, mbPerSecond, peer: peer.name, peerMbPerSecond: peer.mbPerSecond },
    ];
  });
}
