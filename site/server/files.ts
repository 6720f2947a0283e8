import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../runners/host/index.ts';
import { compressFiles } from './compression.ts';
import { Refusal } from './refusal.ts';

/**
 * How long a browser may keep the files of each folder. An asset's name holds a hash of its content. The workbench
 * fetches its data ahead, and must not lose a round trip by asking again.
 */
const keeping: Record<string, string> = {
  assets: 'max-age=31536000, immutable',
  data: 'max-age=10',
  wasm: 'max-age=10',
};

/** The static site, and its page for an address that leads nowhere. */
export async function serveFiles(app: FastifyInstance, site?: URL): Promise<void> {
  const root = resolve(process.env.CPB_SITE ?? packagePath('dist'));
  await app.register(async (scope) => {
    compressFiles(scope);
    await scope.register(fastifyStatic, {
      root,
      redirect: true,
      setHeaders: (reply, path) =>
        reply.header('cache-control', keeping[relative(root, path).split('/')[0]] ?? 'no-cache'),
    });
  });
  app.setNotFoundHandler(async ({ headers, url }, reply) => {
    const wantsPage = headers.accept?.includes('text/html') && !url.startsWith('/api/');
    const page = wantsPage && (await readFile(join(root, 'not-found/index.html'), 'utf8').catch(() => ''));
    if (!page) throw new Refusal(404, 'There is nothing at this address.');
    // The page's links are relative to its own folder.
    const base = `<base href="${site?.pathname.replace(/\/$/, '') ?? ''}/not-found/">`;
    return reply
      .code(404)
      .type('text/html; charset=utf-8')
      .send(page.replace('<head>', () => `<head>${base}`));
  });
}
