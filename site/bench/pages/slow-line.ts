import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Lighthouse's "slow 4G". */
const slow4g = { downBits: 1_600_000, upBits: 750_000, roundTripMs: 150 };
const packetBytes = 1460;
const oneWayMs = slow4g.roundTripMs / 2;

/** One direction of the line. Connections take turns, a packet each. A null ends a connection. */
class Direction {
  /** Since it was made. */
  bytes = 0;
  readonly #waiting = new Map<Socket, (Buffer | null)[]>();
  readonly #msPerByte: number;
  /** When the packets that have been taken so far have all left. */
  #freeAt = 0;
  #timer?: NodeJS.Timeout;

  constructor(bitsPerSecond: number) {
    this.#msPerByte = 8000 / bitsPerSecond;
  }

  send(to: Socket, data: Buffer | null): void {
    const packets = this.#waiting.get(to) ?? [];
    if (!data) packets.push(null);
    else for (let at = 0; at < data.length; at += packetBytes) packets.push(data.subarray(at, at + packetBytes));
    this.#waiting.set(to, packets);
    if (this.#timer) return;
    this.#freeAt = Math.max(this.#freeAt, performance.now());
    this.#transmit();
  }

  #transmit(): void {
    this.#timer = undefined;
    for (const [to, packets] of this.#waiting) {
      const now = performance.now();
      if (this.#freeAt > now) {
        this.#timer = setTimeout(() => this.#transmit(), this.#freeAt - now);
        return;
      }
      this.#waiting.delete(to);
      if (to.destroyed) continue;
      const packet = packets.shift();
      if (packets.length > 0) this.#waiting.set(to, packets);
      this.bytes += packet?.length ?? 0;
      this.#freeAt += (packet?.length ?? 0) * this.#msPerByte;
      this.#deliver(to, packet, this.#freeAt + oneWayMs);
    }
  }

  /** Timers of different lengths may fire out of order, so each takes the oldest packet. */
  readonly #underWay: (() => void)[] = [];
  #deliver(to: Socket, packet: Buffer | null | undefined, at: number): void {
    this.#underWay.push(() => (packet ? to.write(packet) : to.end()));
    setTimeout(() => this.#underWay.shift()?.(), at - performance.now());
  }
}

export interface SlowLine {
  url: string;
  bytesDown(): number;
  close(): void;
}

/** The server compresses nothing for its own machine. With `CPB_PROXY` set, it believes that requests are from here. */
export const farAddress = '192.0.2.1';

const fromAfar = (request: Buffer): Buffer =>
  Buffer.from(request.toString('latin1').replace(' HTTP/1.1\r\n', `$&x-forwarded-for: ${farAddress}\r\n`), 'latin1');

/**
 * A slow connection to a local server. Unlike Chromium's own throttling, it charges a round trip for each new
 * connection, and workers and the service worker share it with the page.
 */
export async function openSlowLine(server: string): Promise<SlowLine> {
  const [down, up] = [new Direction(slow4g.downBits), new Direction(slow4g.upBits)];
  const sockets: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const { hostname, port } = new URL(server);
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    sockets.push(browser, upstream);
    for (const socket of [browser, upstream]) socket.on('error', () => socket.destroy());
    setTimeout(() => browser.on('data', (data: Buffer) => up.send(upstream, fromAfar(data))), slow4g.roundTripMs);
    upstream.on('data', (data: Buffer) => down.send(browser, data));
    upstream.on('end', () => down.send(browser, null));
    browser.on('close', () => upstream.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    bytesDown: () => down.bytes,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
