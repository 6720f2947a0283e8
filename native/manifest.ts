import { type Static, Type } from '@sinclair/typebox';
import { OneOf, optimisationLevels } from '../runners/pure/index.ts';
import { type KindName, kinds } from './kinds.ts';

/** `native/<algorithm>/algorithm.json`. */
export const Algorithm = Type.Object(
  {
    title: Type.String(),
    kind: OneOf(Object.keys(kinds) as KindName[]),
    blockBytes: Type.Integer(),
    keyBytes: Type.Optional(Type.Integer()),
    nonceBytes: Type.Optional(Type.Integer()),
    /** Of a digest or a tag. */
    digestBytes: Type.Optional(Type.Integer()),
    /** Cycles per byte is the slope from this length to twice it; 1,536 unless given. */
    slopeBytes: Type.Optional(Type.Integer()),
    /** One published answer, in hex, which anchors the reference when the full vectors are not at hand. */
    knownAnswer: Type.Object({
      key: Type.Optional(Type.String()),
      nonce: Type.Optional(Type.String()),
      message: Type.String(),
      output: Type.String(),
    }),
  },
  { additionalProperties: false },
);
export type Algorithm = Static<typeof Algorithm> & { id: string };

/** How a kernel's state differs from plain words. The stepper finds the rest from the values in a run. */
export const StateLayout = Type.Object(
  {
    /** Which bits of the state lie side by side: the binary digits of their numbers, the fastest first. */
    bits: Type.Optional(Type.String({ pattern: '^((-?(bit|row|column|block)\\d(-\\d)?|gap)( |$))+$' })),
    /** Words may owe a rotation. */
    rotated: Type.Optional(Type.Boolean()),
    /** Words may be held complemented. */
    inverted: Type.Optional(Type.Boolean()),
    /** The xor at the border of two rounds (AES's key, Grøstl's constant, LSH's message) may be on its other side. */
    keyed: Type.Optional(Type.Boolean()),
    /** Every byte may lack an xor with this. */
    leftOut: Type.Optional(Type.Integer({ minimum: 1, maximum: 255 })),
    /** Bytes may be in another basis: the images of bits 0 to 7. */
    basis: Type.Optional(Type.Array(Type.Integer(), { minItems: 8, maxItems: 8 })),
    /** AES's bytes may lag behind by some ShiftRows. */
    lagging: Type.Optional(Type.Boolean()),
  },
  { additionalProperties: false },
);
export type StateLayout = Static<typeof StateLayout>;

/** `<variant>.json`, in `native/<algorithm>/`, in its folder for one instruction set, or in `wasm/<algorithm>/`. */
export const Manifest = Type.Object(
  {
    title: Type.String(),
    /** The one idea of this rung, in a sentence. */
    idea: Type.String(),
    /** Its place on the ladder, from 0 for the reference. */
    rung: Type.Number(),
    /** Cores, and `wasm`. */
    targets: Type.Array(Type.String(), { minItems: 1 }),
    /** Relative to the manifest, the main source first, included files too. They are built side by side in one folder. */
    files: Type.Array(Type.String(), { minItems: 1 }),
    entry: Type.String(),
    constantTime: Type.Boolean(),
    /** It takes so many messages of one length, back to back, and returns their outputs likewise. */
    lanes: Type.Optional(Type.Integer({ minimum: 1 })),
    /** The only length that it takes. */
    messageBytes: Type.Optional(Type.Integer()),
    /** Messages and digests are interleaved in words of this many bytes. */
    interleaveBytes: Type.Optional(Type.Integer()),
    state: Type.Optional(StateLayout),
    optimisation: Type.Optional(OneOf(optimisationLevels)),
    /** For wasm: every swizzle's index is below 16 or above 127, so the relaxed swizzle gives the same on any chip. */
    relaxedSwizzles: Type.Optional(Type.Boolean()),
    /** By core: what the tests hold it to, in cycles per byte, or per call if it takes one length. */
    atMost: Type.Optional(Type.Record(Type.String(), Type.Number())),
    published: Type.Optional(
      Type.Array(
        Type.Object({
          target: Type.String(),
          value: Type.Number(),
          unit: OneOf(['cycles/byte', 'cycles']),
          /** For a figure in cycles, if the kernel takes any length: the length of the message. */
          messageBytes: Type.Optional(Type.Integer()),
          kind: OneOf(['measured', 'bound']),
          /** Who published it, and of what code. */
          source: Type.String(),
          /** The row of runners/accuracy in which that very code ran on our model. */
          theirCode: Type.Optional(Type.String()),
        }),
      ),
    ),
    /** For a source that gives only ratios: how many times as fast as the variant `over`, byte for byte. */
    publishedSpeedups: Type.Optional(
      Type.Array(
        Type.Object({
          target: Type.String(),
          over: Type.String(),
          messageBytes: Type.Integer(),
          value: Type.Number(),
          source: Type.String(),
        }),
      ),
    ),
  },
  { additionalProperties: false },
);
export type Manifest = Static<typeof Manifest>;
export type PublishedFigure = NonNullable<Manifest['published']>[number];

/** A manifest on one of its targets. */
export interface Kernel extends Omit<Manifest, 'targets' | 'lanes'> {
  /** `algorithm/variant/target` */
  id: string;
  algorithm: Algorithm;
  variant: string;
  target: string;
  lanes: number;
  /** The manifest's folder, relative to the package. */
  folder: string;
}
