const firstKernel = 'salsa20/neon1/cortex-a8';

/** Undefined if the query asks for a program of the reader's own. */
export function kernelIn(query: URLSearchParams): string | undefined {
  return query.get('kernel') ?? (query.has('core') ? undefined : firstKernel);
}
