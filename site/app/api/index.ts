// The pages' one HTTP client, typed from the server's routes.
export { CallFailure, call, NoServer } from './call.ts';
export { noRunner, type PostOptions, pause, postJob } from './jobs.ts';
export type { Answer, Input, Inputs, Method, Path } from './routes.ts';
