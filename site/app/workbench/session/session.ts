import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { Kernel } from '../../../../native/manifest.ts';
import type { Location } from '../../../../runners/pure/index.ts';
import { type Program, programKey } from '../../../program.ts';
import type { Declared } from '../rounds/index.ts';
import { type Execute, LiveRun, type Run, type Target, targetOf } from '../runs/index.ts';
import type { Snapshot, Version, Versions } from '../storage/index.ts';
import { entryStep, sameLine } from '../timeline/index.ts';
import { Answers, agrees, type Examiner, type Outputs } from './answers.ts';
import { Coach } from './coach.ts';
import { Cursor } from './cursor.ts';
import { FirstWrongSearch } from './first-wrong.ts';
import { History } from './history.ts';
import { SpeedTrial } from './speed.ts';

/** What a workbench starts from, and returns to on a reset. */
export interface Origin {
  program: Program;
  library?: Program['files'];
  kernel?: Kernel;
  /** If the kernel's algorithm has rounds. */
  declared?: Declared;
  /** The run of `program`, if one is to be had without a runner. */
  run?: Run;
  pinned?: Program;
  pinnedRun?: Run;
  execute: Execute;
  examiner?: Examiner;
}

interface Notice {
  tone: 'good' | 'bad' | 'gold';
  text: string;
  /** Shown in a field, for copying. */
  link?: string;
}

const noStep = signal(undefined);

/** The state of one workbench. It knows nothing of the page. */
export class Session {
  readonly program: Signal<Program>;
  /** The version that Compare shows. */
  readonly pinned = signal<Program | undefined>(undefined);
  readonly breakpoints = signal<Location[]>([]);
  readonly file = signal('');
  readonly panel = signal('Cycles');
  readonly comparing = signal(false);
  readonly chosenLaneBits = signal<Snapshot['laneBits']>(undefined);
  readonly caret = signal<Location | undefined>(undefined);
  /** A line to scroll to; a new object scrolls again. */
  readonly revealed = signal<Location | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);

  readonly target: ReadonlySignal<Target>;
  readonly laneBits: ReadonlySignal<number>;
  readonly edited: ReadonlySignal<boolean>;
  readonly run: LiveRun;
  readonly cursor: Cursor;
  readonly pinnedRun = signal<LiveRun | undefined>(undefined);
  /** While a kernel's code is edited: the original on the present arguments, whose output the edit should keep. */
  readonly baseline = signal<LiveRun | undefined>(undefined);
  readonly answers: Answers | undefined;
  /** The right outputs for the present arguments: the original kernel's, or an exercise's reference's. */
  readonly expected: ReadonlySignal<Outputs | undefined>;
  readonly firstWrong: FirstWrongSearch;
  /** Whether the present program's output is right; undefined while nothing can tell. `history` goes by it. */
  readonly right: ReadonlySignal<boolean | undefined>;
  readonly history: History;
  readonly speed: SpeedTrial;
  readonly coach: Coach;

  /** A restored step must not take the reader out of the restored file. */
  private holdFile = false;
  private readonly stops: (() => void)[];

  constructor(
    readonly origin: Origin,
    snapshot: Snapshot = { program: origin.program, pinned: origin.pinned },
    versions?: Versions,
  ) {
    const step = signal(snapshot.step);
    const stepping = computed(() => step.value !== undefined);
    const core = computed(() => this.program.value.core);
    this.program = signal(snapshot.program);
    this.target = computed(() => targetOf(core.value));
    this.laneBits = computed(() => this.chosenLaneBits.value ?? this.cursor.stepper.value?.laneBits ?? 32);
    this.edited = computed(() => programKey(this.program.value) !== programKey(origin.program));
    this.run = new LiveRun(this.program, step, origin.execute, origin.run);
    const showsRounds = computed(() => this.panel.value === 'State');
    this.cursor = new Cursor(this.run, step, this.breakpoints, origin.declared, showsRounds);
    const original = computed(() => {
      const { args, count } = this.program.value;
      return { ...origin.program, args, count };
    });
    const departed = computed(() => !!origin.kernel && programKey(original.value) !== programKey(this.program.value));
    this.answers = origin.examiner && new Answers(this.run, origin.examiner);
    this.expected = computed(() => {
      const original = this.baseline.value?.current.value?.result;
      const { expected, returned } = this.answers?.current.value ?? {};
      return original?.ok ? { buffers: original.buffers } : expected && { buffers: expected, returned };
    });
    this.right = computed(() => {
      const [mine, expected] = [this.run.current.value?.result, this.expected.value];
      if (!mine || !(origin.kernel || origin.examiner)) return undefined;
      if (!mine.ok || (origin.kernel && !departed.value)) return mine.ok;
      return expected && agrees(mine, expected);
    });
    this.speed = new SpeedTrial(this.program, origin.kernel);
    this.history = new History(origin.program, !!origin.kernel, versions, origin.examiner?.calls);
    this.coach = new Coach(this);
    this.firstWrong = new FirstWrongSearch(this);
    this.restore(snapshot);
    this.stops = [
      this.firstWrong.dispose,
      this.coach.dispose,
      () => this.answers?.dispose(),
      effect(() => this.follow(this.baseline, departed.value ? original : undefined)),
      effect(() => this.follow(this.pinnedRun, this.pinned.value && signal(this.pinned.value))),
      effect(() => {
        if (stepping.value && this.panel.peek() === 'Cycles') this.panel.value = 'Registers';
        if (!stepping.value && /Registers|State|Memory/.test(this.panel.peek())) this.panel.value = 'Cycles';
      }),
      this.cursor.onMove((location) => {
        if (!this.holdFile || location.file === this.file.peek()) this.reveal(location);
        this.holdFile = false;
      }),
      effect(() => {
        const [run, right] = [this.run.current.value, this.right.value];
        if (run) untracked(() => this.history.note(run, right));
      }),
      effect(() => {
        const run = this.pinnedRun.value?.current.value;
        if (run) untracked(() => this.history.fillIn(run));
      }),
      // A link that is on show holds the state that it was made from.
      effect(() => {
        this.snapshot();
        if (this.notice.peek()?.link) this.notice.value = undefined;
      }),
    ];
    if (snapshot.panel) this.panel.value = snapshot.panel;
  }

  snapshot(): Snapshot {
    return {
      program: this.program.value,
      kernel: this.origin.kernel?.id,
      pinned: this.pinned.value,
      comparing: this.comparing.value,
      step: this.cursor.wanted.value,
      breakpoints: this.breakpoints.value,
      file: this.file.value,
      laneBits: this.chosenLaneBits.value,
      panel: this.panel.value,
    };
  }

  restore({ program, pinned, comparing, step, breakpoints = [], file, laneBits }: Omit<Snapshot, 'kernel'>): void {
    batch(() => {
      this.program.value = this.withLibrary(program);
      this.pinned.value = pinned;
      // Release 0.1.0 wrote no `comparing`, and kept a pin nowhere but in its draft.
      if (comparing === undefined) this.adopt(pinned);
      this.comparing.value = !!pinned && (comparing ?? step === undefined);
      this.holdFile = file !== undefined && step !== undefined;
      this.breakpoints.value = breakpoints;
      this.file.value = (program.files.find(({ name }) => name === file) ?? program.files[0]).name;
      this.chosenLaneBits.value = laneBits;
      if (step === undefined) this.cursor.stop();
      else this.cursor.goTo(step);
    });
  }

  /** Puts a pin from a draft or a link into the history, where another pin cannot replace it. */
  adopt(pinned: Program | undefined): void {
    const other = this.origin.pinned;
    if (pinned && !(other && programKey(other) === programKey(pinned)) && !this.history.find(pinned))
      this.history.keep(pinned, 'pinned');
  }

  /** Pins the program, and shows it beside the one being edited. */
  pin(program: Program = this.program.value): void {
    batch(() => {
      this.history.keep(program, 'pinned');
      this.pinned.value = program;
      this.comparing.value = true;
    });
  }

  /** What was being edited joins the history. */
  restoreVersion({ program }: Version): void {
    batch(() => {
      if (this.edited.value) this.history.keep(this.program.value, 'replaced');
      this.restore({ ...this.snapshot(), program, step: undefined });
    });
  }

  deleteVersion(version: Version): void {
    batch(() => {
      this.history.remove(version);
      if (!this.pinned.value || programKey(this.pinned.value) !== programKey(version.program)) return;
      this.pinned.value = undefined;
      this.comparing.value = false;
    });
  }

  change(changes: Partial<Program>): void {
    this.notice.value = undefined;
    this.program.value = this.withLibrary({ ...this.program.value, ...changes });
  }

  /** Whether it is a file of the library, or a copy of one in another folder. */
  isFixed(name: string): boolean {
    const base = name.replace(/.*\//, '').toLowerCase();
    return !!this.origin.library?.some((file) => file.name.toLowerCase() === base);
  }

  /** Adds the file if there is none of that name. */
  write(name: string, text: string): void {
    const { files } = this.program.value;
    const at = files.findIndex((file) => file.name === name);
    this.change({ files: at < 0 ? [...files, { name, text }] : files.with(at, { name, text }) });
  }

  showInput(args: string[], step: number = entryStep): void {
    batch(() => {
      this.change({ args });
      this.comparing.value = false;
      this.cursor.goTo(step);
    });
  }

  reveal(location: Location): void {
    if (!this.program.peek().files.some(({ name }) => name === location.file)) return;
    batch(() => {
      this.file.value = location.file;
      this.revealed.value = { ...location };
    });
  }

  toggleBreakpoint(location: Location): void {
    const others = this.breakpoints.value.filter((breakpoint) => !sameLine(breakpoint, location));
    this.breakpoints.value = others.length < this.breakpoints.value.length ? others : [...others, location];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    for (const part of [this.run, this.baseline.value, this.pinnedRun.value, this.cursor, this.speed]) part?.dispose();
  }

  private withLibrary(program: Program): Program {
    const { library = [] } = this.origin;
    if (library.length === 0) return program;
    return { ...program, files: [...program.files.filter(({ name }) => !this.isFixed(name)), ...library] };
  }

  /** Replaces one of the side runs, reusing a result that is already here. */
  private follow(slot: Signal<LiveRun | undefined>, program: ReadonlySignal<Program> | undefined): void {
    untracked(() => {
      const known = [this.run.current.value, this.origin.run, this.origin.pinnedRun].find(
        (run) => run && program && programKey(run.program) === programKey(program.value),
      );
      slot.value?.dispose();
      slot.value = program && new LiveRun(program, noStep, this.origin.execute, known);
    });
  }
}
