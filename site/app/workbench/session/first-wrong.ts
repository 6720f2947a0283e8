import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { FirstWrong } from '../../../../runners/pure/index.ts';
import { type Program, programKey } from '../../../program.ts';
import { firstWrongAgainst } from '../runs/index.ts';
import { agrees } from './answers.ts';
import type { Session } from './session.ts';

export interface Finding extends FirstWrong {
  against: 'your last right version' | 'the original kernel' | 'the reference';
}

/** Finds where a wrong program first goes wrong, and takes the reader there. An edit ends it. */
export class FirstWrongSearch {
  readonly running = signal(false);
  /** Only while the code and the input are those that it is about. */
  readonly found: ReadonlySignal<Finding | undefined>;
  readonly dispose: () => void;

  private readonly last = signal<{ key: string; finding: Finding } | undefined>(undefined);
  private controller = new AbortController();

  constructor(private readonly session: Session) {
    const key = computed(() => programKey(session.program.value));
    this.found = computed(() => (this.last.value?.key === key.value ? this.last.value.finding : undefined));
    this.dispose = effect(() => {
      void key.value;
      return () => {
        this.controller.abort();
        this.running.value = false;
      };
    });
  }

  async start(): Promise<void> {
    if (this.found.value) return this.show(this.found.value);
    if (this.running.value) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.running.value = true;
    const outcome = await this.search(signal).catch((error: Error) => error);
    if (signal.aborted) return;
    this.running.value = false;
    if (outcome && !(outcome instanceof Error)) return this.show(outcome);
    const why = outcome?.message ?? 'The run could not be followed. Try a smaller input.';
    this.session.notice.value = { tone: 'gold', text: `The first wrong value was not found. ${why}` };
  }

  /** Its input replaces the present one, since its step is counted in that run. */
  show(finding: Finding): void {
    const { session } = this;
    batch(() => {
      session.showInput(finding.args, finding.step);
      this.last.value = { key: programKey(session.program.value), finding };
    });
  }

  private async search(signal: AbortSignal): Promise<Finding | undefined> {
    const { origin, history, program, expected } = this.session;
    const [wrong, answer] = [program.value, expected.value];
    const onThisInput = (version: Program): Program => ({ ...version, args: wrong.args, count: undefined });
    const last = history.lastRight(wrong.entry);
    const isOriginal =
      !!origin.kernel && !!last && programKey(onThisInput(last)) === programKey(onThisInput(origin.program));
    if (last && answer && !isOriginal && last.core === wrong.core) {
      // It was right on some input, which need not be this one.
      const { result } = await origin.execute(onThisInput(last), undefined, { signal });
      const found = result.ok && agrees(result, answer) && (await firstWrongAgainst(wrong, last, { signal }));
      if (found) return { ...found, against: 'your last right version' };
    }
    if (origin.examiner) {
      const { firstWrong } = await origin.examiner.preview({
        entry: wrong.entry,
        args: wrong.args,
        files: wrong.files,
      });
      return firstWrong && { ...firstWrong, against: 'the reference' };
    }
    const found = await firstWrongAgainst(wrong, origin.program, { signal });
    return found && { ...found, against: 'the original kernel' };
  }
}
