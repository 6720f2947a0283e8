import { expect, it } from 'vitest';
import { beatenKernels, compareWithPeers, medianOfLaunches } from './rows.ts';
import { ratioTable } from './table.ts';

const kinds = {
  slow: 'peer',
  quick: 'peer',
  WebCrypto: 'hardware',
  tables: 'variable-time',
  sliced: 'constant-time',
  vperm: 'constant-time',
};
const launch = (...speeds: number[]) =>
  Object.entries(kinds).map(([name, kind], at) => ({
    algorithm: 'aes',
    case: '64B',
    name,
    kind,
    mbPerSecond: speeds[at],
  }));

it('sets the best constant-time kernel beside the best software peer, by their medians over launches', () => {
  const medians = medianOfLaunches([
    launch(1, 2, 99, 50, 7, 30),
    launch(9, 3, 99, 50, 8, 5),
    launch(1, 4, 99, 50, 9, 6),
  ]);
  expect(compareWithPeers(medians, false)).toEqual([
    { algorithm: 'aes', case: '64B', kernel: 'sliced', mbPerSecond: 8, peer: 'quick', peerMbPerSecond: 3 },
  ]);
  expect(compareWithPeers(medians, true).map(({ kernel }) => kernel)).toEqual(Object.keys(kinds));
});

it('drops only our beaten kernels after the first launch, so a peer that was slow once can still be the best', () => {
  const first = launch(2, 1, 99, 50, 7, 5);
  expect(beatenKernels(first).map(({ name }) => name)).toEqual(['vperm']);
  const later = launch(2, 4, 99, 50, 8, 0).slice(0, -1);
  expect(compareWithPeers(medianOfLaunches([first, later, later]), false)).toMatchObject([
    { kernel: 'sliced', mbPerSecond: 8, peer: 'quick', peerMbPerSecond: 4 },
  ]);
});

it('gives each algorithm one row, with a ratio for each case in each column', () => {
  const rows = (short: number, long: number) =>
    Object.entries({ '64B': short, '1MiB': long }).map(([name, mbPerSecond]) => ({
      algorithm: 'aes',
      case: name,
      kernel: 'aes/sliced/wasm',
      mbPerSecond,
      peer: 'quick',
      peerMbPerSecond: 10,
    }));
  expect(ratioTable({ one: rows(9, 30), other: rows(12, 25) })[1]).toEqual([
    'aes/sliced',
    30,
    'quick',
    10,
    '0.90 / 3.00',
    '1.20 / 2.50',
  ]);
});
