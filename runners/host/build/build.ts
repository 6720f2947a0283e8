import {
  type BuildOptions,
  Code,
  type Core,
  type ElfSymbol,
  type InputFile,
  isUserSymbol,
  languageOf,
  limits,
  type Program,
  type RunRequest,
  type Section,
  type Statement,
} from '../../pure/index.ts';
import { AssemblySource, asFailure } from './assembly-source.ts';
import { compileForCount, findCounted } from './counted.ts';
import { disassembleProgram } from './encoded.ts';
import { entryInData, explain } from './explain/index.ts';
import { SourceTree } from './includes.ts';
import { type Linked, linkProgram } from './link.ts';
import { checkListedBytes, checkListedInstructions } from './listing-size.ts';
import { BuildFailure } from './messages.ts';
import { enforceRestrictions, type Restrictions } from './settings.ts';
import { Stages, type Unit } from './stages.ts';
import { findStartUpCode } from './start-up.ts';

export interface ProgramSource extends BuildOptions {
  entry: string;
  count?: string;
  files: InputFile[];
  optimisation?: RunRequest['optimisation'];
  restrictions?: Restrictions;
  /** Refuse a program that is too large for a server to list. */
  listed?: boolean;
  /** Refuse repeats and macros that make too much, as a server and a grader must. */
  limitRepeats?: boolean;
}

function findEntry(symbols: ElfSymbol[], entry: string): ElfSymbol {
  const labels = symbols.filter((symbol) => isUserSymbol(symbol) && symbol.section?.executable);
  const spellings = [entry, `_${entry}`];
  const exact = spellings.flatMap((name) => labels.filter((label) => label.name === name));
  const anyCase = labels.filter((label) => spellings.some((name) => name.toLowerCase() === label.name.toLowerCase()));
  const found = exact.find((label) => label.global) ?? exact[0] ?? (anyCase.length === 1 ? anyCase[0] : undefined);
  if (found) return found;
  const misplaced = entryInData(symbols, entry);
  if (misplaced) throw new BuildFailure([misplaced]);
  const names = labels
    .toSorted((a, b) => Number(b.global) - Number(a.global))
    .slice(0, 8)
    .map(({ name }) => name);
  const hint = names.length
    ? `The code has: ${names.join(', ')}.`
    : `Put the label "${entry}:" before the first instruction.`;
  throw new BuildFailure([{ kind: 'build', message: `There is no function "${entry}" to call.`, hint }]);
}

function buildSeconds(files: InputFile[]): number {
  const languages = files.map(({ name }) => languageOf(name)).filter((language) => language !== 'include');
  const more = limits.sourceSeconds * (languages.length - 1) + (languages.includes('c') ? limits.compilerSeconds : 0);
  return Math.min(limits.longestBuildSeconds, limits.buildSeconds + more);
}

async function buildAndLink(core: Core, stages: Stages, source: ProgramSource): Promise<Linked & { units: Unit[] }> {
  const { entry, files, includeFolders = [], optimisation = 'O2', restrictions } = source;
  const tree = new SourceTree(
    files.filter((file) => 'text' in file),
    includeFolders,
  );
  const supplied = files.filter((file) => 'bytes' in file);
  for (const [name, text] of tree.texts) stages.write(name, text);
  for (const { name, bytes } of supplied) stages.write(name, bytes);
  const flags = [`-${optimisation}`];
  async function build(name: string): Promise<Unit> {
    if (languageOf(name) !== 'c') return new AssemblySource(core, stages, tree, name).build();
    if (restrictions) {
      const sources = Array.from(tree.texts, ([name, text]) => ({ name, text }));
      enforceRestrictions(await stages.expand(name, flags), sources, restrictions);
    }
    return compileForCount(stages, name, flags, source.count);
  }
  const units: Unit[] = [];
  const link = (): Promise<Linked> =>
    linkProgram(
      stages,
      units,
      supplied.map(({ name }) => name),
      entry,
    );

  const { alone, included } = tree.sources();
  for (const name of alone) units.push(await build(name));
  const startUp = units.flatMap((unit) => findStartUpCode(unit, entry));
  if (startUp.length > 0) throw new BuildFailure(startUp);
  const linked = await link();
  // The preprocessor may have skipped the line that includes a source. That one is then built if it is needed.
  const wanted = new Set(
    linked.missing.map(({ name }) => name).filter((name) => !/^_|^(abort|exit|raise)$/.test(name)),
  );
  if (!linked.symbols.some(({ name }) => name === entry)) wanted.add(entry);
  for (const name of wanted.size > 0 ? included : []) {
    const unit = await build(name).catch(asFailure);
    if (unit instanceof BuildFailure) continue;
    if (unit.symbols.some((symbol) => symbol.defined && symbol.global && wanted.has(symbol.name))) units.push(unit);
  }
  return { ...(units.length > alone.length ? await link() : linked), units };
}

/** The pointers between two addresses of the program. */
function readPointers({ isa }: Core, sections: Section[], start: number, end: number): number[] {
  const { address = 0, bytes = [] } =
    sections.find((each) => each.address <= start && end <= each.address + each.size && start < end) ?? {};
  const { pointerBytes } = isa.abi;
  return Array.from({ length: Math.floor((end - start) / pointerBytes) }, (_, index) => {
    const at = start - address + index * pointerBytes;
    const pointer = [...bytes.slice(at, at + pointerBytes)];
    return (isa.bigEndian ? pointer : pointer.reverse()).reduce((value, byte) => 256 * value + byte, 0);
  });
}

async function buildFiles(core: Core, stages: Stages, source: ProgramSource): Promise<Program> {
  const { sections, symbols, missing, units } = await buildAndLink(core, stages, source);
  const { isa } = core;
  const boundary = (name: string): number =>
    symbols.find((symbol) => symbol.global && symbol.name === `cpb_${name}`)?.address ?? 0;
  const library = { start: boundary('library_start'), end: boundary('library_end') };
  const own = symbols.filter(({ address }) => address < library.start || address >= library.end);
  const start = findEntry(own, source.entry);
  const constructors = readPointers(core, sections, boundary('constructors_start'), boundary('constructors_end'));
  if (constructors.length > limits.constructors)
    throw new BuildFailure([{ kind: 'limit', message: `A program may have ${limits.constructors} constructors.` }]);
  const endOf = (section: Section): number => section.address + section.size;
  const codeEnd = Math.max(start.address, ...sections.filter(({ executable }) => executable).map(endOf));
  if (codeEnd > core.board.memory.code.end)
    throw new BuildFailure([{ kind: 'build', message: 'Code belongs in the .text section.' }]);
  if (source.listed) checkListedBytes(sections, stages.assembledBytes);
  const functions = [
    ...symbols.filter((symbol) => isUserSymbol(symbol) && (symbol.isFunction || symbol.global)),
    start,
  ];
  return {
    sections,
    symbols,
    entry: isa.toolchain.entryAddress?.(start.address, symbols) ?? start.address,
    signature: units
      .flatMap((unit) => unit.functions)
      .find(({ name, global }) => name === start.name && global === start.global),
    codeEnd,
    codeBytes: sections.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0),
    aliases: units.flatMap((unit) => unit.source.aliases),
    library,
    constructors,
    missing,
    foreign: units.flatMap(({ foreign }) => foreign),
    warnings: units.flatMap(({ warnings }) => warnings),
    counted: findCounted(symbols, source.count),
    code: disassembleProgram(stages, isa, symbols, functions, start.address).then((lines) => {
      if (source.listed) checkListedInstructions(lines.length, stages.assembledBytes);
      return new Code(core, codeEnd, lines);
    }),
  };
}

/** Builds in `folder`, which must stay until `code` has settled. Throws a `BuildFailure`. */
export async function buildProgram(
  core: Core,
  source: ProgramSource,
  folder: string,
  statements?: Statement[],
): Promise<Program> {
  const stages = new Stages(core, folder, source, buildSeconds(source.files), statements);
  const program = await buildFiles(core, stages, source).catch((error: unknown) => {
    if (!(error instanceof BuildFailure)) throw error;
    throw new BuildFailure(explain(core, source.files, error.diagnostics));
  });
  const warnings = explain(core, source.files, program.warnings).slice(0, limits.diagnostics);
  if (warnings.every(({ kind }) => kind === 'warning')) return { ...program, warnings };
  await Promise.allSettled([program.code]);
  throw new BuildFailure(warnings);
}
