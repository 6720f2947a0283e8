import type { RunRequest, RunResult } from '../pure/index.ts';
import { type SessionRequest, withSession } from './session.ts';

/** Builds a program, calls it once under QEMU, and analyses the trace. */
export function run(request: SessionRequest & Pick<RunRequest, 'args' | 'detail' | 'window'>): Promise<RunResult> {
  return withSession(request, (call) =>
    call(request.args ?? [], request.detail, undefined, { window: request.window }),
  );
}
