import { extname, normalize } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import fastifyCompress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';

const loopback = /^(127\.|::1$|::ffff:127\.)/;

/** Compresses the replies of all routes registered after it. */
export async function compressReplies(app: FastifyInstance): Promise<void> {
  app.addHook('onRequest', async (request) => {
    // On one machine, sending is quicker than compressing.
    if (loopback.test(request.ip)) delete request.headers['accept-encoding'];
  });
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    zlibOptions: { level: 3 },
    threshold: 4096,
    // Beside the types that are known to compress. A zip of sources holds them uncompressed.
    customTypes: /^application\/zip$/,
    globalDecompression: false,
  });
}

/** By extension; a page has none. Above 9 Brotli is many times slower, which pays only for what holds up a page. */
const qualities: Record<string, number> = {
  ...{ '': 10, '.html': 10, '.css': 10, '.js': 10 },
  ...{ '.mjs': 6, '.json': 6, '.svg': 6, '.wasm': 6 },
};

const encoders = {
  br: (bytes: Buffer, quality: number) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};

/** For the files that `scope` serves: each is compressed once, and kept. */
export function compressFiles(scope: FastifyInstance): void {
  const kept = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: 32 << 20,
    sizeCalculation: ({ length }) => length,
    fetchMethod: (_key, _stale, { context: compress }) => compress(),
    ignoreFetchAbort: true,
  });
  scope.addHook('onSend', async ({ headers, method, params }, reply, file) => {
    const encoding = negotiate(headers['accept-encoding'] ?? '', ['br', 'gzip']);
    // Left to `compressReplies`, a recording would be labelled as gzip, and the page would unpack it twice.
    delete headers['accept-encoding'];
    const path = (params as Record<string, string>)['*'] ?? '';
    const quality = qualities[extname(path)];
    if (!quality) return file;
    reply.header('vary', 'accept-encoding');
    if (!encoding || method !== 'GET' || reply.statusCode !== 200 || !(file instanceof Readable)) return file;
    const compressed = await kept.forceFetch(`${encoding} ${reply.getHeader('etag')} ${normalize(`/${path}`)}`, {
      context: async () => encoders[encoding](await buffer(file), quality),
    });
    file.destroy();
    reply.header('content-encoding', encoding).removeHeader('content-length');
    return compressed;
  });
}
