import { siteUrl } from '../site-url.ts';
import type { Answer, Input, Method, Path } from './routes.ts';

/** Its message is for the reader. It has no response if the connection failed. */
export class CallFailure extends Error {
  readonly response?: Response;

  constructor(message: string, response?: Response) {
    super(message);
    this.response = response;
  }
}

/** Our server did not answer: the site is a static copy, or the connection is down. */
export class NoServer extends CallFailure {}

export interface CallOptions {
  signal?: AbortSignal;
  headers?: Record<string, string>;
  /** The API's address, where there is no page to find it from. */
  root?: string;
}

/** Sends one request. Unless it is aborted, it gives the route's answer or throws a `CallFailure`. */
export async function call<M extends Method, P extends Path<M>>(
  method: M,
  path: P,
  input: [Input<M, P>] extends [never] ? undefined : Input<M, P>,
  { signal, headers, root = siteUrl('api/') }: CallOptions = {},
): Promise<Answer<M, P>> {
  const query = input && method === 'GET' ? `?${new URLSearchParams(input as Record<string, string>)}` : '';
  const body = method === 'GET' ? undefined : JSON.stringify(input);
  const init = { method, headers: { ...headers, ...(body && { 'content-type': 'application/json' }) }, body, signal };
  const response = await fetch(`${root}${path}${query}`, init).catch(() => void signal?.throwIfAborted());
  const type = response?.headers.get('content-type') ?? '';
  if (response?.ok && /csv|zip|octet-stream/.test(type)) return (await response.blob()) as Answer<M, P>;
  // Static hosts and proxies answer with pages of their own.
  if (!response || !type.includes('json')) {
    throw new NoServer('The server did not answer. Check your connection, and try again.', response);
  }
  const answer = await response.json();
  if (response.ok) return answer;
  throw new CallFailure(answer.message ?? `The server answered HTTP ${response.status}.`, response);
}
