import { encodeULEB128 as unsigned } from '@thi.ng/leb128';
import { section, sized } from './instrument.ts';
import { type Operation, parseModule, sectionIds, type WasmFunction } from './parse.ts';

const relaxedSwizzle = [0xfd, 0x80, 0x02];

/** What x86 makes of a relaxed swizzle: `v128.const`, `v128.and` with 0x8f, and a plain swizzle. ARM's is the plain one. */
export const x86Swizzle: number[] = [0xfd, 0x0c, ...Array(16).fill(0x8f), 0xfd, 0x4e, 0xfd, 0x0e];

/**
 * The same module with another instruction for each `i8x16.swizzle`, by default the relaxed one. The compiler cannot
 * do this: LLVM 14 has a draft's number for that instruction. It also leaves the rest as the checks saw it.
 */
export function relaxSwizzles(bytes: Uint8Array, replacement = relaxedSwizzle): Uint8Array<ArrayBuffer> {
  const { sections, functions, operations } = parseModule(bytes);
  const encode = ({ name, start, end }: Operation) =>
    name === 'i8x16.swizzle' ? replacement : [...bytes.subarray(start, end)];
  const body = ({ locals, first, last }: WasmFunction) =>
    sized([
      ...unsigned(locals.length),
      ...locals.flatMap(({ count, type }) => [...unsigned(count), type & 0x7f]),
      ...operations.slice(first, last + 1).flatMap(encode),
    ]);
  const rewritten = sections.flatMap(({ id, start, end }) => {
    if (id === sectionIds.custom) return [];
    if (id === sectionIds.code) return section(id, [...unsigned(functions.length), ...functions.flatMap(body)]);
    return section(id, [...bytes.subarray(start, end)]);
  });
  return Uint8Array.from([...bytes.subarray(0, 8), ...rewritten]);
}
