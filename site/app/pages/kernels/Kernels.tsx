import './kernels.css';
import type { VNode } from 'preact';
import type { Algorithm, Kernel } from '../../../../native/manifest.ts';
import { contestOf, records } from '../../../../native/records.ts';
import { findCore } from '../../../../runners/pure/index.ts';
import { allKernels, cyclesAt, measured } from '../../figures/index.ts';
import { formatExact, formatNumber, NumberHeadings, Scroll } from '../../kit/index.ts';
import { Records } from '../../prose/index.ts';
import { workbenchUrl } from '../../site-url.ts';

const nativeKernels = () => allKernels().filter(({ target }) => target !== 'wasm');
const algorithms = (): Algorithm[] => [
  ...new Map(nativeKernels().map(({ algorithm }) => [algorithm.id, algorithm])).values(),
];

export function AlgorithmLinks(): VNode {
  return (
    <nav class="kernel-links ui no-print" aria-label="Algorithms">
      {algorithms().map(({ id, title }) => (
        <a key={id} href={`#${id}`}>
          {title}
        </a>
      ))}
    </nav>
  );
}

export function AllRecords(): VNode {
  const contests = nativeKernels()
    .flatMap((kernel) => contestOf(kernel) ?? [])
    .map((contest) => {
      const { kernel, messageBytes } = contest;
      return { ...contest, ours: messageBytes ? cyclesAt(kernel.id, messageBytes) : measured(kernel.id).cyclesPerByte };
    });
  return <Records of={records(contests).map(({ kernel, figure }) => ({ of: kernel.id, by: figure.source }))} />;
}

function Row({ kernel }: { kernel: Kernel }): VNode {
  const { id, title, lanes, constantTime } = kernel;
  const { cyclesPerByte, codeBytes } = measured(id);
  const contest = contestOf(kernel);
  const length = kernel.messageBytes ?? contest?.messageBytes;
  const call = length && `for ${lanes > 1 ? `${lanes}\u00a0×\u00a0` : ''}${length} bytes`;
  return (
    <tr>
      <th scope="row">
        <a href={workbenchUrl(id)}>{title}</a>
      </th>
      <td class="number">
        ≈{formatNumber(cyclesPerByte, cyclesPerByte < 1000 ? 2 : 0)}
        {length && (
          <small>
            ≈{formatExact(cyclesAt(id, length))} cycles {call}
          </small>
        )}
      </td>
      <td class="number">
        {contest && (
          <span class="published" title={`Published. ${contest.figure.source}`}>
            {formatExact(contest.figure.value)}
          </span>
        )}
        {contest?.messageBytes && <small>cycles {call}</small>}
      </td>
      <td class="number">{formatExact(codeBytes)}</td>
      <td class="number">{constantTime ? 'yes' : 'no'}</td>
    </tr>
  );
}

function Table({ kernels }: { kernels: Kernel[] }): VNode {
  return (
    <Scroll>
      <table class="kernel-table">
        <thead>
          <tr>
            <th scope="col">Kernel</th>
            <NumberHeadings of={['Cycles per byte', 'Published', 'Code, bytes', 'Constant time']} />
          </tr>
        </thead>
        {[...new Set(kernels.map(({ target }) => target))].map((core) => (
          <tbody key={core}>
            <tr>
              <th scope="rowgroup" colSpan={5}>
                <a href={`/accuracy/#${core}`}>{findCore(core).title}</a>
              </th>
            </tr>
            {kernels
              .filter(({ target }) => target === core)
              .map((kernel) => (
                <Row key={kernel.id} kernel={kernel} />
              ))}
          </tbody>
        ))}
      </table>
    </Scroll>
  );
}

export function KernelTables(): VNode {
  return (
    <>
      {algorithms().map(({ id, title }) => (
        <>
          <h2 id={id}>{title}</h2>
          <Table kernels={nativeKernels().filter(({ algorithm }) => algorithm.id === id)} />
        </>
      ))}
    </>
  );
}
