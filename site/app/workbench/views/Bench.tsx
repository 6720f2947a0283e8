import './values.css';
import './panels.css';
import './state.css';
import type { VNode } from 'preact';
import { isC } from '../../../program.ts';
import { dropHandlers } from '../files/index.ts';
import type { Opened, Session } from '../session/index.ts';
import { Comparison } from './Comparison.tsx';
import { Diagnostics } from './Diagnostics.tsx';
import { Editor } from './Editors.tsx';
import { FileTabs } from './FileTabs.tsx';
import { NowOrFirstWrong } from './FirstWrong.tsx';
import { handleKey } from './keys.ts';
import { Listing } from './Listing.tsx';
import { Panels } from './Panels.tsx';
import { Pipeline } from './Pipeline.tsx';
import { StepBar } from './StepBar.tsx';
import { Toolbar } from './Toolbar.tsx';

function Source({ session }: { session: Session }): VNode {
  const compiled = isC(session.file.value) && session.target.value.core;
  return (
    <div class="wb-source">
      <Editor session={session} />
      {compiled && <Listing session={session} label="The compiler’s assembly" />}
    </div>
  );
}

/** A step can remove the focused control, as when it enters another file. The keys must go on working. */
function keepFocus({ currentTarget }: Event): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) (currentTarget as HTMLElement).focus({ preventScroll: true });
  });
}

export function Bench({ session, keeper, full }: Opened & { full?: boolean }): VNode {
  const pinned = session.comparing.value ? session.pinnedRun.value : undefined;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the shortcuts of the controls inside it
    <div
      class="wb-frame"
      tabIndex={-1}
      {...dropHandlers({ session, keeper })}
      onClick={keepFocus}
      onKeyDown={(event) => {
        handleKey(session, event);
        keepFocus(event);
      }}
    >
      <Toolbar session={session} keeper={keeper} full={full} />
      {pinned && (
        <div class="wb-compare">
          <FileTabs session={session} keeper={keeper} />
          <Comparison session={session} pinned={pinned} />
          <Editor session={session} pinned={pinned} />
          <Diagnostics session={session} />
        </div>
      )}
      {!pinned && (
        <div class="wb-body">
          <div class="wb-code">
            <FileTabs session={session} keeper={keeper} />
            <Source session={session} />
            <Diagnostics session={session} />
          </div>
          <div class="wb-state">
            <StepBar session={session} />
            <NowOrFirstWrong session={session} />
            <Panels session={session} />
          </div>
          <Pipeline session={session} />
        </div>
      )}
    </div>
  );
}
