import { EventEmitter, once } from 'node:events';
import { resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { bundleForPage, isolation } from '../chromium.ts';
import { type BrowserName, browsers } from './browsers.ts';
import type { Job, Measurement, Report } from './cases.ts';

/** One launch of a browser. Its page fetches a job, posts the report, and loads itself again for the next. */
export async function measureLaunch(jobs: Job[], browser: BrowserName, modules: string): Promise<Measurement[]> {
  const script = bundleForPage('site/bench/wasm/page.ts');
  const waiting = [...jobs];
  const measurements: Measurement[] = [];
  const progress = new EventEmitter();
  const server = Fastify({ forceCloseConnections: true })
    .register(fastifyStatic, { root: resolve(modules), prefix: '/wasm/' })
    .get('/', (_, reply) =>
      reply.headers(isolation).type('text/html').send('<script type="module" src="page.js"></script>'),
    )
    .get('/page.js', (_, reply) => reply.type('text/javascript').send(script))
    .post('/job', async () => waiting.shift())
    .post<{ Body: Report }>('/report', async ({ body }) => {
      if ('error' in body) progress.emit('error', new Error(body.error));
      else measurements.push(...body.measurements);
      if (waiting.length === 0) progress.emit('finished');
      return { more: waiting.length > 0 };
    });
  try {
    await browsers[browser](await server.listen({ host: '127.0.0.1', port: 0 }), once(progress, 'finished'));
    return measurements;
  } finally {
    await server.close();
  }
}
