import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packagePath } from '../../../runners/host/index.ts';

/** Writes `sw.js`, which keeps a copy of every file for reading offline. A preview's keeps nothing. */
export async function writeServiceWorker(site: string, preview: boolean): Promise<void> {
  const outfile = join(site, 'sw.js');
  if (preview) return writeFileSync(outfile, 'skipWaiting();');
  const { getManifest } = await import('workbox-build');
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ['**/*'],
    // Browsers take the WOFF2 beside each of these fonts. Only a class's server has PDFs to draw.
    globIgnores: ['**/*.{ttf,woff}', 'sw.js', 'assets/{draw-pdf,pdf.worker,jbig2,openjpeg}*'],
    maximumFileSizeToCacheInBytes: 8 << 20,
    dontCacheBustURLsMatching: /^assets\//,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  // Earlier servers labelled recordings as gzip, so browsers kept them unpacked, under their plain hashes.
  const files = manifestEntries.map(({ url, revision }) => ({
    url,
    revision: url.endsWith('.recording') ? `${revision}-packed` : revision,
  }));
  await build({
    entryPoints: [packagePath('site/app/generate/service-worker.ts')],
    outfile,
    bundle: true,
    minify: true,
    define: { siteFiles: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  });
}
