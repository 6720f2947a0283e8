import type { Rolldown } from 'vite';

const anyOf = (...patterns: string[]): RegExp => new RegExp(`/(${patterns.join('|')})`);

/**
 * Left alone, the bundler makes a file of each small module that two islands share, and the workbench needs 60 of them.
 * A browser asks for six at a time, and each waits for a round trip. A group also takes what its modules import.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    {
      // Every page loads this with its script, so it must stay small.
      name: 'kit',
      test: anyOf(
        'vite/preload-helper',
        'node_modules/(preact|comlink)/',
        'node_modules/@noble/hashes/utils',
        'site/app/kit/(?!Plot|Rendered|index|use-race)',
        'site/app/(api/(call|jobs)|wasm/timing|kernel-data|in-worker|not-loaded|with-storage|save-file)\\.ts',
        'site/app/workbench/(Workbench|FullPage|preload|lanes/LaneDiagram)',
        'native/(calls|common/words)\\.ts',
        'runners/pure/(usage-error|limits|isa/permutation|names/source-lines)\\.ts',
        'wasm/loader\\.ts',
      ),
    },
    { name: 'specifications', test: anyOf('native/[^/]+/specification\\.ts') },
    {
      name: 'storage',
      test: anyOf('site/app/workbench/storage/', 'site/program\\.ts', 'node_modules/@sinclair/typebox/'),
    },
    { name: 'cores', test: anyOf('runners/pure/(cores|isa|boards|timing)/', 'runners/pure/analysis/sequence') },
  ],
};

/** What a page imports on demand, but at once. */
const importedAtOnce: Record<string, RegExp> = {
  'workbench/': anyOf(
    'site/app/pages/workbench/(WorkbenchPage\\.island|address)',
    'site/app/workbench/(session|views)/index',
  ),
};

/** The scripts that the page at `path` is sure to import. Named in its HTML, they need not wait for each other. */
export function importedBy(path: string, files: Rolldown.RolldownOutput['output']): string[] {
  const [entry] = files;
  const chunks = files.filter((file) => file.type === 'chunk');
  const own = chunks.filter(({ moduleIds }) => moduleIds.some((id) => importedAtOnce[path]?.test(id)));
  const names = new Set([...entry.imports, ...own.map(({ fileName }) => fileName)]);
  for (const name of names)
    for (const each of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) names.add(each);
  return [...names].filter((name) => name !== entry.fileName);
}
