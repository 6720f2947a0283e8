import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { builtPath, packagePath } from '../../../runners/host/index.ts';

const image = 'cpb-debian13-emscripten';
const docker = (...args: string[]) => execFileSync('docker', args, { cwd: packagePath(), stdio: ['ignore', 2, 2] });

/** Builds the modules with the compiler that Compose uses, and returns their folder. */
export function buildOnDebian13(): string {
  const folder = builtPath('debian13');
  mkdirSync(folder, { recursive: true });
  const { uid, gid } = userInfo();
  docker('build', '-q', '--network=host', '-t', image, '-f', 'site/bench/wasm/debian13.Dockerfile', 'runners/images');
  const mounts = [`--volume=${packagePath()}:/cpb:ro`, `--volume=${folder}:/cpb/build`, '--workdir=/cpb'];
  docker('run', '--rm', '--network=none', `--user=${uid}:${gid}`, ...mounts, image, 'make', '-s', 'wasm');
  return builtPath('debian13/wasm');
}
