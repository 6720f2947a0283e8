/** As much of a kernel as its id tells. */
interface Named {
  algorithm: { id: string };
  variant: string;
}

/** Where a kernel's module is, both under build/ and under the site's root. */
export function modulePath({ algorithm, variant }: Named): string {
  return `wasm/${algorithm.id}/${variant}.wasm`;
}

/** Likewise for its copy with relaxed swizzles, if the manifest allows them. */
export function relaxedPath({ algorithm, variant }: Named): string {
  return `wasm/${algorithm.id}/${variant}.relaxed.wasm`;
}

/** Likewise for the module that the stepper runs, with its lines and variables. */
export function tracedPath({ algorithm, variant }: Named): string {
  return `wasm/${algorithm.id}/${variant}.traced.json`;
}

export async function fetchBuiltFile(path: string, root: string | URL): Promise<Response> {
  const response = await fetch(new URL(path, new URL(root, location.href)));
  if (!response.ok) throw new Error(`This site has no ${path} (HTTP ${response.status}).`);
  return response;
}
