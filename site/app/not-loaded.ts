export const notLoadedMessage = 'A part of the page could not be loaded. Check the connection and reload.';

/** For an `import()` that fails. The browser's own message names only a file. */
export function notLoaded(cause: unknown): never {
  throw new Error(notLoadedMessage, { cause });
}
