import { execFileSync } from 'node:child_process';
import { Command, InvalidArgumentError, Option } from 'commander';
import { listKernels } from '../../../native/catalogue.ts';
import { builtPath, packagePath } from '../../../runners/host/index.ts';
import { type BrowserName, browsers } from './browsers.ts';
import { cases, type Job, type Measurement } from './cases.ts';
import { buildOnDebian13 } from './debian13.ts';
import { measureLaunch } from './measure.ts';
import { beatenKernels, compareWithPeers, medianOfLaunches, type Row } from './rows.ts';
import { ratioTable, tableCases } from './table.ts';

interface WasmBenchOptions {
  algorithm?: string;
  case?: string[];
  launches: number;
  /** Of each contender in each launch. */
  samples?: number;
  browser: BrowserName;
  /** A folder like build/wasm. */
  modules?: string;
  all?: boolean;
}

const kernels = listKernels().filter(({ target }) => target === 'wasm');
const algorithms = [...new Set(kernels.map(({ algorithm }) => algorithm.id))];

function jobFor(algorithm: string, caseNames: string[], settings: Omit<Job, 'kernels' | 'cases'>): Job {
  const ladder = kernels.filter((kernel) => kernel.algorithm.id === algorithm);
  const fits = ({ length, count }: (typeof cases)[string]) =>
    ladder.some(({ lanes, messageBytes = length }) => messageBytes === length && (count === 1 || lanes > 1));
  return { kernels: ladder, cases: caseNames.filter((name) => fits(cases[name])), ...settings };
}

async function benchWasm(options: WasmBenchOptions): Promise<Row[]> {
  const { algorithm, launches, samples, browser, modules, all = false } = options;
  if (modules === undefined) {
    execFileSync('make', ['-s', 'wasm', `KERNEL=${algorithm ? `${algorithm}/` : ''}`], {
      cwd: packagePath(),
      stdio: ['ignore', 2, 2],
    });
  }
  const caseNames = options.case ?? Object.keys(cases).filter((name) => all || !cases[name].extra);
  const measured: Measurement[][] = [];
  while (measured.length < launches) {
    const beaten = all ? [] : beatenKernels(measured[0] ?? []);
    const jobs = (algorithm ? [algorithm] : algorithms).map((id) => jobFor(id, caseNames, { all, beaten, samples }));
    measured.push(await measureLaunch(jobs, browser, modules ?? builtPath('wasm')));
  }
  return compareWithPeers(medianOfLaunches(measured), all);
}

/** For docs/figures.md. */
export async function wasmTable(): Promise<(string | number)[][]> {
  const modules = buildOnDebian13();
  const options = { launches: 3, samples: 9, case: tableCases };
  return ratioTable({
    Chromium: await benchWasm({ ...options, browser: 'chromium' }),
    Firefox: await benchWasm({ ...options, browser: 'firefox' }),
    'Chromium, Debian 13': await benchWasm({ ...options, browser: 'chromium', modules }),
  });
}

function parseLaunches(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

export const wasmCommand: Command = new Command('wasm')
  .description('time the wasm kernels in a browser, beside other libraries')
  .addOption(new Option('--algorithm <name>', 'only this one').choices(algorithms))
  .addOption(new Option('--case <names...>', 'only these').choices(Object.keys(cases)))
  .addOption(new Option('--browser <name>', 'time in this one').choices(Object.keys(browsers)).default('chromium'))
  .option('--modules <folder>', 'time the modules in this folder, which another compiler built, in place of build/wasm')
  .option('--launches <count>', 'take the median of this many launches of the browser', parseLaunches, 5)
  .option('--all', 'list every kernel, every peer and WebCrypto')
  .option('--json', 'print JSON')
  .action(async (options: WasmBenchOptions & { json?: boolean }) => {
    const rows = await benchWasm(options);
    if (options.json) return console.log(JSON.stringify(rows, null, 2));
    console.table(
      rows.map(({ case: name, kernel, mbPerSecond, peer, peerMbPerSecond }) => ({
        case: name,
        kernel,
        'MB/s': mbPerSecond,
        'best peer': peer,
        'its MB/s': peerMbPerSecond,
        ratio: Number((mbPerSecond / peerMbPerSecond).toFixed(2)),
      })),
    );
  });
