// Writes each built kernel as a JavaScript module of its own, which the package exports.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { listKernels } from '../native/catalogue.ts';
import { builtPath, packagePath } from '../runners/host/index.ts';
import { modulePath, relaxedPath } from './files.ts';

rmSync(builtPath('modules'), { recursive: true, force: true });
await build({
  entryPoints: [packagePath('wasm/loader.ts')],
  outdir: builtPath('modules'),
  bundle: true,
  format: 'esm',
});

const api = readFileSync(packagePath('wasm/api.ts'), 'utf8');
writeFileSync(builtPath('modules/kernel.d.ts'), `${api}\ndeclare const kernel: WasmApi;\nexport default kernel;\n`);

for (const kernel of listKernels().filter(({ target }) => target === 'wasm')) {
  const path = builtPath('modules', kernel.algorithm.id, `${kernel.variant}.js`);
  const files = [modulePath(kernel), ...(kernel.relaxedSwizzles ? [relaxedPath(kernel)] : [])];
  const code = Object.fromEntries(files.map((file) => [file, readFileSync(builtPath(file), 'base64')]));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    `import { loadFastest } from '../loader.js';
const code = ${JSON.stringify(code)};
const read = (file) => Uint8Array.from(atob(code[file]), (character) => character.charCodeAt(0));
export default await loadFastest(${JSON.stringify(kernel)}, read);
`,
  );
}
