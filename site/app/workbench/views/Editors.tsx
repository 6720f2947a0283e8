import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Location } from '../../../../runners/pure/index.ts';
import { loadEditor } from '../editor/index.ts';
import type { LiveRun } from '../runs/index.ts';
import type { Session } from '../session/index.ts';
import { linesOf } from '../timeline/index.ts';

const editors = signal<Awaited<ReturnType<typeof loadEditor>> | undefined>(undefined);

/** The open file as plain text, with the step's line and the macro calls that led to it marked. */
function PlainSource({ session }: { session: Session }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const file = session.program.value.files.find(({ name }) => name === session.file.value);
  const lineOf = (at?: Location) => (at && at.file === file?.name ? at.line : 0);
  const now = session.cursor.entry.value?.source.map(lineOf) ?? [];
  const revealed = lineOf(session.revealed.value);
  useEffect(() => {
    loadEditor().then(
      (loaded) => {
        editors.value = loaded;
      },
      () => {
        session.notice.value = {
          tone: 'bad',
          text: 'The editor could not be loaded. Check the connection and reload.',
        };
      },
    );
  }, []);
  useLayoutEffect(() => {
    const line = host.current?.children[revealed - 1] as HTMLElement | undefined;
    if (host.current && line) host.current.scrollTop = line.offsetTop - host.current.clientHeight / 3;
  }, [revealed]);
  return (
    <div class="wb-editor wb-plain" ref={host} aria-busy="true">
      {(file ? linesOf(file) : []).map((text, at) => (
        <div key={at} class={now.includes(at + 1) ? 'wb-line-now' : undefined}>
          {text}
        </div>
      ))}
    </div>
  );
}

/** The editor is nearly half of the workbench's code. Stepping does not wait for it. */
export function Editor({ session, pinned }: { session: Session; pinned?: LiveRun }): VNode {
  const loaded = editors.value;
  if (!loaded) return <PlainSource session={session} />;
  return pinned ? <loaded.CompareEditor session={session} pinned={pinned} /> : <loaded.Editor session={session} />;
}
