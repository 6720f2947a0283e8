import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { packagePath } from '../runners/host/index.ts';
import { type SourceFile, UsageError } from '../runners/pure/index.ts';
import { Algorithm, type Kernel, Manifest } from './manifest.ts';

function readChecked<T extends TSchema>(schema: T, path: string): Static<T> {
  const value: unknown = JSON.parse(readFileSync(packagePath(path), 'utf8'));
  const error = Value.Errors(schema, value).First();
  if (error) throw new Error(`${path}: ${error.path} ${error.message}`);
  return value;
}

function readKernels(tree: string, path: string): Kernel[] {
  const [, name, variant] = /^([^/]+)\/(?:[^/]+\/)?([^/.]+)(?:\.[^/]+)?\.json$/.exec(path) ?? [];
  if (!variant || variant === 'algorithm') return [];
  const algorithm = { id: name, ...readChecked(Algorithm, `native/${name}/algorithm.json`) };
  const { targets, lanes = 1, ...manifest } = readChecked(Manifest, `${tree}/${path}`);
  const folder = `${tree}/${dirname(path)}`;
  return targets.map((target) => ({
    id: `${name}/${variant}/${target}`,
    algorithm,
    variant,
    target,
    lanes,
    folder,
    ...manifest,
  }));
}

function readCatalogue(): Kernel[] {
  return ['native', 'wasm']
    .flatMap((tree) =>
      readdirSync(packagePath(tree), { recursive: true, encoding: 'utf8' }).flatMap((path) => readKernels(tree, path)),
    )
    .sort(
      (a, b) => a.algorithm.id.localeCompare(b.algorithm.id) || a.target.localeCompare(b.target) || a.rung - b.rung,
    );
}

let catalogue: Kernel[] | undefined;

/** Every kernel that has a manifest, by algorithm, then target, then rung. A process reads the manifests once. */
export function listKernels(): Kernel[] {
  catalogue ??= readCatalogue();
  return [...catalogue];
}

export function findKernel(id: string): Kernel {
  const kernel = listKernels().find((candidate) => candidate.id === id);
  if (!kernel) throw new UsageError(`Unknown kernel "${id}". "cpb kernels" lists them.`);
  return kernel;
}

export function kernelSources(kernel: Kernel): SourceFile[] {
  return kernel.files.map((file) => ({
    name: basename(file),
    text: readFileSync(packagePath(kernel.folder, file), 'utf8'),
  }));
}
