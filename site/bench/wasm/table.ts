import type { Row } from './rows.ts';

/** In the order of the ratios in a cell. */
export const tableCases = ['64B', '4KiB', '1MiB', 'many32', 'many64'];

/** A row for each algorithm: its speeds on 1 MiB in the first of `columns`, and then its ratios in each of them. */
export function ratioTable(columns: Record<string, Row[]>): (string | number)[][] {
  const measured = Object.values(columns);
  const ratios = (rows: Row[], algorithm: string) =>
    rows
      .filter((row) => row.algorithm === algorithm)
      .map(({ mbPerSecond, peerMbPerSecond }) => (mbPerSecond / peerMbPerSecond).toFixed(2))
      .join(' / ');
  return [
    ['Our best on 1 MiB', 'MB/s', 'Best peer', 'MB/s', ...Object.keys(columns)],
    ...measured[0]
      .filter((row) => row.case === '1MiB')
      .map(({ algorithm, kernel, mbPerSecond, peer, peerMbPerSecond }) => [
        kernel.replace(/\/wasm$/, ''),
        Math.round(mbPerSecond),
        peer,
        Math.round(peerMbPerSecond),
        ...measured.map((rows) => ratios(rows, algorithm)),
      ]),
  ];
}
