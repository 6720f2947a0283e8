import { readFileSync } from 'node:fs';
import { basename, dirname, join, normalize } from 'node:path';
import {
  type BuildOptions,
  type Core,
  type Diagnostic,
  declaresVariables,
  type Elf,
  type ForeignCode,
  type Location,
  limits,
  linkedAddress,
  preprocessorFlags,
  type Statement,
} from '../../pure/index.ts';
import { type Budget, runTool, type ToolResult } from '../confine/tool.ts';
import { builtPath, packagePath } from '../paths.ts';
import { readElf } from './elf.ts';
import { placeAtCalls } from './inlined.ts';
import { includeFolder, writeJobFile } from './job-files.ts';
import { type MarkedSource, markLines, type Origin } from './line-marks.ts';
import { BuildFailure, toolDiagnostics, toolWarnings } from './messages.ts';
import { checkRepeats } from './repeats.ts';
import type { Restrictions } from './settings.ts';
import { type CompiledFunction, signatureFlags, takeSignatures } from './signatures.ts';
import { probeStatements } from './unfolding.ts';
import { assembleWithVariables, checkUnfolding, needsRegisters } from './variables.ts';

const compilerFiles = ['/usr/lib/gcc', '/usr/lib/gcc-cross', '/usr/libexec/gcc', '/usr/libexec/gcc-cross'];
const avrLibrary = '/usr/lib/avr';
const cFlags = [
  ...['-std=gnu11', '-gdwarf-2', '-fno-pic', '-fno-stack-protector', '-fno-asynchronous-unwind-tables'],
  // A loop stays a loop, and is not made a call of the library.
  '-fno-tree-loop-distribute-patterns',
  '-fmax-errors=20',
  // There is one thread, and no thread pointer.
  ...['-D__thread=', '-D_Thread_local='],
  // Errors only since GCC 14.
  ...['implicit-function-declaration', 'implicit-int', 'int-conversion', 'incompatible-pointer-types'].map(
    (name) => `-Wno-error=${name}`,
  ),
];
/** These names are free for registers and labels. Strict C would free them too, but has trigraphs. */
export const assemblyFlags = ['-std=gnu11', '-Ulinux', '-Uunix', '-Usparc', '-UAVR', '-fno-pic'];
const needsLaterCompiler = /target specific option mismatch|needs isa option|error: #error .*(AVX|SSE|instruction set)/;
const needsLaterAssembler =
  /not support|selected (processor|FPU)|requires |illegal opcode .* for mcu|Architecture mismatch|unsupported instruction|(operand (size|type) mismatch|invalid instruction suffix) for `v|bad register name `%[xyzk]/;
/** A job's own files cannot start with a dot, so ours never collide with them. */
export const linkedFile = '.program';
export const unfoldedFile = '.unfolded';
const limitedAssembler = { memoryBytes: limits.assemblerMemoryBytes, fileBytes: limits.assemblerFileBytes };
const libgccPaths = new Map<Core, string>();

/** One source, assembled. */
export interface Unit extends Elf {
  object: string;
  source: MarkedSource;
  warnings: Diagnostic[];
  foreign: ForeignCode[];
  /** Those that it defines in C. */
  functions: CompiledFunction[];
}

export interface LinkOptions {
  /** Symbols to take from the user's archives. */
  wanted: string[];
  withLibraries: boolean;
  missing: string[];
}

/** The tools of one build, each confined to the job's folder. All but the linker throw a `BuildFailure`. */
export class Stages {
  /** By unit: the name under which the assembler and the line table know a source. */
  readonly marked = new Map<string, MarkedSource>();
  private readonly defined: string[];
  private readonly core: Core;
  private readonly folder: string;
  private readonly entry: string;
  private readonly limitRepeats: boolean;
  private readonly budget: Budget;
  private readonly flags: string[];
  /** The flags that C may need beyond the core's. Graded C gets none. */
  private readonly laterChips: string[][];
  /** If given, it gets the statements of the assembly sources, and an instruction's line is its statement's number. */
  private readonly statements: Statement[] | undefined;
  private expandedBytes = 0;
  private lastPreprocessed?: { name: string; version: string; result: ToolResult };
  /** Of the preprocessor's last run, for the unit that is assembled next. */
  private pendingWarnings: Diagnostic[] = [];

  constructor(
    core: Core,
    folder: string,
    options: BuildOptions & { entry: string; restrictions?: Restrictions; limitRepeats?: boolean },
    seconds: number,
    statements?: Statement[],
  ) {
    this.core = core;
    this.folder = folder;
    this.entry = options.entry;
    this.limitRepeats = !!options.limitRepeats;
    this.flags = preprocessorFlags(options);
    this.defined = (options.defines ?? []).map((define) => define.split(/[(=]/)[0]);
    this.laterChips = options.restrictions ? [] : core.isa.toolchain.laterChips.compiler;
    this.budget = { seconds };
    this.statements = statements;
  }

  /** The length of all the text that has been assembled. */
  get assembledBytes(): number {
    return this.expandedBytes;
  }

  /** Whether a text may use a macro of the request's. */
  usesDefine(text: string): boolean {
    return this.defined.some((name) => text.includes(name));
  }

  write(name: string, content: string | Uint8Array): void {
    writeJobFile(this.folder, name, content);
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  /** `version` stands for the files' contents, so that a second try with the same ones runs no tool. */
  async preprocess(name: string, version: string): Promise<string> {
    const last = this.lastPreprocessed;
    const result =
      last?.name === name && last.version === version
        ? last.result
        : await this.gcc(name, ['-E', '-x', 'assembler-with-cpp', ...assemblyFlags, `./${name}`]);
    this.lastPreprocessed = { name, version, result };
    this.check('preprocessor', result);
    this.pendingWarnings = this.warningsOf(result);
    return result.stdout;
  }

  /** C as the compiler sees it with these flags. */
  async expand(name: string, flags: string[]): Promise<string> {
    return this.check('compiler', await this.gcc(name, ['-E', '-x', 'c', ...cFlags, ...flags, `./${name}`]));
  }

  /** `main` is a file of ours that is read after the source. */
  async compile(name: string, options: string[], main?: string): Promise<Unit> {
    const flags = ['-S', '-x', 'c', ...signatureFlags, ...cFlags, ...options, '-o', '-'];
    flags.push(...(main ? ['-include', `./${name}`, main] : [`./${name}`]));
    const own = await this.gcc(name, flags);
    let result = own;
    for (const later of this.laterChips) {
      if (result.ok || !needsLaterCompiler.test(result.stderr)) break;
      flags.push(...later);
      result = await this.gcc(name, flags);
    }
    if (!result.ok) this.check('compiler', own);
    const { assembly, defined } = takeSignatures(placeAtCalls(result.stdout), this.core.isa.abi.pointerBytes);
    this.pendingWarnings = this.warningsOf(result);
    return { ...(await this.assemble(assembly, name, { compiled: true })), functions: defined };
  }

  async assemble(text: string, file: string, origin: Origin): Promise<Unit> {
    const { statements } = this;
    if (!origin.compiled && declaresVariables(text)) return this.assembleVariables(text, file, origin);
    if (!statements || origin.compiled) return this.assembleMarked(text, file, origin);
    const probed = probeStatements(text, file, this.core.isa.toolchain.separator);
    // It prints even if it then refuses an instruction, which the build below deals with.
    const { stdout } = await this.probe(probed.text, file, origin.preamble);
    const own = probed.read(stdout, this.marked.size, statements.length);
    const flat = own.map(({ kind, text }) => (kind === 'plain' ? text : '')).join('\n');
    const unit = await this.assembleMarked(`# ${statements.length + 1} "${unfoldedFile}"\n${flat}`, file, origin);
    for (const statement of own) statements.push(statement);
    return unit;
  }

  /** The preamble takes the first line. The assembler may refuse every instruction, and must still reach the end. */
  private probe(text: string, file: string, preamble = ''): Promise<ToolResult> {
    this.write('.probed', `${preamble}\n${text}`);
    const args = [...this.core.assemblerFlags, ...this.assemblerFolders(file), '-W', '-o', '.probed.o', '.probed'];
    return this.run('as', args, [], limits.toolOutputBytes);
  }

  private async assembleVariables(text: string, file: string, origin: Origin): Promise<Unit> {
    const { isa } = this.core;
    const probed = probeStatements(text, file, isa.toolchain.separator, needsRegisters(text));
    const result = await this.probe(probed.text, file, origin.preamble);
    if (result.exceeded) this.check('assembler', { ...result, stderr: '' });
    checkUnfolding(probed.pieces, result.stderr, file);
    const { expandedBytes } = this;
    const warnings = this.pendingWarnings.splice(0);
    const unit = await assembleWithVariables(isa, probed.read(result.stdout, 0, 0), this.entry, {
      assemble: (lines, unfolded) => {
        this.expandedBytes = expandedBytes;
        return this.assembleMarked(lines.join('\n'), file, { ...origin, unfolded });
      },
      disassemble: async ({ object }) =>
        this.check(
          'disassembler',
          await this.run('objdump', ['-d', '-z', '-w', ...isa.toolchain.disassemblerFlags, object]),
        ),
    });
    return { ...unit, warnings: [...warnings, ...unit.warnings] };
  }

  private assemblerFolders(file: string): string[] {
    return [`-I./${dirname(file)}`, ...this.flags.filter((flag) => flag.startsWith('-I'))];
  }

  private async assembleMarked(text: string, file: string, origin: Origin): Promise<Unit> {
    const earlier = this.pendingWarnings.splice(0);
    if (this.expandedBytes + text.length > limits.expandedBytes) {
      const message = `With ${file}, the sources expand to more than ${limits.expandedBytes} bytes.`;
      throw new BuildFailure([{ kind: 'limit', file, message }]);
    }
    const { toolchain } = this.core.isa;
    const unit = `.unit${this.marked.size}`;
    const object = `${unit}.o`;
    const marked = markLines(text, file, unit, toolchain, origin);
    this.marked.set(unit, marked);
    if (this.limitRepeats)
      await checkRepeats(marked, toolchain, async (counting) => {
        const result = await this.probe(counting, file);
        if (result.exceeded === 'memory') this.check('assembler', { ...result, stderr: '' });
        return result.stdout;
      });
    this.write(unit, marked.text);
    const extra = [...((origin.compiled && toolchain.compiledFlags) || []), ...this.assemblerFolders(file)];
    const assemble = (flags: string[]) => this.runWarning('as', [...flags, ...extra, '-o', object, unit], '-W');
    const own = await assemble(this.core.assemblerFlags);
    const result =
      !own.ok && needsLaterAssembler.test(own.stderr) ? await assemble(toolchain.laterChips.assembler) : own;
    if (!result.ok) this.check('assembler', result.exceeded === 'time' ? result : own);
    this.expandedBytes += text.length;
    const refused = Array.from(own.stderr.matchAll(/^(\.unit\d+):(\d+): Error: /gm), ([, name, line]) =>
      this.locate(name, Number(line)),
    );
    return {
      object,
      ...readElf(this.read(object)),
      source: marked,
      warnings: [...earlier, ...this.warningsOf(result)],
      foreign: own.ok ? [] : [{ places: refused, words: new Set(own.stderr.toLowerCase().match(/\w+/g)) }],
      functions: [],
    };
  }

  /** Gives what the linker said, since it may be run again with the symbols that it missed. */
  async link(objects: string[], options: LinkOptions): Promise<{ said: string; failure?: BuildFailure }> {
    const { toolchain } = this.core.isa;
    const { id, memory, linkerScript } = this.core.board;
    const script = packagePath(
      linkerScript ? `runners/pure/boards/${id}/${linkerScript}` : 'runners/host/build/program.ld',
    );
    const regions = {
      code_start: memory.code.start,
      code_bytes: Math.min(limits.codeBytes, memory.code.end - memory.code.start),
      data_start: linkedAddress(memory, memory.data.start),
      data_bytes: Math.min(limits.dataBytes, memory.data.end - memory.data.start),
    };
    const first = options.withLibraries ? [builtPath('libc', this.core.isa.id, 'first')] : [];
    const libraries = options.withLibraries ? await this.libraries() : [];
    const args = [
      ...Object.entries(regions).map(([name, value]) => `--defsym=cpb_${name}=${value}`),
      ...['-T', script, '-static', '-nostdlib', '-n', '-e0', '--warn-once'],
      ...options.missing.map((name) => `--defsym="${name}"=cpb_missing`),
      ...(options.missing.length > 0 ? ['--emit-relocs'] : []),
      ...options.wanted.map((name) => `--undefined=${name}`),
      ...[...toolchain.linkerFlags, '-o', linkedFile, ...first],
      ...['--start-group', ...objects, ...libraries, '--end-group'],
    ];
    const result = await this.run('ld', args, [script, ...first, ...libraries]);
    return { said: result.stderr, failure: result.ok ? undefined : this.failure('linker', result) };
  }

  async disassemble(what = ['-d']): Promise<string> {
    const flags = [...what, '-z', '-w', '--dwarf=decodedline', ...this.core.isa.toolchain.disassemblerFlags];
    // A program that was built in time must be shown.
    this.budget.seconds = limits.buildSeconds;
    return this.check('disassembler', await this.run('objdump', [...flags, linkedFile]));
  }

  private get isAvr(): boolean {
    return this.core.isa.id === 'avr';
  }

  private async libraries(): Promise<string[]> {
    const find = async (): Promise<string> =>
      this.check(
        'compiler',
        await this.run('gcc', [...this.core.compilerFlags, '-print-libgcc-file-name'], compilerFiles),
      );
    const libgcc = libgccPaths.get(this.core) ?? (await find()).trim();
    libgccPaths.set(this.core, libgcc);
    const avrLibc = this.isAvr ? ['m', 'c'].map((name) => `${avrLibrary}/lib/avr51/lib${name}.a`) : [];
    return [builtPath('libc', this.core.isa.id, 'libcpb.a'), libgcc, ...avrLibc];
  }

  private gcc(name: string, args: string[]): Promise<ToolResult> {
    const headers = this.isAvr ? `${avrLibrary}/include` : builtPath('libc/include');
    const search = [
      ...['-nostdinc', '-isystem', includeFolder, '-iwithprefix', 'include', '-iwithprefix', 'include-fixed'],
      ...[headers, `./${dirname(name)}`, '.'].flatMap((folder) => ['-idirafter', folder]),
    ];
    const all = [...this.core.compilerFlags, '-U_FORTIFY_SOURCE', ...search, ...this.flags, ...args];
    return this.runWarning('gcc', all, '-w', [...compilerFiles, includeFolder, headers]);
  }

  /** A tool that is stopped for its flood of warnings runs again with the flag `quiet`. */
  private async runWarning(tool: string, args: string[], quiet: string, readable?: string[]): Promise<ToolResult> {
    const result = await this.run(tool, args, readable);
    if (result.exceeded !== 'output' || !/ warning: /i.test(result.stderr) || / error: /i.test(result.stderr))
      return result;
    const again = await this.run(tool, [quiet, ...args], readable);
    return again.ok ? { ...again, stderr: result.stderr } : again;
  }

  private run(tool: string, args: string[], readable: string[] = [], errorBytes?: number): Promise<ToolResult> {
    const program = this.core.isa.toolchain.prefix + tool;
    const lower = this.limitRepeats && tool === 'as' ? limitedAssembler : {};
    return runTool({ program, args, folder: this.folder, readable, budget: this.budget, errorBytes, ...lower });
  }

  private check(title: string, result: ToolResult): string {
    if (!result.ok) throw this.failure(title, result);
    return result.stdout;
  }

  private failure(title: string, result: ToolResult): BuildFailure {
    return new BuildFailure([
      ...toolDiagnostics(title, result, (file, line) => this.locate(file, line)),
      ...this.warningsOf(result),
    ]);
  }

  private warningsOf(result: ToolResult): Diagnostic[] {
    return toolWarnings(result, (file, line) => this.locate(file, line));
  }

  private locate(file: string, line: number): Partial<Location> {
    const name = normalize(file);
    const marks = this.marked.get(basename(name))?.marks;
    if (!marks) return { file: name, line };
    const mark = marks[Math.min(line, marks.length - 1)];
    return { file: mark.file, line: mark.line };
  }
}
