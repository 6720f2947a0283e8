import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import { build, type InlineConfig, mergeConfig, type Rolldown } from 'vite';
import { builtPath, packagePath } from '../../../runners/host/index.ts';
import shared from '../../../vite.config.ts';
import { findPages } from '../render/index.ts';
import { codeSplitting, importedBy } from './chunks.ts';
import { explainFailure } from './explain-failure.ts';
import { writeServiceWorker } from './offline.ts';
import { dropStyles, islandLoaders, markIslands, pageModules } from './plugins.ts';

const command = new Command()
  .description('Builds the static site')
  .argument('[pages...]', 'only these, such as lessons/salsa20 or glossary; "." is the home page')
  .option('--out <folder>', 'where the site goes', packagePath('dist'))
  .option('--algorithms <names...>', "leave out other algorithms' kernels")
  .option('--stale', 'keep estimates that an older runner made')
  .parse();
const { out, algorithms, stale } = command.opts<{ out: string; algorithms?: string[]; stale?: boolean }>();
const preview = command.args.length > 0;

async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput['output']> {
  const merged = mergeConfig(shared, { configFile: false, root: packagePath(), ...config });
  return ((await build(merged)) as Rolldown.RolldownOutput).output;
}

// The renderer lies inside the package, so that it finds its dependencies.
mkdirSync(builtPath('site'), { recursive: true });
const scratch = mkdtempSync(builtPath('site', 'renderer-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

process.on('uncaughtException', (error) => {
  console.error(explainFailure(error, join(scratch, 'site.js')) ?? error);
  process.exit(1);
});

const sources = findPages(preview ? command.args : undefined);
const rendererFiles = await bundle({
  plugins: [markIslands(), pageModules(sources.flatMap(({ file, subpages }) => (subpages ? [file, subpages] : file)))],
  build: {
    ssr: 'site/app/generate/site.tsx',
    outDir: scratch,
    emitAssets: true,
    cssCodeSplit: false,
    cssMinify: true,
    sourcemap: 'hidden',
  },
});
const { renderSite }: typeof import('./site.tsx') = await import(join(scratch, 'site.js'));
const site = await renderSite(sources, { preview, algorithms, stale });

const outDir = join(scratch, 'site');
const browserFiles = await bundle({
  plugins: [dropStyles(), islandLoaders(site.islands)],
  build: { outDir, cssCodeSplit: false, rolldownOptions: { input: 'site/app/client.ts', output: { codeSplitting } } },
});

const assets = rendererFiles
  .filter((file) => file.type === 'asset' && !file.fileName.endsWith('.map'))
  .map((file) => file.fileName);
for (const asset of assets) cpSync(join(scratch, asset), join(outDir, asset));
const files = site.files({
  script: browserFiles[0].fileName,
  styles: assets.filter((asset) => asset.endsWith('.css')),
  imported: (path) => importedBy(path, browserFiles),
});
for (const [path, content] of files) {
  mkdirSync(dirname(join(outDir, path)), { recursive: true });
  writeFileSync(join(outDir, path), content);
}
writeFileSync(join(outDir, 'edition.json'), JSON.stringify({ script: browserFiles[0].fileName }));
await writeServiceWorker(outDir, preview);

// Only the default folder is ours to empty, and only now that nothing can fail.
if (resolve(out) === packagePath('dist')) rmSync(out, { recursive: true, force: true });
cpSync(outDir, out, { recursive: true });
console.log(`Built ${sources.length} page(s) in ${out}`);
// Emulators may still be waiting for work.
process.exit();
