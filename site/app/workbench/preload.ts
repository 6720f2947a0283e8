import { modulePath, tracedPath } from '../../../wasm/files.ts';
import { dataPaths } from '../kernel-data.ts';
import { notLoaded } from '../not-loaded.ts';
import { siteUrl } from '../site-url.ts';
import tasksWorker from '../wasm/tasks.worker.ts?worker&url';
import recordingWorker from './runs/recording.worker.ts?worker&url';
import type { WorkbenchProps } from './session/index.ts';

function filesOf(id: string): string[] {
  const [algorithm, variant, target] = id.split('/');
  const named = { algorithm: { id: algorithm }, variant };
  const run = target === 'wasm' ? [modulePath(named), tracedPath(named)] : [dataPaths.recording(id)];
  return [...run, dataPaths.kernel(id), dataPaths.kernel(`${algorithm}/reference/wasm`)];
}

const asked = new Set<string>();

/**
 * Loads the workbench's code. The files that it will ask for come into the browser's cache meanwhile: on a slow
 * connection, each that had to wait for another would cost a round trip.
 */
export function loadWorkbench({ kernel, against, recorded = [] }: WorkbenchProps) {
  const code = Promise.all([import('./session/index.ts'), import('./views/index.ts')]).catch(notLoaded);
  const kernels = [kernel, against].flatMap((id) => id || []);
  const urls = [
    ...[...kernels.flatMap(filesOf), ...recorded.map(dataPaths.program)].map(siteUrl),
    ...(kernel?.endsWith('/wasm') ? [tasksWorker] : []),
    recordingWorker,
  ];
  for (const url of urls) {
    if (asked.has(url)) continue;
    asked.add(url);
    // Whoever needs the file reports a failure.
    fetch(url)
      .then((response) => response.blob())
      .catch(() => {});
  }
  return code;
}
