import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createJobFolder, removeJobFolder } from '../../runners/host/index.ts';
import type { Outcome } from '../../runners/jobs/index.ts';
import { createApp } from './app.ts';

const site = createJobFolder();
const execute = vi.fn<() => Promise<Outcome>>(async () => ({ json: JSON.stringify('long '.repeat(9000)) }));
let app: FastifyInstance;
let serial = 0;

const post = (headers = {}, remoteAddress = '127.0.0.1') =>
  app.inject({
    ...{ method: 'POST', url: '/api/runs', headers, remoteAddress },
    payload: { core: 'cortex-a8', entry: `f${serial++}`, files: [{ name: 'f.S', text: '' }] },
  });

const recording = gzipSync('steps'.repeat(2000), { level: 0 });

beforeAll(async () => {
  const files = {
    'lesson/index.html': 'lesson',
    'not-found/index.html': '<head></head>lost',
    'assets/a.js': 'script',
    'data/a.recording': recording,
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(site, path, '..'), { recursive: true });
    writeFileSync(join(site, path), content);
  }
  const settings = { SITE: site, URL: 'https://cpb.example/', PROXY: '192.0.2.1', METRICS_TOKEN: 'token' };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(`CPB_${name}`, value);
  app = await createApp({ capacity: 1, execute, close: async () => {} });
});
afterAll(async () => {
  await app.close();
  removeJobFolder(site);
});

it.each([
  [{ host: '127.0.0.1:8080', origin: 'http://127.0.0.1:8080' }, 200],
  [{ host: '[::1]:8080' }, 200],
  [{ host: 'cpb.example', origin: 'https://cpb.example' }, 200],
  [{ host: '127.0.0.1:8080', origin: 'https://cpb.example' }, 200],
  [{ host: 'rebound.example:8080', origin: 'http://rebound.example:8080' }, 403],
  [{ host: 'localhost:8080', origin: 'http://localhost:3000' }, 403],
  [{ host: 'localhost:8080', origin: 'null' }, 403],
])('answers %j with %i', async (headers, status) => {
  expect((await post(headers)).statusCode).toBe(status);
});

it('believes only the named proxy about TLS', async () => {
  const cookieVia = async (remoteAddress: string) =>
    (await app.inject({ url: '/api/session', headers: { 'x-forwarded-proto': 'https' }, remoteAddress })).cookies[0];
  expect((await cookieVia('192.0.2.1')).secure).toBe(true);
  expect((await cookieVia('192.0.2.2')).secure).toBeFalsy();
});

it('sends pages under a strict policy, and lets only assets be kept for long', async () => {
  const { headers } = await app.inject('/lesson/');
  expect(headers['content-security-policy']).toMatch(/default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/);
  expect(headers['cache-control']).toBe('no-cache');
  expect((await app.inject('/assets/a.js')).headers['cache-control']).toMatch(/immutable/);
  expect((await app.inject('/data/a.recording')).headers['cache-control']).toBe('max-age=10');
});

it('compresses, except on loopback', async () => {
  const headers = { 'accept-encoding': 'br, gzip' };
  const remote = (url: string) => app.inject({ url, headers, remoteAddress: '192.0.2.9' });
  expect(String(gunzipSync((await post(headers, '192.0.2.9')).rawPayload))).toMatch(/^"long/);
  expect((await post(headers)).body).toMatch(/^"long/);
  const script = await remote('/assets/a.js');
  expect(String(brotliDecompressSync(script.rawPayload))).toBe('script');
  expect(script.headers['content-type']).toMatch(/javascript/);
  expect(String(brotliDecompressSync((await remote('/lesson/')).rawPayload))).toBe('lesson');
  expect((await remote('/lesson?x=1')).headers.location).toBe('/lesson/?x=1');
});

it('sends a file as it is now, in an encoding that the browser takes, and a recording untouched', async () => {
  const remote = (url: string, accepted: string) =>
    app.inject({ url, headers: { 'accept-encoding': accepted }, remoteAddress: '192.0.2.9' });
  for (const text of ['first', 'the second']) {
    writeFileSync(join(site, 'changing.css'), text);
    const replies = await Promise.all([1, 2].map(() => remote('/changing.css', 'gzip, deflate')));
    expect(replies.map(({ rawPayload }) => String(gunzipSync(rawPayload)))).toEqual([text, text]);
    expect((await remote('/changing.css', 'identity')).body).toBe(text);
  }
  expect((await remote('/changing.css', 'br;q=0.0, gzip;q=0.8')).headers['content-encoding']).toBe('gzip');
  expect((await remote('/changing.css', 'gzip , br')).headers['content-encoding']).toBe('br');
  const { headers, rawPayload } = await remote('/data/a.recording', 'gzip, br');
  expect([headers['content-encoding'], rawPayload]).toEqual([undefined, recording]);
});

it('answers a wrong address with a page for people, and JSON for programs', async () => {
  const get = (url: string) => app.inject({ url, headers: { accept: 'text/html' } });
  expect(await get('/a/b/c')).toMatchObject({ statusCode: 404, body: '<head><base href="/not-found/"></head>lost' });
  expect((await get('/api/nothing')).json()).toMatchObject({ statusCode: 404 });
});

it("says what a runner's fault was, and hides any other failure's text", async () => {
  execute.mockResolvedValueOnce({ fault: 'No runner.' }).mockRejectedValueOnce(new Error('ENOENT: /srv/private'));
  expect((await post()).json()).toEqual({ statusCode: 503, message: 'No runner.' });
  expect((await post()).json()).toEqual({ statusCode: 500, message: expect.not.stringContaining('/') });
});

it('shows metrics only for the token', async () => {
  const metrics = (authorization: string) => app.inject({ url: '/metrics', headers: { authorization } });
  expect((await metrics('Bearer other')).statusCode).toBe(401);
  expect((await metrics('Bearer token')).body).toMatch(/^cpb_grades_pending 0$/m);
});
