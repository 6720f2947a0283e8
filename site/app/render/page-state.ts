import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Literature } from './literature.ts';
import type { Outline } from './outline.ts';

export type Course = Outline & Literature;

/** What components have counted and collected so far on the page being rendered. */
interface PageState {
  course: Course;
  citations: string[];
  islands: Set<string>;
  counters: Map<string, number>;
}

let current: PageState;

export function pageState(): PageState {
  return current;
}

/** Counts from 1 on each page. */
export function nextNumber(counter: string): number {
  const number = (current.counters.get(counter) ?? 0) + 1;
  current.counters.set(counter, number);
  return number;
}

/** Not a promise itself, which Preact would take for its own kind of suspense. */
class Pending {
  constructor(readonly done: Promise<unknown>) {}
}

const started = new Map<string, Promise<unknown>>();
const settled = new Map<string, { value: unknown } | { error: unknown }>();

/** Does slow work once, however many pages want it. Call it ahead, and they will not have to wait. */
export function once<T>(key: string, work: () => Promise<T>): Promise<T> {
  if (!started.has(key)) {
    const result = work();
    result.then(
      (value) => settled.set(key, { value }),
      (error) => settled.set(key, { error }),
    );
    started.set(key, result);
  }
  return started.get(key) as Promise<T>;
}

/** The result of slow work, during rendering. If it is not there yet, the page is rendered again when it is. */
export function awaited<T>(key: string, work: () => Promise<T>): T {
  const outcome = settled.get(key);
  if (outcome && 'value' in outcome) return outcome.value as T;
  throw outcome?.error ?? new Pending(Promise.allSettled([once(key, work)]));
}

/** Each attempt starts afresh and runs without a pause, so numbers follow the text and pages can take turns. */
export async function renderWithState(course: Course, content: () => VNode): Promise<PageState & { html: string }> {
  for (;;) {
    current = { course, citations: [], islands: new Set(), counters: new Map() };
    try {
      return { html: renderToString(content()), ...current };
    } catch (thrown) {
      if (!(thrown instanceof Pending)) throw thrown;
      await thrown.done;
    }
  }
}
