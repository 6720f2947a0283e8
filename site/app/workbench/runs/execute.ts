import type { RunRequest, RunResult } from '../../../../runners/pure/index.ts';
import type { Program } from '../../../program.ts';
import { type PostOptions, postJob } from '../../api/index.ts';
import { buildTimeline, type Timeline, withValues } from '../timeline/index.ts';
import type { Execute } from './run.ts';
import { targetOf } from './targets.ts';
import { Timelines } from './timelines.ts';
import { firstWindowRequest } from './window-requests.ts';

export const delaySlotsOf = (core: string): number => targetOf(core).core?.isa.delaySlots ?? 0;

const outcomeOf = ({ instructions, cycles, codeBytes, buffers, returned }: RunResult): string =>
  String([instructions, cycles, codeBytes, buffers, returned]);

/** Each window is from a run of its own. They are alike unless the runner's tools have changed in between. */
const differs = 'The runner now gives another run than before. Press Ctrl Enter to start from the new one.';

type Post = (request: RunRequest, options: PostOptions) => Promise<RunResult>;
const postRun: Post = (request, options) => postJob('runs', request, options);

/** `initial` is a window of that program's `result`, and came with its route. The others come from a runner. */
export function inWindows(program: Program, result: RunResult, initial: Timeline, post = postRun): Timelines {
  return new Timelines(initial, async (window, options) => {
    const { recording, ...again } = await post({ ...program, window }, options);
    const onPath = recording?.steps.instruction.every((entry, at) => entry === initial.path[window.first + at]);
    if (!recording || !onPath || outcomeOf(again) !== outcomeOf(result)) throw new Error(differs);
    return withValues(initial, recording);
  });
}

export function coreExecutor(post: Post): Execute {
  return async (program, step, options) => {
    if (step === undefined) return { program, result: await post({ ...program, detail: 'listing' }, options) };
    const { recording, ...result } = await post(firstWindowRequest(program, step), options);
    if (!recording || !result.listing) return { program, result };
    const initial = buildTimeline(recording, result.listing, delaySlotsOf(program.core));
    return { program, result, timelines: inWindows(program, result, initial, post) };
  };
}

export const executeOnCore = coreExecutor(postRun);
