import { expect, it } from 'vitest';
import { findUnsupported, section, sized } from './instrument.ts';
import { parseModule, sectionIds } from './parse.ts';

const callingThrough = (table: number[]) =>
  parseModule(
    Uint8Array.from([
      ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(sectionIds.type, [1, 0x60, 0, 0]),
      ...section(sectionIds.function, [1, 0]),
      ...section(sectionIds.code, [1, ...sized([0, 0x41, 0, 0x11, 0, ...table, 0x0b])]),
    ]),
  );

it.each([[[0]], [[0x80, 0x80, 0x80, 0x80, 0]]])('reads an indirect call whose table is spelt %j', (table) => {
  const module = callingThrough(table);
  expect(module.operations.map(({ name, start, end }) => `${name} ${end - start}`)).toEqual([
    'i32.const 2',
    `call_indirect ${2 + table.length}`,
    'end 1',
  ]);
  expect(findUnsupported(module)).toBeUndefined();
});

it.each([[[1]], [[0x81, 0]], [[0x80, 1]]])('refuses a call through the table %j', (table) => {
  expect(findUnsupported(callingThrough(table))).toBe('call_indirect');
});
