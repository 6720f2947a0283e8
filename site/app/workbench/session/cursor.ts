import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import type { ListingEntry, Location } from '../../../../runners/pure/index.ts';
import { formatExact } from '../../kit/index.ts';
import { type Declared, describeLoss, describeStop, findRounds, type Rounds } from '../rounds/index.ts';
import { type LiveRun, type Need, stepsAround, stepsFromStart, type Timelines, targetOf } from '../runs/index.ts';
import {
  type Course,
  clampStep,
  createStepper,
  type Direction,
  entryAt,
  entryStep,
  inWindow,
  memoryAt,
  onLines,
  runTo,
  type Stepper,
  stepOut,
  stepOver,
  stepToEnd,
} from '../timeline/index.ts';

interface Move {
  /** Gives the step to go to, perhaps with a sentence on it, or only a sentence on why there is none. */
  to(stepper: Stepper, step: number): number | string | [number, string];
  /** The values that it reads. Most moves read only the course. */
  needs?(course: Course, step: number): Need | undefined;
  /** Whether to show the line that uses a macro, and not the macro's own. */
  outermost?: boolean;
}

interface Recorded {
  timelines: Timelines;
  stepper: Stepper;
  args: string[];
}

/** A place in a run. Moves made before the steps that they need have arrived are carried out when those do. */
export class Cursor {
  /** Of the last recorded run, which while the reader types is older than the text. */
  readonly course: ReadonlySignal<Course | undefined>;
  /** Where the moves have led. */
  readonly position: ReadonlySignal<number>;
  /** The step whose values are shown, which lags behind `position` while a window is on its way. */
  readonly step = signal(entryStep);
  /** It holds the values around `step`. */
  readonly stepper = signal<Stepper | undefined>(undefined);
  /** The values shown are of older text, or not yet of `position`. */
  readonly stale: ReadonlySignal<boolean>;
  readonly loading: ReadonlySignal<'recording' | 'queued' | undefined>;
  readonly entry: ReadonlySignal<ListingEntry | undefined>;
  /** It holds the values from the run's start, in which the rounds lie. */
  readonly start = signal<Stepper | undefined>(undefined);
  /** The specification's rounds. They are looked for only when this is read. */
  readonly rounds: ReadonlySignal<Rounds | undefined>;
  /** Where the last move went, or why it went nowhere. */
  readonly remark = signal('');
  readonly dispose: () => void;

  private readonly recorded = signal<Recorded | undefined>(undefined);
  private readonly outdated: ReadonlySignal<boolean>;
  private waiting: Move[] = [];
  private readonly moved = signal<Location | undefined>(undefined);

  /** `wanted` is undefined while not stepping, and may lie past the end of a run that an edit has shortened. */
  constructor(
    run: LiveRun,
    readonly wanted: Signal<number | undefined>,
    private readonly breakpoints: ReadonlySignal<Location[]>,
    readonly declared: Declared | undefined,
    private readonly showsRounds: ReadonlySignal<boolean>,
  ) {
    const { recorded } = this;
    const timelines = computed(() => run.current.value?.timelines);
    this.outdated = computed(() => !timelines.value || timelines.value !== recorded.value?.timelines);
    this.course = computed(() => recorded.value?.stepper.timeline);
    this.position = computed(() => {
      const course = this.course.value;
      return course ? clampStep(course, wanted.value ?? entryStep) : entryStep;
    });
    this.stale = computed(() => this.outdated.value || this.step.value !== this.position.value);
    this.loading = computed(() => recorded.value?.timelines.activity.value);
    this.entry = computed(() => {
      const course = this.course.value;
      return course && !this.outdated.value ? entryAt(course, this.position.value) : undefined;
    });
    this.rounds = computed(() => {
      const start = this.start.value;
      return declared && start && findRounds(declared, start.timeline, recorded.value?.args ?? []);
    });
    const stepping = computed(() => wanted.value !== undefined);
    const stops = [
      effect(() => {
        const [latest, active] = [timelines.value, stepping.value];
        untracked(() => {
          const { files, core, args } = run.program.value;
          if (active && !latest) return;
          const stepper = active && latest && createStepper(latest.initial, files, targetOf(core).language);
          batch(() => {
            recorded.value?.timelines.withdraw();
            this.stepper.value = this.start.value = undefined;
            recorded.value = stepper ? { timelines: latest, stepper, args } : undefined;
            this.settle();
          });
        });
        return () => latest?.withdraw();
      }),
      effect(() => {
        if (showsRounds.value) untracked(() => this.settle());
      }),
    ];
    this.dispose = () => {
      for (const stop of stops) stop();
    };
  }

  /** Calls back with the line to show after each move, and returns how to stop. */
  onMove(show: (location: Location) => void): () => void {
    return this.moved.subscribe((location) => location && show(location));
  }

  goTo(step: number): void {
    batch(() => {
      // The move waits for the run of the new text. Meanwhile the old one follows the slider.
      if (this.outdated.value) this.wanted.value = step;
      this.move({ to: () => step });
    });
  }

  instruction(direction: Direction): void {
    this.move({ to: (_, step) => step + direction });
  }

  line(direction: Direction): void {
    this.move({ to: ({ timeline }, step) => stepOver(timeline, step, direction), outermost: true });
  }

  /** To the end of one of the specification's rounds. Where none is known, to the end of a loop's pass. */
  round(direction: Direction): void {
    const to: Move['to'] = ({ timeline, passes }, step) => {
      const [rounds, pass] = [this.rounds.value, stepToEnd(timeline, passes(), step, direction)];
      if (!this.declared) return pass;
      const instead = 'This stop is the end of a pass, which may not be a round.';
      if (!this.start.value)
        return [
          pass,
          `Rounds are followed through the first ${formatExact(stepsFromStart(timeline).end)} steps. ${instead}`,
        ];
      if (!rounds) return [pass, `These arguments do not fit the algorithm. ${instead}`];
      const ends = rounds.stops.map((stop) => stop.step);
      const end = stepToEnd(timeline, ends, step, direction);
      const astray = rounds.lost && (direction > 0 ? step : pass - 1) >= (ends.at(-1) ?? entryStep);
      if (astray) return [pass, `${describeLoss(rounds)} ${instead}`];
      const stop = rounds.stops[ends.lastIndexOf(end)];
      return stop ? [end, `${describeStop(rounds, stop)}.`] : end;
    };
    const needs: Move['needs'] = (course, step) => {
      const start = stepsFromStart(course);
      return this.declared && step < start.end ? start : undefined;
    };
    this.move({ to, needs, outermost: true });
  }

  out(): void {
    this.move({ to: ({ timeline }, step) => stepOut(timeline, step) });
  }

  /** To the next breakpoint, or else to that end of the run. */
  resume(direction: Direction): void {
    const stops = onLines(this.breakpoints.value);
    this.move({
      to: ({ timeline }, step) => runTo(timeline, step, direction, stops) ?? direction * timeline.length - 1,
    });
  }

  /** To its next execution, or else its first. */
  seek(wanted: (entry: ListingEntry) => boolean, what: string): void {
    this.move({
      to: ({ timeline }, step) =>
        runTo(timeline, step, 1, wanted) ??
        runTo(timeline, entryStep, 1, wanted) ??
        `No instruction ran at ${what}${timeline.truncated ? ' in the recorded part' : ''}.`,
    });
  }

  toLine(location: Location): void {
    this.seek(onLines([location]), `line ${location.line}`);
  }

  /** To the step that stores that byte of that pointer argument last; or to the end, if none does. */
  toLastStore(buffer: number, byte: number): void {
    this.move({
      needs: (course) => stepsAround(course, course.length - 1),
      to({ timeline }) {
        const [area, last] = [timeline.areas.filter(({ kind }) => kind === 'argument')[buffer], timeline.length - 1];
        const madeBy = byte < area?.initial.length ? memoryAt(timeline, area, byte, last).madeBy : entryStep;
        return madeBy === entryStep ? last : madeBy;
      },
    });
  }

  stop(): void {
    this.waiting = [];
    this.wanted.value = undefined;
  }

  private move(move: Move): void {
    batch(() => {
      this.waiting.push(move);
      this.wanted.value ??= entryStep;
      this.settle();
    });
  }

  /** Does all that the windows at hand allow, and asks for the next that is needed. */
  private settle(): void {
    const recorded = this.recorded.value;
    if (!recorded) return;
    const { timelines } = recorded;
    const course = recorded.stepper.timeline;
    const holding = (need: Need, known?: Stepper): Stepper | undefined => {
      const timeline = timelines.holding(need);
      return timeline && (known?.timeline === timeline ? known : inWindow(recorded.stepper, timeline));
    };
    batch(() => {
      this.start.value ??= holding(stepsFromStart(course));
      while (this.waiting.length > 0 && !this.outdated.value) {
        const need = this.waiting[0].needs?.(course, this.position.value);
        const stepper = need ? holding(need, this.start.value) : recorded.stepper;
        if (!stepper) break;
        this.carryOut(this.waiting.shift() as Move, stepper);
      }
      const here = holding(stepsAround(course, this.position.value), this.stepper.value);
      if (here) [this.stepper.value, this.step.value] = [here, this.position.value];
    });
    const missing = this.missing(recorded);
    if (missing) timelines.load(missing, (error) => (error ? this.giveUp(error) : this.settle()));
    else timelines.withdraw();
  }

  private missing({ timelines, stepper: { timeline: course } }: Recorded): Need | undefined {
    const rounds = this.declared && this.showsRounds.value ? stepsFromStart(course) : undefined;
    const here = stepsAround(course, this.position.value);
    const needs = this.outdated.value ? [here] : [this.waiting[0]?.needs?.(course, this.position.value), here, rounds];
    return needs.find((need) => need && !timelines.holding(need));
  }

  /** Goes back to the step that is shown, so that its values are never taken for another's. */
  private giveUp({ message }: Error): void {
    const [stepper, step, position] = [this.stepper.value, this.step.value, this.position.value];
    const what = stepper && step === position ? 'More of the run' : `Step ${formatExact(position + 1)}`;
    this.remark.value = `${what} could not be recorded. ${message}`;
    this.waiting = [];
    if (stepper && step !== position) this.carryOut({ to: () => [step, this.remark.value] }, stepper);
  }

  private carryOut(move: Move, stepper: Stepper): void {
    const moved = move.to(stepper, this.position.value);
    const [to, remark] =
      typeof moved === 'string' ? [undefined, moved] : typeof moved === 'number' ? [moved, ''] : moved;
    batch(() => {
      this.remark.value = remark;
      if (to === undefined) return;
      const step = clampStep(stepper.timeline, to);
      const source = entryAt(stepper.timeline, Math.max(step, 0))?.source ?? [];
      // Staying in the file of the call spares the reader a change of tab at every macro from an include.
      const shown = move.outermost ? source[0] : source.findLast(({ file }) => file === source[0].file);
      this.wanted.value = step;
      this.moved.value = shown && { ...shown };
    });
  }
}
