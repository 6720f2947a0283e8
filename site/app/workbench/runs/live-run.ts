import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Program, programKey } from '../../../program.ts';
import { pause } from '../../api/index.ts';
import { type Execute, type Run, sameCall } from './run.ts';

/**
 * Milliseconds of quiet before asking. In a row of keys the wait is longer than most gaps between them, so that a
 * line is run once, and not at each letter.
 */
const quiet = { oneEdit: 150, rowOfKeys: 300 };
/** Keys that are closer than this are in a row. */
const rowGapMs = 1000;

/** Keeps a run up with a changing program. A reply to an older program is never shown. */
export class LiveRun {
  /** The newest reply, which may be a failure. */
  readonly latest = signal<Run | undefined>(undefined);
  /** The last successful run of other code than `latest`'s, on the same call. */
  readonly previous = signal<Run | undefined>(undefined);
  readonly activity = signal<'running' | 'recording' | 'queued' | undefined>(undefined);
  /** Why there is no run of the present program. */
  readonly problem = signal<string | undefined>(undefined);
  /** `latest`, if it is of the present program. */
  readonly current: ReadonlySignal<Run | undefined>;

  private controller = new AbortController();
  private editedAt = -Infinity;
  private readonly stop: () => void;

  /** The run is recorded while there is a `step`. `known` is used in place of running its program again. */
  constructor(
    readonly program: ReadonlySignal<Program>,
    private readonly step: ReadonlySignal<number | undefined>,
    private readonly execute: Execute,
    private readonly known?: Run,
  ) {
    const key = computed(() => programKey(program.value));
    this.current = computed(() => {
      const run = this.latest.value;
      return run && programKey(run.program) === key.value ? run : undefined;
    });
    const stepping = computed(() => step.value !== undefined);
    let lastKey = key.value;
    this.stop = effect(() => {
      const [typing, record] = [key.value !== lastKey, stepping.value];
      lastKey = key.value;
      untracked(() => this.update(record, typing, false));
    });
  }

  /** Runs now, even if the answer is known. */
  rerun(): void {
    this.update(this.step.value !== undefined, false, true);
  }

  dispose(): void {
    this.stop();
    this.controller.abort();
  }

  private async update(record: boolean, typing: boolean, force: boolean): Promise<void> {
    this.controller.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const program = this.program.value;
    const inRow = performance.now() - this.editedAt < rowGapMs;
    if (typing) this.editedAt = performance.now();
    const ask = async () => {
      this.activity.value = record ? 'recording' : 'running';
      if (typing) await pause(inRow ? quiet.rowOfKeys : quiet.oneEdit, signal);
      const onBusy = () => {
        this.activity.value = 'queued';
      };
      const last = (this.current.value?.result.instructions ?? Infinity) - 1;
      const run = await this.execute(program, this.step.value && Math.min(this.step.value, last), { signal, onBusy });
      signal.throwIfAborted();
      this.accept(run);
    };
    try {
      this.problem.value = undefined;
      if (this.known && programKey(this.known.program) === programKey(program)) this.accept(this.known);
      const run = this.current.value;
      const lacksSteps = run && !run.timelines && run.result.instructions > 0;
      if (force || !run || (record && lacksSteps)) await ask();
    } catch (error) {
      if (!signal.aborted) this.problem.value = (error as Error).message;
    }
    if (!signal.aborted) this.activity.value = undefined;
  }

  private accept(run: Run): void {
    const [latest, current] = [this.latest.value, this.current.value];
    batch(() => {
      if (latest?.result.ok && !current) this.previous.value = latest;
      if (this.previous.value && !sameCall(this.previous.value.program, run.program)) this.previous.value = undefined;
      this.latest.value = { ...run, timelines: run.timelines ?? current?.timelines };
    });
  }
}
