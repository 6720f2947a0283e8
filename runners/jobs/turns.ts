import { LRUCache } from 'lru-cache';

const tickMs = 50;
/** What an owner has used counts half as much after this long. */
const halfLifeMs = 10_000;
/** Until it has used this much, a withdrawn job is cheaper to finish than to end. */
const worthEndingMs = 100;
/** A job that has used this much is slow. Slow jobs give up all but half of the places when others wait. */
const slowMs = 500;

export interface Claim {
  owner: string;
  /** What it counts as while it waits. */
  size: number;
  signal?: AbortSignal;
}

interface Turn extends Claim {
  usedMs: number;
  /** It was ended to make room, and is now done again. That happens only once. */
  repeated: boolean;
  stop: AbortController;
  start(): void;
}

export interface Room {
  /** How many jobs may run at once. */
  places: number;
  /** How many processors they share. */
  processors: number;
}

const isSlow = ({ usedMs, repeated }: Turn): boolean => repeated || usedMs >= slowMs;

/**
 * Shares out one lane's processor time: the next place goes to the owner who has lately used least. Running jobs are
 * taken to share the processors equally, which is what the kernel does with them.
 */
export class Turns {
  private readonly room: () => Room;
  private readonly waiting = new Set<Turn>();
  private readonly running = new Set<Turn>();
  private readonly usage = new LRUCache<string, { ms: number; at: number }>({ max: 10_000 });
  private chargedAt = 0;
  private ticker?: NodeJS.Timeout;

  constructor(room: () => Room) {
    this.room = room;
  }

  get load(): { running: number; waiting: number } {
    return { running: this.running.size, waiting: this.waitingOf() };
  }

  /** The size of what waits, in all or for one owner. */
  waitingOf(owner?: string): number {
    let sum = 0;
    for (const turn of this.waiting) if (owner === undefined || turn.owner === owner) sum += turn.size;
    return sum;
  }

  /** Calls `work` in its turn. If `stop` aborts, it should soon give undefined, and is then called again if still wanted. */
  async take<Result>(claim: Claim, work: (stop: AbortSignal) => Promise<Result | undefined>): Promise<Result> {
    for (let repeated = false; ; repeated = true) {
      const turn = await this.wait(claim, repeated);
      try {
        const result = await work(turn.stop.signal);
        if (result !== undefined) return result;
      } finally {
        this.charge();
        this.running.delete(turn);
        this.deal();
      }
    }
  }

  private wait(claim: Claim, repeated: boolean): Promise<Turn> {
    const { signal } = claim;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const turn: Turn = { ...claim, usedMs: 0, repeated, stop: new AbortController(), start: () => resolve(turn) };
      signal?.addEventListener('abort', () => this.waiting.delete(turn) && reject(signal.reason));
      this.waiting.add(turn);
      this.deal();
    });
  }

  private usedBy(owner: string): number {
    const { ms, at } = this.usage.get(owner) ?? { ms: 0, at: 0 };
    return ms * 2 ** ((at - this.chargedAt) / halfLifeMs);
  }

  private charge(): void {
    const now = performance.now();
    const ms = (now - this.chargedAt) * Math.min(1, this.room().processors / this.running.size);
    this.chargedAt = now;
    for (const turn of this.running) {
      turn.usedMs += ms;
      this.usage.set(turn.owner, { ms: this.usedBy(turn.owner) + ms, at: now });
    }
  }

  /** Of the waiting jobs that may start, the oldest of the owner who runs fewest and has used least. */
  private next(slowPlaces: number): Turn | undefined {
    const running = [...this.running];
    const roomForSlow = running.filter(isSlow).length < slowPlaces;
    let best: { turn: Turn; ms: number } | undefined;
    for (const turn of this.waiting) {
      if (turn.repeated && !roomForSlow) continue;
      const ms = this.usedBy(turn.owner) + worthEndingMs * running.filter(({ owner }) => owner === turn.owner).length;
      if (!best || ms < best.ms) best = { turn, ms };
    }
    return best?.turn;
  }

  private deal(): void {
    this.charge();
    const { places, processors } = this.room();
    const slowPlaces = Math.min(places, processors);
    for (const turn of this.running) if (turn.signal?.aborted && turn.usedMs >= worthEndingMs) turn.stop.abort();
    for (let turn = this.next(slowPlaces); turn; turn = this.next(slowPlaces)) {
      if (this.running.size >= places) {
        this.makeRoom(slowPlaces);
        break;
      }
      this.waiting.delete(turn);
      this.running.add(turn);
      turn.start();
    }
    clearTimeout(this.ticker);
    if (this.running.size > 0) this.ticker = setTimeout(() => this.deal(), tickMs).unref();
  }

  /** Ends the slow jobs that are too many. The newest lose least by it. */
  private makeRoom(slowPlaces: number): void {
    const slow = [...this.running].filter((turn) => isSlow(turn) && !turn.stop.signal.aborted);
    const newestFirst = slow.filter(({ repeated }) => !repeated).reverse();
    for (const turn of newestFirst.slice(0, Math.max(slow.length - slowPlaces, 0))) turn.stop.abort();
  }
}
