import { listKernels } from '../../native/catalogue.ts';
import { measureKernel } from '../../native/measure.ts';
import { contestOf, judge, marginOf, records, rivalOf } from '../../native/records.ts';
import { rounded, tableCommand } from './print.ts';

interface NativeRow {
  kernel: string;
  cyclesPerByte: number;
  /** The whole call, for a kernel of one length. */
  cycles?: number;
  codeBytes: number;
  constantTime: boolean;
  /** The best measured figure in the manifest. */
  published?: number;
}

async function benchNative(): Promise<NativeRow[]> {
  const rows: NativeRow[] = [];
  for (const kernel of listKernels().filter(({ target }) => target !== 'wasm')) {
    const { cyclesPerByte, calls, codeBytes } = await measureKernel(kernel, []);
    const contest = contestOf(kernel);
    rows.push({
      kernel: kernel.id,
      cyclesPerByte: rounded(cyclesPerByte, 2),
      cycles: kernel.messageBytes && calls[0].cycles,
      codeBytes,
      constantTime: kernel.constantTime,
      published: contest?.messageBytes === kernel.messageBytes ? contest?.figure.value : undefined,
    });
  }
  return rows;
}

/** Our fastest kernel against the fastest published figure, for each algorithm and core that has one. */
export async function benchRecords() {
  const contests = [];
  for (const contest of listKernels().flatMap((kernel) => contestOf(kernel) ?? [])) {
    const { kernel, messageBytes } = contest;
    const { cyclesPerByte, calls } = await measureKernel(kernel, messageBytes ? [messageBytes] : []);
    const call = calls.find((each) => each.messageBytes === messageBytes);
    contests.push({ ...contest, ours: call?.cycles ?? cyclesPerByte });
  }
  return records(contests).map((record) => {
    const rival = rivalOf(record.figure);
    return { ...record, rival, ...judge(record.ours, rival, marginOf(record.kernel.target)) };
  });
}

export const nativeCommand = tableCommand('native', 'estimate every native kernel', benchNative);
