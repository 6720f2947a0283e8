import './workbench.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadWorkbench } from './preload.ts';
import type { OpenOptions, WorkbenchHandle } from './session/index.ts';

interface Props extends OpenOptions {
  /** Fills the window instead of a figure's height. */
  full?: boolean;
  onReady?(handle: WorkbenchHandle): void;
}

export function NotOpened({ error }: { error: Error }): VNode {
  return (
    <p class="notice" data-tone="bad" role="alert">
      The workbench could not open. {error.message}
    </p>
  );
}

/** Loads the editor and the cores only once it is on a page. Props are read once: change its `key` to start again. */
export function Workbench({ full, onReady, ...options }: Props): VNode {
  const [content, setContent] = useState(<p class="wb-loading soft">The workbench is loading. It needs JavaScript.</p>);
  useEffect(() => {
    const opening = loadWorkbench(options).then(async ([{ openWorkbench }, { Bench }]) => {
      const opened = await openWorkbench(options);
      setContent(<Bench {...opened} full={full} />);
      onReady?.(opened.handle);
      return opened;
    });
    const settled = opening.catch((error: Error) => setContent(<NotOpened error={error} />));
    return () =>
      settled.then((opened) => {
        opened?.keeper?.dispose();
        opened?.session.dispose();
      });
  }, []);
  return (
    <section
      class="workbench ui"
      aria-label={`Workbench${options.kernel ? `: ${options.kernel}` : ''}`}
      data-full={full ? '' : undefined}
    >
      {content}
    </section>
  );
}
