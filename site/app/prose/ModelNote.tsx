import type { VNode } from 'preact';
import { kernel } from '../figures/index.ts';
import { describeModel } from './Numbers.tsx';

const coresOf = (ids: string[]) => [...new Set(ids.map((id) => kernel(id).target))];

export function ModelNote({ of, children }: { of: string[]; children?: string }): VNode {
  return (
    <p class="table-note">
      Estimated by the{' '}
      {coresOf(of).map((core, index, { length }) => (
        <>
          {index > 0 && (index < length - 1 ? ', the ' : ' and the ')}
          <a href={`/accuracy/#${core}`}>{describeModel(core)}</a>
        </>
      ))}
      . {children}
    </p>
  );
}
