import { readFileSync } from 'node:fs';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { kernelArguments, sampleInput } from '../../../../native/calls.ts';
import { findKernel, kernelSources, listKernels } from '../../../../native/catalogue.ts';
import { range } from '../../../../native/common/words.ts';
import type { Kernel } from '../../../../native/manifest.ts';
import { kernelRequest } from '../../../../native/measure.ts';
import { specifications } from '../../../../native/rounds/index.ts';
import { builtPath, run } from '../../../../runners/host/index.ts';
import { WasmProgram } from '../../../../runners/wasm/index.ts';
import { modulePath, tracedPath } from '../../../../wasm/files.ts';
import { record } from '../../figures/kernels.ts';
import { delaySlotsOf } from '../runs/index.ts';
import { buildTimeline, entryAt } from '../timeline/index.ts';
import { findRounds, recoverState } from './index.ts';

/** For assembly, the run that the site ships, from the build's cache. */
async function recorded(kernel: Kernel) {
  if (kernel.target !== 'wasm') return record(kernel);
  const args = kernelArguments(kernel, sampleInput(kernel, kernel.messageBytes ?? kernel.algorithm.blockBytes + 1));
  const module = readFileSync(builtPath(modulePath(kernel)), 'hex');
  const traced = JSON.parse(readFileSync(builtPath(tracedPath(kernel)), 'utf8'));
  return { request: { args }, result: await new WasmProgram({ entry: kernel.entry, module, traced }).record(args) };
}

function roundsOf(kernel: Kernel, { request, result }) {
  const timeline = buildTimeline(result.recording, result.listing, delaySlotsOf(kernel.target));
  const reference = kernelSources(references.get(kernel.algorithm.id));
  return { timeline, rounds: findRounds({ kernel, reference }, timeline, request.args) };
}

const kernels = listKernels().filter(({ algorithm }) => specifications[algorithm.id]);
const references = new Map(kernels.filter(({ id }) => id.endsWith('/reference/wasm')).map((k) => [k.algorithm.id, k]));

test.each(kernels.map((kernel) => [kernel.id, kernel] as const))(
  '%s stops after each round, with the specification’s state',
  async (_, kernel) => {
    const { timeline, rounds } = roundsOf(kernel, await recorded(kernel));
    const { stops, specification, lost } = rounds;
    const cut = timeline.truncated || timeline.end < timeline.length;
    expect(stops.length).toBeGreaterThan(0);
    if (!cut) expect(lost).toBeUndefined();
    expect(new Set(stops.map(({ step }) => step)).size).toBe(stops.length);
    const compiled = kernel.target !== 'wasm' && kernel.files[0].endsWith('.c');
    const visits = new Map();
    for (const stop of stops) {
      const blocks = stop.parts.flatMap((part) => part.blocks).filter(({ spare }) => !spare);
      for (const block of blocks) {
        visits.set(block, [...(visits.get(block) ?? []), stop.round]);
        const size = specification.wordBytes;
        const { words } = recoverState(rounds, stop, block);
        const merged = cut ? stop === stops.at(-1) : compiled && stop.round === specification.rounds;
        const read = words.map(
          ({ bytes }, at) =>
            bytes ?? (merged ? block.states[stop.round].slice(size * at, size * (at + 1)) : new Uint8Array()),
        );
        expect(bytesToHex(concatBytes(...read)), `${block.label}, round ${stop.round}`).toBe(
          bytesToHex(block.states[stop.round]),
        );
      }
    }
    for (const numbers of visits.values())
      expect(numbers).toEqual(range(cut ? numbers.length : specification.rounds).map((n) => n + 1));
  },
  120_000,
);

async function edited(id: string, edit: (text: string) => string, length = 64) {
  const kernel = findKernel(id);
  const original = kernelRequest(kernel, sampleInput(kernel, length));
  const files = original.files.map((file) => ({ ...file, text: edit(file.text) }));
  const request = { ...original, files, detail: 'recording' as const };
  return roundsOf(kernel, { request, result: await run(request) });
}

test('a stop is the instruction that completes the round, and its words are in the kernel’s diagonals', async () => {
  const { timeline, rounds } = await edited('salsa20/neon1/cortex-a8', (text) => text);
  expect(rounds.stops).toHaveLength(20);
  for (const { step } of rounds.stops) expect(entryAt(timeline, step).text).toMatch(/^veor/);
  const [stop] = rounds.stops;
  const { words, overlaps } = recoverState(rounds, stop, stop.parts[0].blocks[0]);
  const lanes = [0, 5, 10, 15].map((word) => words[word].sources[0].places[0]);
  expect(lanes.map(({ register, offset }) => 8 * (register - lanes[0].register) + offset)).toEqual([0, 4, 8, 12]);
  expect(overlaps).toBe(false);
});

test('a wrong rotation leaves the words that it spoils unknown, and ends the rounds', async () => {
  const { rounds } = await edited('salsa20/neon1/cortex-a8', (text) => text.replace(/, 18\b/g, ', 17'));
  expect(rounds.lost?.round).toBe(1);
  expect(rounds.stops).toHaveLength(1);
  const [stop] = rounds.stops;
  const { words } = recoverState(rounds, stop, stop.parts[0].blocks[0]);
  expect(words.filter(({ bytes }) => !bytes).map(({ name }) => name)).toEqual(['x0', 'x5', 'x10', 'x15']);
});

test('where a slice runs six rounds ahead, the state says that rounds overlap', async () => {
  const { rounds } = await edited('jh256/arm11/arm1136', (text) => text, 0);
  const [stop] = rounds.stops;
  const { words, overlaps } = recoverState(rounds, stop, stop.parts[0].blocks[0]);
  expect(overlaps).toBe(true);
  expect(words.filter(({ sources }) => sources[0].gone)).toHaveLength(24);
});

test.each([
  ['lsh256/drifting/cortex-a53', 26],
  ['sha512/fast/atmega128', 80],
  ['aes128-ctr/scaled/cortex-a8', 10],
  ['aes128-ctr/bitsliced/cortex-a8', 10],
])('%s has %i stops for one block', async (id, count) => {
  const { rounds } = await edited(id, (text) => text, 16);
  expect(rounds.stops.map(({ round }) => round)).toEqual(range(count).map((n) => n + 1));
});
