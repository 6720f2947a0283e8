import { signal } from '@preact/signals';
import { limits, type StepWindow } from '../../../../runners/pure/index.ts';
import { type PostOptions, pause } from '../../api/index.ts';
import type { Course, Timeline } from '../timeline/index.ts';
import { marginFor, windowAround } from './window-requests.ts';

/** Steps whose values are needed, from `first` up to `end`, and what to ask for if no timeline has them. */
export interface Need {
  first: number;
  end: number;
  window: StepWindow;
}

/** The views show steps on both sides of the present one. */
const shownAround = 16;
const keptWindows = 32;
/** A slider that is being dragged passes through windows that nobody will look at. */
const quietMs = 120;

export function stepsAround({ length }: Course, step: number): Need {
  const [first, end] = [Math.max(step - shownAround, 0), Math.min(step + 1 + shownAround, length)];
  return { first, end, window: windowAround(step, marginFor(length)) };
}

/** As much of a run's start as one recording holds. */
export function stepsFromStart({ length, truncated }: Course): Need {
  const end = Math.min(length, truncated ? limits.stoppedSteps : limits.recordedSteps);
  return { first: 0, end, window: { first: 0, steps: end } };
}

const covers = (first: number, end: number, need: Need): boolean => first <= need.first && need.end <= end;

/** The windows of one run that are here, and the way to get more. A recording that is whole needs none. */
export class Timelines {
  /** While a window is on its way. */
  readonly activity = signal<'recording' | 'queued' | undefined>(undefined);
  private readonly loaded: Timeline[];
  private pending?: { window: StepWindow; controller: AbortController };

  constructor(
    readonly initial: Timeline,
    private readonly fetch?: (window: StepWindow, options: PostOptions) => Promise<Timeline | undefined>,
  ) {
    this.loaded = [initial];
  }

  holding(need: Need): Timeline | undefined {
    return this.loaded.find(({ first, end }) => covers(first, end, need));
  }

  /** Withdraws the window that is on its way, unless that one will do. Only a load that it starts and keeps calls back. */
  load(need: Need, done: (error?: Error) => void): void {
    const { pending } = this;
    if (pending && covers(pending.window.first, pending.window.first + pending.window.steps, need)) return;
    this.withdraw();
    const controller = new AbortController();
    const { signal } = controller;
    this.activity.value = 'recording';
    this.pending = { window: need.window, controller };
    const end = (error?: Error): void => {
      if (signal.aborted) return;
      this.pending = this.activity.value = undefined;
      done(error);
    };
    this.add(need, pending ? quietMs : 0, signal).then(() => end(), end);
  }

  withdraw(): void {
    this.pending?.controller.abort();
    this.pending = this.activity.value = undefined;
  }

  private async add(need: Need, delay: number, signal: AbortSignal): Promise<void> {
    if (delay) await pause(delay, signal);
    const onBusy = () => {
      this.activity.value = 'queued';
    };
    const timeline = await this.fetch?.(need.window, { signal, onBusy });
    if (!timeline || !covers(timeline.first, timeline.end, need)) throw new Error('The recording lacks those steps.');
    const oldest = this.loaded.findIndex(({ first }) => first > 0);
    if (this.loaded.length >= keptWindows) this.loaded.splice(oldest, 1);
    this.loaded.push(timeline);
  }
}
