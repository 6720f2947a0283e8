import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { builtPath, packagePath, sourcesVersion } from '../../../runners/host/index.ts';

const folder = builtPath('site', 'figures');

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

const callers = ['native/calls.ts', 'native/measure.ts', 'site/app/figures/record.ts', 'site/app/figures/worker.ts'];
/** Changes whenever the code that makes a figure does. */
const version = digest([sourcesVersion(), ...callers.map((file) => readFileSync(packagePath(file), 'utf8'))]);
let staleAllowed = false;

export function allowStaleFigures(): void {
  staleAllowed = true;
}

/** Does `work` unless this runner has done it for the same `inputs` before. A newer result replaces the older. */
export async function cached<T>(inputs: unknown, work: () => Promise<T>): Promise<T> {
  const file = `${folder}/${digest(inputs)}.json.gz`;
  if (existsSync(file)) {
    const stored = JSON.parse(gunzipSync(readFileSync(file)).toString());
    if (staleAllowed || stored.version === version) return stored.value;
  }
  const value = await work();
  // Two builds may run at once, and neither may see half a file.
  const partial = `${file}.${randomUUID()}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(partial, gzipSync(JSON.stringify({ version, value }), { level: 1 }));
  renameSync(partial, file);
  return value;
}
