/** What a program gets from `import kernel from 'cycles-per-byte/wasm/ALGORITHM/VARIANT'`. This file imports nothing. */
export interface WasmApi {
  /** Any kernel: one output for each message. */
  run(input: { messages: Uint8Array[]; key?: Uint8Array; nonce?: Uint8Array }): Uint8Array[];
  /** A cipher of one lane; an AEAD appends its tag. Passing `output` saves an allocation; it may be the message itself. */
  encrypt(message: Uint8Array, key: Uint8Array, nonce?: Uint8Array, output?: Uint8Array): Uint8Array;
  /** A MAC: the tag. */
  authenticate(message: Uint8Array, key: Uint8Array, output?: Uint8Array): Uint8Array;
  /** A hash of one lane. */
  hash(message: Uint8Array, output?: Uint8Array): Uint8Array;
  /** Any hash: any number of messages of `length` bytes, back to back, give their digests likewise. */
  hashMany(messages: Uint8Array, length: number, output?: Uint8Array): Uint8Array;
  /** Clears the stack, every buffer, and what calls left in static variables. */
  wipe(): void;
}
