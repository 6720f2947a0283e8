export { type Reference, readLiterature } from './literature.ts';
export {
  type Content,
  findPages,
  type Lesson,
  type Outline,
  type Page,
  type PageSource,
  readOutline,
  type Subpage,
} from './outline.ts';
export { awaited, type Course, nextNumber, once, pageState, renderWithState } from './page-state.ts';
