import { encodeSLEB128 as signed, encodeULEB128 as unsigned } from '@thi.ng/leb128';
import { arithmeticOperators } from '../pure/index.ts';
import { type Operation, type ParsedModule, sectionIds, type WasmFunction } from './parse.ts';

/** What an instrumented module calls. A site is an index in the original's `operations`. */
export interface Hooks {
  /** Before a straight run of `count` instructions. */
  enter(count: number, site: number): void;
  /** Before a load or a store. The instruction's offset has not been added. */
  access(pointer: number, site: number): void;
  /** When a function has made room for its variables. */
  frame(base: number, site: number): void;
  /** Before integer arithmetic, if that is asked for: each operand in turn, 32 bits at a time, lowest first. */
  operand(word: number, site: number): void;
}

export interface Access {
  bytes: number;
  offset: number;
  store: boolean;
}

const hookNames = ['enter', 'access', 'frame', 'operand'] as const;
const op = { call: 0x10, localGet: 0x20, localSet: 0x21, localTee: 0x22, i32Const: 0x41 };
const [lowHalf, highHalf] = [[0xa7], [0x42, 32, 0x88, 0xa7]];
const valueTypes: Record<string, number> = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
/** Each function gains one local of each type for a value on its way to memory, and two for addresses and operands. */
const scratch = ['i32', 'i64', ...Object.keys(valueTypes)];

/** These only shape the code, and cost nothing when it runs. */
const markers = new Set(['block', 'loop', 'else', 'end']);
const endsRun = /^(loop|if|else|end|br|br_if|br_table|return|call|call_indirect|unreachable)$/;
/** They would do work, or reach memory or functions, where no hook sees it. */
const unsupported = /^(memory\.|table\.|ref\.|return_call|call_ref|try|throw)|atomic/;

/** The first instruction that could not be counted fairly. */
export function findUnsupported({ operations, bytes }: ParsedModule): string | undefined {
  // The parser can read only the first table's number. After another it may be out of step with the engine.
  const misread = ({ name, end }: Operation) => name === 'call_indirect' && bytes[end - 1] !== 0;
  return operations.find((operation) => unsupported.test(operation.name) || misread(operation))?.name;
}

export function accessOf({ name, immediates }: Operation): Access | undefined {
  if (!immediates.memoryAddress) return undefined;
  // As in i64.load, i32.store8, i16x8.load8x8_u and v32x4.load_splat.
  const [, typeBits, verb, bits = typeBits, lanes = '1'] =
    /^\D(\d+)\w*\.(load|store)(\d+)?(?:x(\d+))?/.exec(name) ?? [];
  const bytes = (Number(bits) * Number(lanes)) / 8;
  return { bytes, offset: immediates.memoryAddress.offset >>> 0, store: verb === 'store' };
}

export const sized = (bytes: number[]): number[] => [...unsigned(bytes.length), ...bytes];
export const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);
export const section = (id: number, contents: number[]): number[] => [id, ...sized(contents)];
const callHook = (name: keyof Hooks, site: number) => [op.i32Const, ...signed(site), op.call, hookNames.indexOf(name)];
/** The hooks take the first function numbers. */
const renumbered = (index: number) => unsigned(index + hookNames.length);

/** Reports the two operands on top of the stack, and leaves them there. */
function reportOperands(type: string, firstScratch: number, site: number): number[] {
  const [left, right] = [scratch.indexOf(type), scratch.lastIndexOf(type)].map((at) => unsigned(firstScratch + at));
  const halves = type === 'i64' ? [lowHalf, highHalf] : [[]];
  const reports = [left, right].flatMap((local) =>
    halves.flatMap((half) => [op.localGet, ...local, ...half, ...callHook('operand', site)]),
  );
  return [op.localSet, ...right, op.localTee, ...left, op.localGet, ...right, ...reports];
}

function instrumentBody(
  module: ParsedModule,
  { parameters, locals, first, last }: WasmFunction,
  frameLocal: number | undefined,
  withOperands: boolean,
): number[] {
  const { operations, bytes } = module;
  const declared = [...locals, ...scratch.map((name) => ({ count: 1, type: valueTypes[name] }))];
  const firstScratch = locals.reduce((sum, { count }) => sum + count, parameters.length);
  const address = unsigned(firstScratch);
  // The parser gives type codes as negative 7-bit numbers.
  const body = [
    ...unsigned(declared.length),
    ...declared.flatMap(({ count, type }) => [...unsigned(count), type & 0x7f]),
  ];

  for (let site = first; site <= last; site++) {
    const operation = operations[site];
    const { name, immediates } = operation;
    if (site === first || endsRun.test(operations[site - 1].name)) {
      const count = operations.slice(site, endOfRun(module, site) + 1).filter((each) => !markers.has(each.name)).length;
      body.push(op.i32Const, ...signed(count), ...callHook('enter', site));
    }
    if (immediates.memoryAddress) {
      const hook = [op.localTee, ...address, op.localGet, ...address, ...callHook('access', site)];
      if (/store|_lane/.test(name)) {
        const value = unsigned(firstScratch + scratch.lastIndexOf(name.split('.')[0]));
        body.push(op.localSet, ...value, ...hook, op.localGet, ...value);
      } else body.push(...hook);
    }
    if (withOperands && arithmeticOperators.test(name))
      body.push(...reportOperands(name.slice(0, 3), firstScratch, site));
    if (name === 'call') body.push(op.call, ...renumbered(immediates.funcIndex ?? 0));
    else for (let at = operation.start; at < operation.end; at++) body.push(bytes[at]);
    if (/^local\.[st]e/.test(name) && immediates.localIndex === frameLocal) {
      body.push(op.localGet, ...unsigned(frameLocal ?? 0), ...callHook('frame', site));
    }
  }
  return sized(body);
}

/** The last site of the straight run that starts at `site`. */
export function endOfRun({ operations }: ParsedModule, site: number): number {
  let last = site;
  while (!endsRun.test(operations[last].name)) last++;
  return last;
}

/** The same program, importing `Hooks` from "hooks". `frameLocals` says which local holds each function's frame. */
export function instrument(
  module: ParsedModule,
  frameLocals: (number | undefined)[] = [],
  withOperands = false,
): Uint8Array<ArrayBuffer> {
  const { bytes, functions, references } = module;
  const typeCount = module.types.length;
  const sections = module.sections.map(({ id, start, end }): number[] => {
    if (id === sectionIds.custom) return [];
    if (id === sectionIds.code) {
      const bodies = functions.flatMap((each, index) => instrumentBody(module, each, frameLocals[index], withOperands));
      return section(id, [...unsigned(functions.length), ...bodies]);
    }
    if (id === sectionIds.type) {
      const types = bytes.subarray(start + unsigned(typeCount).length, end);
      const hookType = [0x60, 2, valueTypes.i32, valueTypes.i32, 0];
      const imports = hookNames.flatMap((name) => [...text('hooks'), ...text(name), 0, ...unsigned(typeCount)]);
      return [
        ...section(id, [...unsigned(typeCount + 1), ...types, ...hookType]),
        ...section(sectionIds.import, [hookNames.length, ...imports]),
      ];
    }
    const contents = [...bytes.subarray(start, end)];
    for (const reference of references.filter((each) => each.end > start && each.end <= end).reverse()) {
      const { length } = unsigned(reference.function);
      contents.splice(reference.end - length - start, length, ...renumbered(reference.function));
    }
    return section(id, contents);
  });
  return Uint8Array.from([...bytes.subarray(0, 8), ...sections.flat()]);
}
