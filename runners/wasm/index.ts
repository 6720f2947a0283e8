export { planFlows } from './data-flow.ts';
export { entryOf } from './entry.ts';
export { firstWrongInWasm, wasmDialect } from './first-wrong.ts';
export { Machine } from './machine.ts';
export { parseModule } from './parse.ts';
export { WasmProgram } from './program.ts';
export { type Built, isBuilt, WasmBuild, WasmRequest } from './schema.ts';
export { engineNote } from './secrets.ts';
export type { FollowedRun } from './traced-program.ts';
