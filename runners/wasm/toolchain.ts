import { readFileSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { builtPath, includeFolder } from '../host/index.ts';

export interface WasmOptions {
  /** C files in the working folder. */
  sources: string[];
  entry: string;
  simd: boolean;
  /** `traced` keeps every variable in memory and every intrinsic a call, with debug information. */
  optimisation: 'O0' | 'O1' | 'O2' | 'O3' | 'Os' | 'traced';
  /** For the preprocessor. */
  flags?: string[];
  /** With `system.c`: export only these besides the entry, and leave out all that they do not call. */
  only?: string[];
}

/** Unoptimised code gives every temporary its own slot, so it needs the larger stack. */
export const stackBytes = { plain: 128 * 1024, traced: 2048 * 1024 };

export const moduleFile = 'module.wasm';

/**
 * The compiler and linker commands that `emcc -v` printed for a trivial program when `make` ran. Running them
 * directly saves starting Python, Node and Binaryen for each module, and leaves only two programs to confine.
 */
function emscriptenCommands(): { compiler: string[]; linker: string[] } {
  const commands = readFileSync(builtPath('wasm/emcc.log'), 'utf8')
    .split('\n')
    .map((line) => line.replaceAll(/["']/g, '').trim().split(/\s+/));
  const compiler = commands.find((words) => /\/clang(-\d+)?$/.test(words[0]) && words.includes('-c'));
  const linker = commands.find((words) => /\/wasm-ld(-\d+)?$/.test(words[0]));
  if (!compiler || !linker) throw new Error('build/wasm/emcc.log does not show how emcc calls clang and wasm-ld.');
  return {
    compiler: compiler.slice(0, compiler.indexOf('-c')).filter((word) => word !== '-v' && !word.endsWith('.c')),
    linker: [linker[0], ...linker.filter((word) => /^-L|^-l(standalonewasm|c$|compiler_rt|dlmalloc)/.test(word))],
  };
}

/** The commands that build `moduleFile`, which imports nothing and exports every function that is not static. */
export function buildCommands({ sources, entry, simd, optimisation, flags = [], only }: WasmOptions): string[][] {
  const { compiler, linker } = emscriptenCommands();
  const traced = optimisation === 'traced';
  const compile = (source: string) => [
    ...compiler,
    ...(traced ? ['-O0', '-gdwarf-4', '-Xclang', '-disable-llvm-passes'] : [`-${optimisation}`]),
    // Vectors appear only where the source asks for them, so that a scalar kernel stays scalar.
    ...(simd ? ['-msimd128', '-fno-vectorize', '-fno-slp-vectorize'] : []),
    ...flags,
    ...['-isystem', includeFolder],
    // Later versions of Emscripten hide every function from `--export-dynamic`.
    '-fvisibility=default',
    // C lets a compiler delete an endless loop, and its author would never hear of it.
    '-fno-finite-loops',
    // The same source must give the same module, and so the same grade, at any time.
    ...['-Wno-builtin-macro-redefined', '-D__DATE__=""', '-D__TIME__=""', '-D__TIMESTAMP__=""'],
    // Reference types, on by default since LLVM 19, allow tables that the meter cannot follow.
    ...['-msign-ext', '-mno-reference-types', '-fdebug-compilation-dir=.', '-fno-caret-diagnostics', '-I.'],
    ...['-x', 'c', '-c', `./${source}`, '-o', `./${source}.o`],
  ];
  const link = [
    linker[0],
    ...sources.map((source) => `./${source}.o`),
    ...linker.slice(1),
    ...[
      '--no-entry',
      ...(only?.map((name) => `--export-if-defined=${name}`) ?? ['--export-dynamic']),
      `--export=${entry}`,
      '--export=__heap_base',
      '--export=__global_base',
    ],
    ...(only ? ['--wrap=fwrite'] : []),
    // With the stack below the data, an overflow traps instead of overwriting a table.
    ...['--stack-first', '-z', `stack-size=${traced ? stackBytes.traced : stackBytes.plain}`],
    ...(traced ? [] : ['--strip-all', '--compress-relocations']),
    ...['--threads=1', '--error-limit=0', '-o', moduleFile],
  ];
  return [...sources.map(compile), link];
}

/** The command that prints the line table and the variables of a traced `moduleFile`. */
export function debugDumpCommand(): string[] {
  const [linker] = emscriptenCommands().linker;
  return [linker.replace(/wasm-ld(?=[-\d]*$)/, 'llvm-dwarfdump'), '--debug-info', '--debug-line', moduleFile];
}

/** The compiler and the linker. */
export function toolchainPrograms(): string[] {
  const { compiler, linker } = emscriptenCommands();
  return [compiler[0], linker[0]];
}

/** Turns a command that compiles a source into one that prints it after the preprocessor. */
export function expandCommand(compile: string[]): string[] {
  return [...compile.slice(0, -4), '-E', compile[compile.length - 3]];
}

/** What the tools must be able to read: LLVM's own files, and Emscripten's headers and libraries. */
export function toolchainFolders(): string[] {
  const { compiler } = emscriptenCommands();
  const sysroot = compiler.filter((word) => word.startsWith('--sysroot=')).map((word) => word.split('=')[1]);
  const llvm = dirname(dirname(realpathSync(compiler[0])));
  return [...sysroot, includeFolder, llvm, '/usr/lib/clang', '/usr/include/clang'];
}
