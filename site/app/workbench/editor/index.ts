export { timingOf } from './timing-help.ts';

export const loadEditor = (): Promise<typeof import('./Editor.tsx')> => import('./Editor.tsx');
