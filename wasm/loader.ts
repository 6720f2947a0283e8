import { checkInput, type KernelInput, outputBytes, packMessages, unpackOutputs } from '../native/calls.ts';
import { kinds, outputLength } from '../native/kinds.ts';
import type { Kernel } from '../native/manifest.ts';
import { UsageError } from '../runners/pure/index.ts';
import type { WasmApi } from './api.ts';
import { fetchBuiltFile, modulePath, relaxedPath } from './files.ts';

type WasmFunction = (...args: number[]) => number;

const pageBytes = 65536;
/** Input and output together. Addresses stay below 2^31, where JavaScript and wasm agree on their sign. */
const maximumBytes = 2 ** 31 - 2 ** 24;
const lineUp = (address: number) => Math.ceil(address / 64) * 64;

/**
 * One instance of a kernel's module. Its memory holds the stack, the data, and then key, nonce, input and output.
 * The key is cleared after each call; `wipe` also clears messages and whatever the kernel left on its stack
 * and in its data.
 */
export class WasmKernel implements WasmApi {
  readonly kernel: Kernel;
  readonly #exports: WebAssembly.Exports;
  readonly #memory: WebAssembly.Memory;
  readonly #entry: WasmFunction;
  readonly #keyAt: number;
  readonly #nonceAt: number;
  readonly #inputAt: number;
  readonly #dataAt: number;
  readonly #freshData: Uint8Array;
  #outputAt = 0;
  // Making a view costs a quarter of a 64-byte call, so the views are kept for as long as the lengths repeat.
  #key = new Uint8Array();
  #keyWords = new Int32Array();
  #nonce = new Uint8Array();
  #input = new Uint8Array();
  #output = new Uint8Array();

  constructor(kernel: Kernel, { exports }: WebAssembly.Instance) {
    this.kernel = kernel;
    this.#exports = exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#entry = this.#function(kernel.entry);
    this.#keyAt = lineUp((exports.__heap_base as WebAssembly.Global).value);
    this.#nonceAt = lineUp(this.#keyAt + (kernel.algorithm.keyBytes ?? 0));
    this.#inputAt = lineUp(this.#nonceAt + (kernel.algorithm.nonceBytes ?? 0));
    this.#dataAt = (exports.__global_base as WebAssembly.Global).value;
    this.#freshData = new Uint8Array(this.#memory.buffer.slice(this.#dataAt, this.#keyAt));
    this.#layOut(0, 0);
  }

  run(input: KernelInput): Uint8Array[] {
    const { kernel } = this;
    checkInput(kernel, input);
    const { length } = input.messages[0];
    this.#reserve(kernel.lanes * length, outputBytes(kernel, length));
    this.#input.set(packMessages(kernel, input.messages));
    this.#call(length, input.key, input.nonce);
    return unpackOutputs(kernel, this.#output);
  }

  encrypt(message: Uint8Array, key: Uint8Array, nonce?: Uint8Array, output?: Uint8Array): Uint8Array {
    const { length } = message;
    const { lanes, algorithm, messageBytes = length } = this.kernel;
    if (
      lanes !== 1 ||
      length !== messageBytes ||
      key.length !== algorithm.keyBytes ||
      nonce?.length !== algorithm.nonceBytes
    ) {
      checkInput(this.kernel, { messages: [message], key, nonce });
    }
    this.#reserve(length, outputLength(algorithm, length));
    this.#input.set(message);
    this.#call(length, key, nonce);
    return this.#result(output);
  }

  authenticate(message: Uint8Array, key: Uint8Array, output?: Uint8Array): Uint8Array {
    return this.encrypt(message, key, undefined, output);
  }

  hash(message: Uint8Array, output?: Uint8Array): Uint8Array {
    const { length } = message;
    const { lanes, algorithm, messageBytes = length } = this.kernel;
    if (lanes !== 1 || length !== messageBytes || algorithm.keyBytes) {
      checkInput(this.kernel, { messages: [message] });
    }
    this.#reserve(length, algorithm.digestBytes ?? 0);
    this.#input.set(message);
    this.#entry(this.#outputAt, this.#inputAt, length);
    return this.#result(output);
  }

  hashMany(messages: Uint8Array, length: number, output?: Uint8Array): Uint8Array {
    const { id, lanes, algorithm, messageBytes = length, interleaveBytes } = this.kernel;
    const count = messages.length / length;
    if (kinds[algorithm.kind].method !== 'hash' || !algorithm.digestBytes) throw new UsageError(`${id} is not a hash.`);
    if (interleaveBytes) throw new UsageError(`${id} takes interleaved words, so it cannot hash a batch.`);
    if (length !== messageBytes) throw new UsageError(`${id} takes only messages of ${messageBytes} bytes.`);
    if (!Number.isInteger(length) || length < 1 || !Number.isInteger(count)) {
      throw new UsageError(`${messages.length} bytes are not a whole number of ${length}-byte messages.`);
    }
    // The last call's spare lanes hash whatever lies there, and their digests are dropped.
    const calls = Math.ceil(count / lanes);
    const spare = (calls * lanes - count) * Math.max(length, algorithm.digestBytes);
    if (spare > 0) this.#layOut(messages.length, count * algorithm.digestBytes, spare);
    else this.#reserve(messages.length, count * algorithm.digestBytes);
    this.#input.set(messages);
    if (calls === 1) this.#entry(this.#outputAt, this.#inputAt, length);
    else this.#function('hash_batch')(this.#outputAt, this.#inputAt, length, calls);
    return this.#result(output);
  }

  /** Calls any function of the module that is not static. Arrays are passed by pointer, and updated in place. */
  call(name: string, ...args: (number | Uint8Array)[]): number {
    const target = this.#function(name);
    let end = 0;
    const offsets = args.map((arg) => {
      const offset = end;
      if (typeof arg !== 'number') end = lineUp(end + arg.length);
      return offset;
    });
    this.#reserve(end, 0);
    const value = target(
      ...args.map((arg, at) => {
        if (typeof arg === 'number') return arg;
        this.#input.set(arg, offsets[at]);
        return this.#inputAt + offsets[at];
      }),
    );
    args.forEach((arg, at) => {
      if (typeof arg !== 'number') arg.set(this.#input.subarray(offsets[at], offsets[at] + arg.length));
    });
    return value;
  }

  wipe(): void {
    new Uint8Array(this.#memory.buffer).fill(0).set(this.#freshData, this.#dataAt);
  }

  #function(name: string): WasmFunction {
    const found = this.#exports[name];
    if (typeof found !== 'function') throw new UsageError(`${this.kernel.id} has no function "${name}".`);
    return found as WasmFunction;
  }

  #call(length: number, key?: Uint8Array, nonce?: Uint8Array): void {
    if (key) this.#key.set(key);
    if (nonce) this.#nonce.set(nonce);
    this.#entry(this.#outputAt, this.#inputAt, length, this.#keyAt, this.#nonceAt);
    const words = this.#keyWords;
    for (let at = 0; at < words.length; at++) words[at] = 0;
  }

  #result(output?: Uint8Array): Uint8Array {
    if (!output) return this.#output.slice();
    if (output.length !== this.#output.length) {
      throw new UsageError(`The output needs ${this.#output.length} bytes; it has ${output.length}.`);
    }
    output.set(this.#output);
    return output;
  }

  #reserve(inputBytes: number, outputBytes: number): void {
    if (inputBytes !== this.#input.length || outputBytes !== this.#output.length) this.#layOut(inputBytes, outputBytes);
  }

  /** `spare` bytes follow each of the two buffers. Growing the memory detaches the old views. */
  #layOut(inputBytes: number, outputBytes: number, spare = 0): void {
    if (inputBytes + outputBytes + 2 * spare > maximumBytes) {
      throw new UsageError(`Input and output together may have at most ${maximumBytes} bytes.`);
    }
    const outputAt = lineUp(this.#inputAt + inputBytes + spare);
    const missing = lineUp(outputAt + outputBytes + spare) - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / pageBytes));
    const { buffer } = this.#memory;
    const { keyBytes = 0, nonceBytes = 0 } = this.kernel.algorithm;
    this.#outputAt = outputAt;
    this.#key = new Uint8Array(buffer, this.#keyAt, keyBytes);
    this.#keyWords = new Int32Array(buffer, this.#keyAt, Math.ceil(keyBytes / 4));
    this.#nonce = new Uint8Array(buffer, this.#nonceAt, nonceBytes);
    this.#input = new Uint8Array(buffer, this.#inputAt, inputBytes);
    this.#output = new Uint8Array(buffer, outputAt, outputBytes);
  }
}

/** From the bytes of the kernel's module, in a page, a worker or Node. */
export async function loadKernel(kernel: Kernel, module: BufferSource): Promise<WasmKernel> {
  return new WasmKernel(kernel, (await WebAssembly.instantiate(module)).instance);
}

/** The kernel's relaxed module if it has one and this engine accepts it, or else its plain one. */
export async function fastestModule<Bytes extends BufferSource>(
  kernel: Kernel,
  read: (path: string) => Promise<Bytes>,
): Promise<Bytes> {
  const relaxed = kernel.relaxedSwizzles && (await read(relaxedPath(kernel)));
  return relaxed && WebAssembly.validate(relaxed) ? relaxed : read(modulePath(kernel));
}

export async function loadFastest(kernel: Kernel, read: (path: string) => Promise<BufferSource>): Promise<WasmKernel> {
  return loadKernel(kernel, await fastestModule(kernel, read));
}

/** From a site that has the modules under `root`. */
export function fetchWasmKernel(kernel: Kernel, root: string | URL): Promise<WasmKernel> {
  return loadFastest(kernel, async (path) => (await fetchBuiltFile(path, root)).arrayBuffer());
}
