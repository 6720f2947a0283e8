import { SecretMemory } from '../checks/secret-memory.ts';
import type { Recording } from '../schema.ts';

interface StandingStore {
  step: number;
  address: number;
  bytes: number;
  secret: boolean;
}

/** Follows the steps before a window, to say which of them made each byte that the window starts with. */
export class EarlierStores {
  /** By byte: twice the count of steps through its last store, plus 1 if that was secret. */
  private readonly stores = new SecretMemory();

  add(step: number, address: number, bytes: number, secret: boolean): void {
    this.stores.set(address, bytes, 2 * (step + 1) + Number(secret));
  }

  /** The parts of those stores that lie in the areas and that no later one has replaced, in order of time. */
  standing(areas: Recording['memory']): StandingStore[] {
    const found: StandingStore[] = [];
    for (const { address: start, initial } of areas) {
      for (let address = start, before = 0; address < start + initial.length / 2; address++) {
        const store = this.stores.get(address, 1);
        if (store && store === before) found[found.length - 1].bytes++;
        else if (store) found.push({ step: (store >> 1) - 1, address, bytes: 1, secret: (store & 1) === 1 });
        before = store;
      }
    }
    return found.sort((a, b) => a.step - b.step);
  }
}

/** `accesses`, after the standing stores as accesses of their own steps. `hexAt` reads memory as the window starts. */
export function withStanding(
  standing: StandingStore[],
  hexAt: (address: number, bytes: number) => string,
  accesses: Recording['accesses'],
): Recording['accesses'] {
  return {
    step: standing.map(({ step }) => step).concat(accesses.step),
    address: standing.map(({ address }) => address).concat(accesses.address),
    bytes: standing.map(({ bytes }) => bytes).concat(accesses.bytes),
    stored: standing.map(({ address, bytes }) => hexAt(address, bytes)).concat(accesses.stored),
    secret: standing.map(({ secret }) => Number(secret)).concat(accesses.secret),
  };
}
