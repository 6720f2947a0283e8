export { ReferenceItem, References } from './Cite.tsx';
export { components } from './components.tsx';
export { LectureBar, Present } from './Lecture.tsx';
export { ModelNote } from './ModelNote.tsx';
export { Cycles, describeModel, Estimate, publishedFor, Speedup } from './Numbers.tsx';
export { Records } from './Records.tsx';
export { CodeBlock } from './Source.tsx';
export { termAnchor, termPath } from './Term.tsx';
export { Workbench } from './Workbench.tsx';
