// A program as lines to read, for pages that have no editor. It brings the cores with it, so `loadListing` fetches it.
import type { Program } from '../../program.ts';
import type { PostOptions } from '../api/index.ts';
import { type HighlightedLine, highlightLines } from './languages/index.ts';
import { asGraded, executeOnCore, lineCosts, targetOf } from './runs/index.ts';

export function colouredLines(core: string, { name, text }: Program['files'][number]): HighlightedLine[] {
  return highlightLines(text.replace(/\r\n?/g, '\n').replace(/\n$/, ''), targetOf(core).language, name);
}

export interface Costs {
  /** By file, then by line. */
  files: Map<string, Map<number, number>>;
  /** What belongs to no line of those files. */
  elsewhere: number;
}

/** What each line outside the library costs, summed over these calls of one source. Throws if one does not end well. */
export async function costsByLine(calls: Program[], library: Program['files'], options: PostOptions): Promise<Costs> {
  // Its listing counts the steps of a build without optimisation, which are not what was graded.
  if (calls[0].core === 'wasm') throw new Error('Wasm is counted only as a whole.');
  const files = new Map(calls[0].files.map(({ name }) => [name, new Map<number, number>()]));
  for (const { name } of library) files.delete(name);
  let elsewhere = 0;
  for (const program of calls) {
    const run = await asGraded(executeOnCore, library)(program, undefined, options);
    if (!run.result.ok) throw new Error(run.result.diagnostics.find(({ kind }) => kind !== 'warning')?.message);
    for (const entry of run.result.listing ?? []) {
      if (!entry.source.some(({ file }) => files.has(file))) elsewhere += entry.cycles;
    }
    for (const [name, costs] of files) {
      for (const [line, { cycles }] of lineCosts(run, undefined, name))
        costs.set(line, (costs.get(line) ?? 0) + cycles);
    }
  }
  return { files, elsewhere };
}
