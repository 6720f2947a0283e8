import { afterEach, expect, it, vi } from 'vitest';
import { createApp } from './app.ts';

/** Its jobs last until they are stopped or released. */
function heldExecutor() {
  const jobs = [];
  const execute = (_lane, _job, stop) =>
    new Promise((resolve) => {
      jobs.push({ stop, release: () => resolve({ json: '{"ok":true}' }) });
      stop.addEventListener('abort', () => resolve({ stopped: true }));
    });
  return { capacity: 1, execute, close: async () => {}, jobs };
}

let app: Awaited<ReturnType<typeof createApp>>;
afterEach(() => app.close());

const post = (name) =>
  app.inject({
    method: 'POST',
    url: '/api/runs',
    headers: { 'cpb-job': name },
    payload: { core: 'cortex-a8', entry: 'f', args: [], files: [{ name: 'f.S', text: `f: bx lr // ${name}` }] },
  });
const withdraw = (name) => app.inject({ method: 'DELETE', url: `/api/jobs/${name}` });

it('ends the job that is withdrawn by its name, and no other', async () => {
  const executor = heldExecutor();
  app = await createApp(executor);
  const unwanted = post('unwanted');
  await vi.waitUntil(() => executor.jobs.length === 1, 30_000);
  const wanted = post('wanted');
  await vi.waitUntil(() => executor.jobs.length === 2, 30_000);

  expect((await withdraw('unwanted')).statusCode).toBe(200);
  expect((await unwanted).statusCode).toBe(204);
  expect(executor.jobs.map(({ stop }) => stop.aborted)).toEqual([true, false]);
  executor.jobs[1].release();
  expect((await wanted).json()).toEqual({ ok: true });
  expect(app.namedJobs.size).toBe(0);
});

it('accepts the withdrawal of a job that has ended', async () => {
  app = await createApp(heldExecutor());
  expect((await withdraw('long-gone')).statusCode).toBe(200);
});
