/** The events of a window of steps, after the last one before it for each key. */
export class WindowEvents<Event extends { step: number }> {
  readonly #earlier = new Map<number | string, Event>();
  readonly #inside: Event[] = [];
  readonly #first: number;

  constructor(first: number) {
    this.#first = first;
  }

  /** An event with no key leaves nothing behind. */
  add(event: Event, key?: number | string): void {
    if (event.step >= this.#first) this.#inside.push(event);
    else if (key !== undefined) {
      // A map keeps the order in which its keys were added.
      this.#earlier.delete(key);
      this.#earlier.set(key, event);
    }
  }

  columns<Name extends keyof Event>(...names: Name[]): { [N in Name]: Event[N][] } {
    const events = [...this.#earlier.values()].concat(this.#inside);
    return Object.fromEntries(names.map((name) => [name, events.map((event) => event[name])])) as never;
  }
}
