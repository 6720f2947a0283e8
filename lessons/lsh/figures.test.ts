import { expect, it } from 'vitest';
import { findKernel } from '../../native/catalogue.ts';
import { explainedRequest } from '../../native/measure.ts';
import { run } from '../../runners/host/index.ts';
import { hexOfWords } from '../shared/programs.ts';
import { chains, linkCycles } from './chains.ts';
import { driftFrames } from './frames.ts';
import { gammaMethods, gammaRequest } from './gamma.ts';
import { readParameters } from './parameters.ts';

it.each(Object.keys(gammaMethods))('%s rotates each word by its own amount', async (entry) => {
  const { buffers } = await run(gammaRequest(entry, 'cortex-a53', 1));
  const [by0, by8, by16, by24] = [0x44332211, 0x33221144, 0x22114433, 0x11443322];
  expect(buffers[0]).toBe(hexOfWords([by24, by0, by16, by8, by0, by24, by16, by8]));
});

it.each(chains)('draws the chain of $id as long as the model finds it', async ({ id, links }) => {
  const [whole] = (await run(explainedRequest(findKernel(id)))).explanation;
  const latency = whole.bounds.find(({ name }) => name === 'latency')?.cycles ?? 0;
  const steps = 26 * (3072 / 128 + 1);
  expect(Math.round(latency / steps / linkCycles)).toBe(links.length);
});

it('keeps each word of X in its lane as the order drifts, and is back after three steps', () => {
  const frames = driftFrames(readParameters('lsh256').sigma).map(({ registers }) => registers);
  const ids = (words: { id: unknown }[]) => words.map(({ id }) => id);
  for (const step of [1, 2, 3]) {
    expect(ids(frames[step].left0)).toEqual(ids(frames[step - 1].left1));
    expect(ids(frames[step].right0)).toEqual(ids(frames[step - 1].left0));
  }
  expect(frames.map(({ left0 }) => left0.map(({ text }) => text).join(''))).toEqual(['0123', '1203', '2013', '0123']);
});
