export { examine, type Subject } from './blocks.ts';
export { advise, type Move } from './coach.ts';
export { Referee, type RunOnInputs } from './confirming.ts';
export { seededRandom } from './random.ts';
export { rewrite } from './rewriting.ts';
export {
  defaultSeconds,
  type Order,
  type Placement,
  Schedule,
  ScheduleRequest,
  type Statement,
  Study,
  StudyRequest,
  Unfit,
} from './schema.ts';
export { type Found, type SearchOptions, search } from './search.ts';
export { plainOrder, randomOrder } from './unscheduling.ts';
