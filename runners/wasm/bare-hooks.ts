import { type Hooks, section, sized, text } from './instrument.ts';
import { sectionIds } from './parse.ts';

/*
 * Hooks that only count. They are wasm themselves, as a call of JavaScript takes many times as long:
 *
 *   (import "" "spent" (func $spent (param i32 i32)))
 *   (import "" "left" (global $left (mut i64)))
 *   (func (export "enter") (param $count i32) (param $site i32)
 *     (global.set $left (i64.sub (global.get $left) (i64.extend_i32_u (local.get $count))))
 *     (if (i64.lt_s (global.get $left) (i64.const 0)) (then (call $spent (local.get $count) (local.get $site)))))
 *   (func (export "ignore") (param i32 i32))
 */
const subtract = [0x23, 0, 0x20, 0, 0xad, 0x7d, 0x24, 0];
const callIfSpent = [0x23, 0, 0x42, 0, 0x53, 0x04, 0x40, 0x20, 0, 0x20, 1, 0x10, 0, 0x0b];
const body = (...code: number[]): number[] => sized([0, ...code, 0x0b]);
const bytes = Uint8Array.from([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...section(sectionIds.type, [1, 0x60, 2, 0x7f, 0x7f, 0]),
  ...section(sectionIds.import, [2, ...text(''), ...text('spent'), 0, 0, ...text(''), ...text('left'), 3, 0x7e, 1]),
  ...section(sectionIds.function, [2, 0, 0]),
  ...section(sectionIds.export, [2, ...text('enter'), 0, 1, ...text('ignore'), 0, 2]),
  ...section(sectionIds.code, [2, ...body(...subtract, ...callIfSpent), ...body()]),
]);

let compiled: WebAssembly.Module | undefined;

/** They call `spent` in place of `enter` once the run is past `budget`. */
export function bareHooks(budget: number, spent: Hooks['enter']): { hooks: Hooks; instructions(): number } {
  compiled ??= new WebAssembly.Module(bytes);
  const given = BigInt(Math.floor(Math.min(budget, Number.MAX_SAFE_INTEGER)));
  const left = new WebAssembly.Global({ value: 'i64', mutable: true }, given);
  const { exports } = new WebAssembly.Instance(compiled, { '': { spent, left } });
  const { enter, ignore } = exports as Record<string, Hooks['enter']>;
  return {
    hooks: { enter, access: ignore, frame: ignore, operand: ignore },
    instructions: () => Number(given - left.value),
  };
}
