import type { VNode } from 'preact';
import { cyclesAt, kernel, measured } from '../figures/index.ts';
import { Bar, formatExact, formatNumber } from '../kit/index.ts';
import { ModelNote } from './ModelNote.tsx';
import { RungHeading } from './RungHeading.tsx';

/** Native kernels in the order given, as a chart that is also a table. `at` compares messages of that length. */
export function Ladder({ of, at }: { of: string[]; at?: number }): VNode {
  const rungs = of.map((id) => ({
    ...kernel(id),
    codeBytes: measured(id).codeBytes,
    cost: at ? cyclesAt(id, at) / kernel(id).lanes : measured(id).cyclesPerByte,
  }));
  const most = Math.max(...rungs.map(({ cost }) => cost));

  return (
    <div>
      <table class="ladder">
        <thead>
          <tr>
            <th scope="col">Kernel</th>
            <th scope="col">{at ? `Cycles per message of ${formatExact(at)} bytes` : 'Cycles per byte'}</th>
            <th scope="col" class="number">
              Speed-up
            </th>
            <th scope="col" class="number optional">
              Code, bytes
            </th>
          </tr>
        </thead>
        <tbody>
          {rungs.map((rung, index) => (
            <tr key={rung.id}>
              <RungHeading kernel={rung} before={rungs[index - 1]} />
              <td>
                <Bar fraction={rung.cost / most} tone="estimated">
                  {formatNumber(rung.cost, at || rung.cost >= 1000 ? 0 : 2)}
                </Bar>
              </td>
              <td class="number">{formatNumber(rungs[0].cost / rung.cost, 2)}×</td>
              <td class="number optional">{formatExact(rung.codeBytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ModelNote of={of} />
    </div>
  );
}
