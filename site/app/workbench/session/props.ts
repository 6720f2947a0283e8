import type { FirstWrong } from '../../../../runners/pure/index.ts';
import type { Program } from '../../../program.ts';
import type { Run } from '../runs/index.ts';
import type { Snapshot } from '../storage/index.ts';

/** All JSON, so that a lesson can pass them to the island. Give `kernel` or `program`. */
export interface WorkbenchProps {
  /** A kernel's id, such as `salsa20/neon1/cortex-a8`. */
  kernel?: string;
  /** Explicit files, core, entry and arguments. With `kernel` too, it is an edit of that kernel. */
  program?: Program;
  /** Names from `recordedProgram`. Those programs need no runner. */
  recorded?: string[];
  /** Files that are part of every program here, and that the reader cannot change. */
  library?: Program['files'];
  /** Replaces the arguments. Other than a kernel's recorded ones, they need a runner. */
  args?: string[];
  /** Gives the kernel sample messages of this length instead. */
  messageBytes?: number;
  /** A second kernel's id, pinned beside the first. */
  against?: string;
  /** Drafts are shared by all workbenches with one key: by default the kernel's id. With none, nothing is stored. */
  draftKey?: string | null;
  /** With no draft of its own, it begins with the newest draft of the last of these keys that has one. */
  follows?: string[];
  /** Encrypts the drafts, so that only its holder can read them: 32 bytes in hex. */
  draftSecret?: string;
  /** The line of the first file to scroll to; by default the entry function's. */
  line?: number;
  /** Starts stepping here. */
  step?: number;
}

/** What a page can do with a workbench that it holds. */
export interface WorkbenchHandle {
  /** The text from `follows`, if the workbench opened with a draft of its own that is older. */
  newerFiles?: Program['files'];
  /** The present text and arguments. Reading it in a component or an effect subscribes to it. */
  program(): Program;
  /** The run of the present program, once there is one. It subscribes likewise. */
  run(): Run | undefined;
  /** Keeps the text, changes the arguments, and goes to a step: for opening an input that failed. */
  showInput(args: string[], step?: number): void;
  /** Goes to the step that stores that byte of that pointer argument last; or to the end, if none does. */
  showLastStore(buffer: number, byte: number): void;
  /** Keeps the text, and calls another function. */
  call(entry: string, args: string[]): void;
  /** Goes to what a grade of the present text found. */
  showFirstWrong(found: FirstWrong): void;
  /** Shows another program, such as a submission. The reader's draft stays among the drafts. */
  open(snapshot: Snapshot): void;
  /** Begins a new draft with these files. False if the reader would rather keep changes that are not saved. */
  loadFiles(files: Program['files']): boolean;
  /** Scrolls the editor to a line. */
  reveal(file: string, line: number): void;
  shareLink(): Promise<string>;
}
