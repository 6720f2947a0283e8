import { readFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { bytesToHex } from '@noble/hashes/utils.js';
import {
  type Budget,
  BuildFailure,
  enforceRestrictions,
  inJobFolder,
  packagePath,
  type Restrictions,
  runTool,
  SourceTree,
  tidyText,
  toolDiagnostics,
  toolWarnings,
  writeJobFile,
} from '../host/index.ts';
import {
  checkFiles,
  type Diagnostic,
  type Location,
  languageOf,
  limits,
  preprocessorFlags,
  type SourceFile,
  UsageError,
} from '../pure/index.ts';
import { describeTraced } from './debug-info.ts';
import { findUnsupported } from './instrument.ts';
import { missingPrefix } from './machine.ts';
import { type ParsedModule, pageBytes, parseModule } from './parse.ts';
import type { TracedModule, WasmBuild, WasmRequest } from './schema.ts';
import {
  buildCommands,
  debugDumpCommand,
  expandCommand,
  moduleFile,
  stackBytes,
  toolchainFolders,
  type WasmOptions,
} from './toolchain.ts';

const standsAlone = 'A module imports nothing, so it has no files, clock or other help from the system.';
/** A job's own files cannot start with a dot. */
const systemFile = '.system.c';

function refuse(kind: Diagnostic['kind'], message: string, hint?: string): never {
  throw new BuildFailure([{ kind, message, hint }]);
}

const missingIn = (stderr: string): string[] => [
  ...new Set(Array.from(stderr.matchAll(/undefined symbol: (\w+)/g), ([, symbol]) => symbol)),
];

class MissingSymbols extends BuildFailure {
  constructor(
    diagnostics: Diagnostic[],
    readonly names: string[],
  ) {
    super(diagnostics);
  }
}

/** The linker names no lines, so this gives the first mention of a missing symbol. */
function linkerDiagnostics(stderr: string, { files, entry }: WasmRequest): Diagnostic[] {
  if (stderr.includes(`--export not found: ${entry}`)) {
    return [{ kind: 'build', message: `There is no function "${entry}".`, hint: 'The entry must not be static.' }];
  }
  return missingIn(stderr).map((symbol) => ({
    kind: 'build',
    message: `"${symbol}" is not defined.`,
    hint: standsAlone,
    ...firstMention(files, symbol),
  }));
}

function firstMention(files: SourceFile[], symbol: string): Location | undefined {
  return files
    .map(({ name, text }) => ({
      file: name,
      line: text.split('\n').findIndex((line) => line.split(/\W+/).includes(symbol)) + 1,
    }))
    .find(({ line }) => line > 0);
}

async function runStage(
  [program, ...args]: string[],
  folder: string,
  request: WasmRequest,
  budget: Budget,
): Promise<{ output: string; warnings: Diagnostic[] }> {
  const result = await runTool({
    program,
    args,
    folder,
    readable: toolchainFolders(),
    budget,
    resident: true,
  });
  const locate = (file: string, line: number) =>
    request.files.some(({ name }) => name === normalize(file)) ? { file: normalize(file), line } : {};
  if (result.ok) return { output: result.stdout, warnings: toolWarnings(result, locate).filter(({ file }) => file) };
  const missing = linkerDiagnostics(result.stderr, request);
  if (missing.length > 0) throw new MissingSymbols(missing, missingIn(result.stderr));
  throw new BuildFailure(toolDiagnostics(program.includes('wasm-ld') ? 'linker' : 'compiler', result, locate));
}

/** Calls that were inlined would be missing from a count. */
function keepingWhole(count?: string): string[] {
  if (!count) return [];
  return ['-mllvm', `-force-attribute=${count}:noinline`, '-mllvm', `-force-remove-attribute=${count}:alwaysinline`];
}

interface Linked {
  module: Uint8Array<ArrayBuffer>;
  /** Unless it is too large, or not valid. */
  parsed?: ParsedModule;
}

async function buildModule(
  request: WasmRequest,
  optimisation: WasmOptions['optimisation'],
  budget: Budget,
  restrictions?: Restrictions,
): Promise<{ module: Uint8Array<ArrayBuffer>; dump: string; warnings: Diagnostic[] }> {
  const sources = new SourceTree(request.files, request.includeFolders ?? []).sources().alone;
  const options: WasmOptions = {
    sources,
    entry: request.entry,
    simd: true,
    optimisation,
    flags: [...preprocessorFlags(request), ...keepingWhole(request.count)],
  };
  const commands = buildCommands(options);
  return inJobFolder(async (folder) => {
    for (const { name, text } of request.files) writeJobFile(folder, name, text);
    if (restrictions)
      for (const compile of commands.slice(0, sources.length))
        enforceRestrictions(
          (await runStage(expandCommand(compile), folder, request, budget)).output,
          request.files,
          restrictions,
        );
    const run = (command: string[]): ReturnType<typeof runStage> => runStage(command, folder, request, budget);
    const warnings: Diagnostic[] = [];
    for (const command of commands.slice(0, -1)) warnings.push(...(await run(command)).warnings);
    async function link(command: string[]): Promise<Linked> {
      await run(command);
      const module = readFileSync(join(folder, moduleFile));
      const readable = module.length <= 4 * limits.codeBytes && WebAssembly.validate(module);
      return { module, parsed: readable ? parseModule(module) : undefined };
    }
    async function linkWithSystem(missing: string[]): Promise<Linked> {
      const traps = missing.map((name) => `MISSING(${name})\n`).join('');
      writeJobFile(folder, systemFile, readFileSync(packagePath('runners/wasm/system.c'), 'utf8') + traps);
      const [compile] = buildCommands({
        ...options,
        sources: [systemFile],
        optimisation: 'O1',
        flags: ['-fno-builtin'],
      });
      const only = ['cpb_printed', request.count ?? request.entry, ...missing.map((name) => missingPrefix + name)];
      await run(compile);
      return link(buildCommands({ ...options, sources: [...sources, systemFile], only })[sources.length + 1]);
    }
    let linked = await link(commands[sources.length]).catch((error: unknown) => {
      if (error instanceof BuildFailure) return undefined;
      throw error;
    });
    // It needs the system, or names a missing symbol. A function can be made to trap; a variable cannot.
    if (!linked || (linked.parsed && (linked.parsed.importCount > 0 || findUnsupported(linked.parsed))))
      linked = await linkWithSystem([]).catch((error: unknown) => {
        if (!(error instanceof MissingSymbols) || error.names.length === 0) throw error;
        return linkWithSystem(error.names).catch((again: unknown) => {
          throw again instanceof BuildFailure ? error : again;
        });
      });
    const dump = optimisation === 'traced' ? (await run(debugDumpCommand())).output : '';
    checkModule(linked, request, optimisation === 'traced' ? 'traced' : 'plain');
    return { module: linked.module, dump, warnings: warnings.slice(0, limits.diagnostics) };
  });
}

function checkModule({ module, parsed }: Linked, { entry, count }: WasmRequest, kind: keyof typeof stackBytes): void {
  const most = kind === 'plain' ? limits.codeBytes : 4 * limits.codeBytes;
  if (module.length > most) refuse('limit', `The ${kind} module has ${module.length} bytes; the limit is ${most}.`);
  if (!parsed)
    refuse('build', 'The module is not valid.', 'Use only the intrinsics of wasm_simd128.h, without relaxed SIMD.');
  if (parsed.importCount > 0) refuse('build', 'The program needs a function from outside.', standsAlone);
  if (!parsed.exports.has(entry)) refuse('build', `"${entry}" is not a function.`);
  if (count && !parsed.exports.has(count))
    refuse('build', `There is no function "${count}" to count.`, 'In wasm, it must not be static.');
  const unsupported = findUnsupported(parsed);
  if (unsupported)
    refuse('build', `The module uses ${unsupported}, whose work cannot be counted.`, 'Use fixed arrays or malloc.');
  if (parsed.memoryPages * pageBytes > stackBytes[kind] + limits.dataBytes + pageBytes) {
    refuse('limit', `The program's data may have at most ${limits.dataBytes} bytes.`);
  }
}

/** Checks a request, and gives it as the tools take it, with their processor time. */
function prepare({ entry, count, files, includeFolders, defines }: WasmRequest): [WasmRequest, Budget] {
  checkFiles(files);
  const other = files.find(({ name }) => languageOf(name) === 'assembly');
  if (other) throw new UsageError(`${other.name}: wasm is built from C alone.`);
  for (const name of [entry, count ?? entry])
    if (!/^[A-Za-z_]\w*$/.test(name)) throw new UsageError(`${JSON.stringify(name)} is not the name of a C function.`);
  const tidied = files.map(({ name, text }) => ({ name, text: tidyText(text) }));
  const sources = files.filter(({ name }) => languageOf(name) === 'c').length;
  const seconds = Math.min(limits.longestBuildSeconds, limits.wasmSeconds + limits.sourceSeconds * (sources - 1));
  return [{ entry, count, includeFolders, defines, files: tidied }, { seconds }];
}

async function buildTraced(request: WasmRequest, budget: Budget): Promise<TracedModule> {
  const { module, dump } = await buildModule(request, 'traced', budget);
  return describeTraced(module, dump);
}

/** Builds a student's C with confined tools. It is never run here. Without the traced module it takes half as long. */
export async function compileWasm(
  asked: WasmRequest,
  withTraced = true,
  restrictions?: Restrictions,
): Promise<WasmBuild> {
  const { entry, count, optimisation = 'O3' } = asked;
  const [request, budget] = prepare(asked);
  try {
    const { module, warnings } = await buildModule(request, optimisation, budget, restrictions);
    const traced = withTraced ? await buildTraced(request, budget) : undefined;
    return { ok: true, entry, count, diagnostics: warnings, module: bytesToHex(module), traced };
  } catch (error) {
    if (error instanceof BuildFailure) return { ok: false, entry, diagnostics: error.diagnostics };
    throw error;
  }
}

/** Only the traced module, for a program that was built without it. Undefined if that does not build. */
export async function compileTraced(asked: WasmRequest): Promise<TracedModule | undefined> {
  try {
    return await buildTraced(...prepare(asked));
  } catch (error) {
    if (error instanceof BuildFailure) return undefined;
    throw error;
  }
}
