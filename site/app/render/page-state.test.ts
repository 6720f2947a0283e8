import { h } from 'preact';
import { expect, it, vi } from 'vitest';
import { awaited, type Course, nextNumber, once, renderWithState } from './page-state.ts';

const render = async (Page: () => string) => (await renderWithState({} as Course, () => h(Page, null))).html;

it('pages that wait side by side share their work, and keep their own numbers', async () => {
  const work = vi.fn(async () => 'shared');
  const pageOf = (name: string) => () =>
    [nextNumber('figure'), awaited('both', work), awaited(name, async () => name), nextNumber('figure')].join(' ');
  once('both', work);
  expect(await Promise.all(['a', 'b'].map(pageOf).map(render))).toEqual(['1 shared a 2', '1 shared b 2']);
  expect(work).toHaveBeenCalledOnce();
});

it('work that fails stops the page that needs it', async () => {
  await expect(render(() => awaited('broken', () => Promise.reject(new Error('No run'))))).rejects.toThrow('No run');
});
