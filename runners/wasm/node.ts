export { compileTraced, compileWasm } from './compile.ts';
export { countCalls } from './count.ts';
export { describeTraced } from './debug-info.ts';
export {
  buildCommands,
  debugDumpCommand,
  moduleFile,
  toolchainFolders,
  toolchainPrograms,
  type WasmOptions,
} from './toolchain.ts';
