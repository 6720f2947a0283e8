import './page.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Kernel } from '../../../../native/manifest.ts';
import { fetchCatalogue } from '../../kernel-data.ts';
import { notLoaded } from '../../not-loaded.ts';
import { loadWorkbench, NotOpened, Workbench } from '../../workbench/index.ts';
import type { Address } from './address.ts';
import { kernelIn } from './query.ts';

function Picker({ address }: { address: Address }): VNode {
  const [kernels, setKernels] = useState<Kernel[]>([]);
  useEffect(() => void fetchCatalogue().then(setKernels, reportError), []);
  const titles = [...new Set(kernels.map(({ algorithm }) => algorithm.title))];
  const titleOf = (target: string) => address.cores.find(({ id }) => id === target)?.title ?? target;
  return (
    <select
      class="workbench-picker"
      aria-label="Start from"
      value={address.choice}
      onChange={(event) => location.assign(`?${event.currentTarget.value}`)}
    >
      <optgroup label="Your own">
        {address.cores.flatMap(({ id, title }) => [
          <option key={id} value={`core=${id}`}>
            Assembly for the {title}
          </option>,
          <option key={`${id}.c`} value={`core=${id}&language=c`}>
            C for the {title}
          </option>,
        ])}
        <option value="core=wasm">C for WebAssembly</option>
      </optgroup>
      {titles.map((title) => (
        <optgroup key={title} label={title}>
          {kernels
            .filter(({ algorithm }) => algorithm.title === title)
            .map(({ id, title: rung, target }) => (
              <option key={id} value={`kernel=${id}`}>
                {title}: {rung} ({titleOf(target)})
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export default function WorkbenchPage(): VNode {
  const [opened, setOpened] = useState<{ address: Address; key: number }>();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    const open = () =>
      import('./address.ts')
        .then(({ readAddress }) => readAddress(), notLoaded)
        .then((address) => setOpened({ address, key: performance.now() }), setFailure);
    open();
    // The workbench itself reports a failure.
    loadWorkbench({ kernel: location.hash ? undefined : kernelIn(new URLSearchParams(location.search)) }).catch(
      () => {},
    );
    addEventListener('hashchange', () => location.hash.startsWith('#state') && open());
  }, []);
  if (failure && !opened) return <NotOpened error={failure} />;
  if (!opened) return <p class="workbench-awaited ui soft">The workbench is loading. It needs JavaScript.</p>;
  const { address, key } = opened;
  return (
    <div class="workbench-page" key={key}>
      <Picker address={address} />
      {address.problem && (
        <p class="notice" data-tone="bad" role="alert">
          {address.problem} Your drafts are as you left them.
        </p>
      )}
      <Workbench full {...address.options} />
    </div>
  );
}
