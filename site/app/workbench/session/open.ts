import { withStorage } from '../../with-storage.ts';
import { asGraded } from '../runs/index.ts';
import { Drafts, type Snapshot, sealedShelf, Versions } from '../storage/index.ts';
import type { Examiner } from './answers.ts';
import { defines, lineDefining } from './definitions.ts';
import { DraftKeeper } from './keep-drafts.ts';
import { shareLink } from './links.ts';
import { loadOrigin } from './origin.ts';
import type { WorkbenchHandle, WorkbenchProps } from './props.ts';
import { Session } from './session.ts';

export interface Opened {
  session: Session;
  keeper?: DraftKeeper;
  handle: WorkbenchHandle;
}

export interface OpenOptions extends WorkbenchProps {
  /** Shown in place of any draft, as from a link. */
  snapshot?: Snapshot;
  /** Called at each change that is stored as a draft. */
  onDraft?(): void;
  /** Makes it an exercise's: the output is judged as the reader types. */
  examiner?: Examiner;
}

export async function openWorkbench(options: OpenOptions): Promise<Opened> {
  const { examiner, library } = options;
  const loaded = await loadOrigin(options);
  const origin = { ...loaded, examiner, execute: examiner ? asGraded(loaded.execute, library) : loaded.execute };
  const key = options.draftKey === undefined ? options.kernel : options.draftKey;
  const { draftSecret } = options;
  const shelf = () => (draftSecret ? sealedShelf(localStorage, draftSecret) : localStorage);
  const drafts = key ? new Drafts(key, shelf) : undefined;
  const draft = options.snapshot ? undefined : withStorage(() => drafts?.resume());
  const [earlier] = (options.follows ?? [])
    .toReversed()
    .flatMap((other) => withStorage(() => new Drafts(other, shelf).list()) ?? []);
  const start = options.program ?? origin.program;
  const fresh = {
    program: { ...start, files: earlier?.snapshot.program.files ?? start.files },
    pinned: origin.pinned,
    step: options.step,
  };
  const resumed = draft && { ...draft.snapshot, ...(origin.pinned && { pinned: origin.pinned, comparing: true }) };
  const session = new Session(origin, options.snapshot ?? resumed ?? fresh, key ? new Versions(key, shelf) : undefined);
  session.adopt(options.snapshot?.pinned);
  if (draft?.snapshot.comparing === undefined) session.adopt(draft?.snapshot.pinned);
  const keeper = drafts && new DraftKeeper(session, drafts, options.onDraft);

  const [{ name }] = session.program.value.files;
  const line = options.line ?? lineDefining(origin.program.entry, origin.program.files[0]);
  if (line > 0 && !session.revealed.value && session.file.value === name) session.reveal({ file: name, line });

  const handle: WorkbenchHandle = {
    newerFiles: draft && earlier?.savedAt > draft.savedAt ? earlier.snapshot.program.files : undefined,
    program: () => session.program.value,
    run: () => session.run.current.value,
    showInput: (args, step) => session.showInput(args, step),
    showLastStore: (buffer, byte) => session.cursor.toLastStore(buffer, byte),
    call(entry, args) {
      session.change({ entry, args });
      const file = session.program.value.files.find((each) => defines(each, entry));
      if (file) session.reveal({ file: file.name, line: lineDefining(entry, file) });
    },
    showFirstWrong: (found) => session.firstWrong.show({ ...found, against: 'the reference' }),
    open: (snapshot) => (keeper ? keeper.open(snapshot) : session.restore(snapshot)),
    loadFiles(files) {
      const snapshot = { program: { ...origin.program, files }, pinned: session.pinned.value, comparing: false };
      if (keeper?.open(snapshot) === false) return false;
      if (!keeper) session.restore(snapshot);
      // Only a change is stored.
      session.change({});
      return true;
    },
    reveal: (file, line) => session.reveal({ file, line }),
    shareLink: () => shareLink(session.snapshot()),
  };
  return { session, keeper, handle };
}
