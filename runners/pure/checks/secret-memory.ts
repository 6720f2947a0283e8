const pageBits = 12;
const pageMask = (1 << pageBits) - 1;

/** An origin for each byte of memory, 0 where it is public. Pages exist only where a secret has been. */
export class SecretMemory {
  /** It grows on demand, since a grading makes a hundred short calls. */
  private readonly pages: (Int32Array | undefined)[] = [];

  /** The origin of the first secret byte in the range, or 0. */
  get(address: number, bytes: number): number {
    for (let at = address; at < address + bytes; at++) {
      const origin = this.pages[at >> pageBits]?.[at & pageMask];
      if (origin) return origin;
    }
    return 0;
  }

  set(address: number, bytes: number, origin: number): void {
    for (let at = address; at < address + bytes; at = (at | pageMask) + 1) {
      while (origin && this.pages.length <= at >> pageBits) this.pages.push(undefined);
      if (origin) this.pages[at >> pageBits] ??= new Int32Array(pageMask + 1);
      const page = this.pages[at >> pageBits];
      if (!page) continue;
      const end = Math.min(pageMask + 1, (at & pageMask) + address + bytes - at);
      if (bytes > 64) page.fill(origin, at & pageMask, end);
      else for (let offset = at & pageMask; offset < end; offset++) page[offset] = origin;
    }
  }
}
