import { limits } from '../limits.ts';
import type { Route } from '../schema.ts';

const fallingThrough = (entries: number): Int32Array => Int32Array.from({ length: entries }, (_, entry) => entry + 1);

/** Notes the instructions of a run, as indexes in its listing. A loop takes two turns, however often it goes round. */
export class RouteWriter {
  readonly route: Route = { after: [], to: [] };
  steps = 0;
  /** By entry: 1 if it has run. */
  readonly executed: Uint8Array;
  /** By entry: the one that followed it last. The last is for the first step. */
  private readonly followers: Int32Array;
  private previous: number;
  private lastTurn = 0;

  constructor(entries: number) {
    this.followers = fallingThrough(entries + 1);
    this.executed = new Uint8Array(entries);
    this.previous = entries;
  }

  /** False if the route is full. */
  add(entry: number): boolean {
    if (this.followers[this.previous] !== entry) {
      if (this.route.to.length === limits.routeTurns) return false;
      this.route.after.push(this.steps - this.lastTurn);
      this.route.to.push(entry);
      this.followers[this.previous] = entry;
      this.lastTurn = this.steps;
    }
    this.executed[entry] = 1;
    this.previous = entry;
    this.steps++;
    return true;
  }
}

/** By step: its instruction, in a listing of so many entries. */
export function followRoute({ after, to }: Route, steps: number, entries: number): Int32Array {
  const [path, followers] = [new Int32Array(steps), fallingThrough(entries + 1)];
  for (let step = 0, entry = entries, turn = 0, turnsAt = after[0]; step < steps; step++) {
    if (step === turnsAt) {
      followers[entry] = to[turn];
      turnsAt += after[++turn] ?? steps;
    }
    entry = followers[entry];
    path[step] = entry;
  }
  return path;
}
