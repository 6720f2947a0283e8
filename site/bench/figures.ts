import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { markdownTable } from 'markdown-table';
import { type Comparison, coreAccuracy, summariseChip } from '../../runners/accuracy/index.ts';
import { packagePath } from '../../runners/host/index.ts';
import { cores } from '../../runners/pure/index.ts';
import { chipTable } from './chip.ts';
import { benchAvx2 } from './distance/peers.ts';
import { benchRanking } from './distance/ranking.ts';
import { benchEdits } from './edits.ts';
import { benchModels } from './models.ts';
import { benchRecords } from './native.ts';
import { benchPages, pagesTable } from './pages/command.ts';
import { archivesFolder, benchPeer } from './peer.ts';
import { benchRuns } from './runs.ts';
import { benchStack } from './stack/command.ts';
import { benchStepper } from './stepper.ts';
import { wasmTable } from './wasm/command.ts';

type Table = (string | number | undefined)[][];

const percent = (error?: number): string => (error === undefined ? '' : `${(100 * error).toFixed(1)}%`);

/** Each fills the place in docs/figures.md that bears its name. The first row is the heading. */
const sections: Record<string, () => Promise<Table>> = {
  accuracy: async () => [
    ['Core', 'Rows', 'Unseen', 'Median error', 'Worst error', 'Margin'],
    ...cores.map(({ id }) => {
      const { rows, medianError, worstError, margin, exactAgainst } = coreAccuracy(id);
      return [
        id,
        rows.length,
        rows.filter(({ unseen }) => unseen).length,
        percent(medianError) || (exactAgainst ? `equals ${exactAgainst}` : 'unvalidated'),
        percent(worstError),
        percent(margin),
      ];
    }),
  ],
  'llvm-mca': async () => [
    ['Core', 'Our median error', "llvm-mca 19's"],
    ...(await benchPeer(archivesFolder())).map(({ core, ours, peer }) => [
      core,
      ...[ours, peer].map((rows: Comparison[]) => percent(coreAccuracy(core, rows).medianError)),
    ]),
  ],
  chip: async () => chipTable(summariseChip()),
  records: async () => [
    ['Kernel', 'Constant-time', 'Ours', 'Published', 'Theirs on our model', 'Difference', 'Outcome'],
    ...(await benchRecords()).map(({ kernel, messageBytes, ours, rival, gap, outcome }) => [
      kernel.id,
      kernel.constantTime ? 'yes' : 'no',
      messageBytes ? `${ours} at ${kernel.lanes > 1 ? `${kernel.lanes} × ` : ''}${messageBytes} B` : ours.toFixed(2),
      rival.value,
      rival.estimated?.toFixed(2),
      percent(gap),
      outcome === 'none' ? 'unvalidated' : outcome,
    ]),
  ],
  wasm: wasmTable,
  'wasm-cost': async () => [
    ['Kernels', 'Pairs', 'Right by instructions', 'Right by estimated cycles'],
    ...(await benchRanking()).map(Object.values),
  ],
  avx2: async () => [
    ['Kernel', 'Ours', 'Best peer, same instructions', 'Its time', 'Best peer, any instructions', 'Its time'],
    ...(await benchAvx2()).map(Object.values),
  ],
  runs: async () => [
    ['Instructions', 'Stock tools', 'HTTP', 'with the listing', 'with a recording', 'Command'],
    ...(await benchRuns()).map((row) => [
      row.instructions,
      row.stockTools,
      row.http,
      row.httpListing,
      row.httpRecording,
      row.command,
    ]),
  ],
  edits: async () => [
    ['Request', 'Processor time (ms)', 'Answer (KB)'],
    ...(await benchEdits()).map(({ request, ms, kilobytes }) => [request, ms, kilobytes]),
  ],
  models: async () => [
    ['Core', 'Instructions in the call', 'Millions a second'],
    ...(await benchModels()).map((row) => [row.core, row.instructions, row.millionsPerSecond]),
  ],
  stepper: async () => [
    ['Action', 'Median', '95th percentile'],
    ...(await benchStepper()).map((row) => [row.action, row.median, row.p95]),
  ],
  pages: async () => pagesTable(await benchPages([], {})),
  bursts: async () => [
    [
      ...['Scenario', 'A run: median, p95 (ms)', 'Last key to cycles', 'Last key to a step'],
      ...['Slowest receipt (ms)', 'All graded after (s)', 'Lost', 'Counted twice'],
    ],
    ...(await benchStack(['lab', 'burst', 'kill-runner', 'kill-queue', 'kill-server', 'full-disk'])).flatMap((row) => {
      if (!('typing' in row)) return [];
      const { request, keyToCycles, keyToStep } = row.typing;
      const typing = [request, keyToCycles, keyToStep].map(({ median, p95 }) => `${median}, ${p95}`);
      const grading = 'lost' in row ? [row.acknowledged.worst, row.seconds, row.lost, row.countedTwice] : [];
      return [[row.scenario, ...typing, ...grading]];
    }),
  ],
  soak: async () => [
    ['Service', 'Processes', 'Descriptors', 'Files or keys', 'Megabytes'],
    ...(await benchStack(['soak'])).flatMap((row) =>
      'warm' in row
        ? Object.entries(row.warm).map(([service, warm]) => {
            const after = row.after[service as keyof typeof row.after];
            const counts = ['processes', 'descriptors', 'files', 'megabytes'] as const;
            return [service, ...counts.map((count) => `${warm[count]}, then ${after[count]}`)];
          })
        : [],
    ),
  ],
};

export const figuresCommand = new Command('figures')
  .description('run the benchmarks, and rewrite their tables in docs/figures.md')
  .addArgument(new Argument('[sections...]', 'all, unless named').choices(Object.keys(sections)))
  .action(async (chosen: string[]) => {
    const page = packagePath('docs/figures.md');
    for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) {
      const rows = (await sections[name]()).map((row) => row.map((cell) => `${cell ?? ''}`));
      const table = markdownTable(rows);
      const place = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- end -->)`);
      writeFileSync(
        page,
        readFileSync(page, 'utf8').replace(place, (_, start, end) => `${start}\n\n${table}\n\n${end}`),
      );
      console.log(`${table}\n`);
    }
  });
