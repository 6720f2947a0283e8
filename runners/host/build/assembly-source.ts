import { type Core, limits } from '../../pure/index.ts';
import type { SourceTree } from './includes.ts';
import { BuildFailure } from './messages.ts';
import { substituteNumbers } from './named-numbers.ts';
import type { Stages, Unit } from './stages.ts';
import { blankComments, hasDirective, hasPlainDirective, stripComments, tidyAssembly } from './tidy.ts';

const assemblerInclude = /^([ \t]*(?:[\w.$]+:[ \t]*)?)\.include[ \t]+"([^"\n]*)".*$/gim;
const predefined = /\b__[A-Za-z]/;
const errorsOf = ({ diagnostics }: BuildFailure): number => diagnostics.filter(({ kind }) => kind === 'build').length;

/**
 * Builds one assembly source. What GNU's tools accept as it stands means what it means to them. Only what they refuse
 * is tidied: other dialects, unified syntax that is not declared, and comments that upset the preprocessor.
 */
export class AssemblySource {
  private readonly core: Core;
  private readonly stages: Stages;
  private readonly tree: SourceTree;
  private readonly name: string;
  private readonly texts: Map<string, string>;
  /** GCC does not preprocess a .s, so in one that shows no need of that, "# if (n > 3)" and "# else" are comments. */
  private readonly plain: boolean;
  /** What the assembler got of the text as it stands. */
  private stockText?: string;

  constructor(core: Core, stages: Stages, tree: SourceTree, name: string) {
    this.core = core;
    this.stages = stages;
    this.tree = tree;
    this.name = name;
    this.texts = new Map(tree.reachedFrom(name).map((each) => [each, tree.texts.get(each) ?? '']));
    const showsNeed = (text: string): boolean => hasPlainDirective(text) || stages.usesDefine(text);
    this.plain = name.endsWith('.s') && ![...this.texts.values()].some(showsNeed);
  }

  async build(): Promise<Unit> {
    const stock = await this.asItStands().catch(asFailure);
    if (stock instanceof BuildFailure) {
      if (errorsOf(stock) === 0) throw stock;
      return this.tidied(stock).catch((error) => {
        throw errorsOf(stock) < errorsOf(asFailure(error)) && this.stockText !== undefined ? stock : error;
      });
    }
    // Another dialect can also pass for a use of symbols that exist nowhere, such as Apple's _memcpy.
    const lacking = ({ symbols }: Unit): number => symbols.filter(({ defined }) => !defined).length;
    if (lacking(stock) === 0 || [...this.texts.values()].every((text) => this.translate(text) === text)) return stock;
    const tidied = await this.tidied().catch(asFailure);
    const renamed = (unit: Unit): boolean =>
      stock.symbols.some(({ name, defined }) => !defined && !unit.symbols.some((other) => other.name === name));
    return tidied instanceof BuildFailure || !renamed(tidied) ? stock : tidied;
  }

  private async asItStands(): Promise<Unit> {
    const [comment] = this.core.isa.assembly.lineComments;
    const preprocessed = !this.plain && [...this.texts.values()].some((text) => this.needsPreprocessor(text));
    // The assembler could include these itself, but their lines would then have no marks.
    const toPreprocessor = (text: string, includer: string): string =>
      blankComments(text, this.core.isa.toolchain.comment).replace(
        assemblerInclude,
        (line, before: string, name: string) =>
          before.trim() || !this.tree.find(name, includer) ? line : `#include "${name}"`,
      );
    const text = preprocessed ? await this.preprocess(toPreprocessor) : this.inlined([this.name], { bytes: 0 });
    this.stockText = stripComments(text, comment);
    return this.stages.assemble(this.stockText, this.name, { compiled: false });
  }

  /** Throws `refusal` again if there is nothing to tidy. */
  private async tidied(refusal?: BuildFailure): Promise<Unit> {
    const { comment, preamble } = this.core.isa.toolchain;
    const uncommented = (text: string): string => (this.plain ? text.replace(/^[ \t]*#[ \t].*/gm, '') : text);
    const tidy = (text: string): string => tidyAssembly(blankComments(this.translate(uncommented(text)), comment));
    const own = tidy(this.texts.get(this.name) ?? '');
    const text = this.needsPreprocessor(own) || /\\$/m.test(own) ? await this.preprocess(tidy) : own;
    const bare = stripComments(text, this.core.isa.assembly.lineComments[0]);
    if (refusal && bare === this.stockText && bare.trimStart().startsWith(preamble)) throw refusal;
    return this.stages.assemble(text, this.name, { compiled: false, preamble });
  }

  private translate(text: string): string {
    const { translate = (same: string) => same } = this.core.isa.toolchain;
    return translate(text).replace(/^[ \t]*#[A-Z]+/gm, (directive) => directive.toLowerCase());
  }

  /** Starting the preprocessor is a third of a build, and most assembly has no use for it. */
  private needsPreprocessor(text: string): boolean {
    return this.stages.usesDefine(text) || hasDirective(text) || predefined.test(text);
  }

  /** The files are changed only for now, since C may include the same headers. */
  private async preprocess(change: (text: string, name: string) => string): Promise<string> {
    const changed = [...this.texts].map(([name, text]) => ({ name, text, now: change(text, name) }));
    const own = changed[0].now;
    const substituted = this.stages.usesDefine(own) ? undefined : substituteNumbers(own);
    if (substituted !== undefined) return substituted;
    const differing = changed.filter(({ text, now }) => now !== text);
    for (const { name, now } of differing) this.stages.write(name, now);
    try {
      return await this.stages.preprocess(this.name, JSON.stringify(changed.map(({ now }) => now)));
    } finally {
      for (const { name, text } of differing) this.stages.write(name, text);
    }
  }

  /** The last of `open`, with the text of each `.include` in its place. Past the limit the assembler is left to it. */
  private inlined(open: string[], total: { bytes: number }): string {
    const includer = open[open.length - 1];
    const text = this.texts.get(includer) ?? '';
    total.bytes += text.length + 1024;
    if (this.texts.size === 1) return text;
    const lines = stripComments(text, this.core.isa.assembly.lineComments[0]).split('\n');
    const expand = (line: string, index: number): string =>
      line.replace(assemblerInclude, (_, before: string, name: string) => {
        const path = this.tree.find(name, includer);
        if (!path || open.includes(path) || total.bytes > limits.expandedBytes) return line;
        return `${before}\n# 1 "${path}"\n${this.inlined([...open, path], total)}\n# ${index + 2} "${includer}"`;
      });
    return lines.map(expand).join('\n');
  }
}

/** Any other error is thrown on. */
export function asFailure(error: unknown): BuildFailure {
  if (error instanceof BuildFailure) return error;
  throw error;
}
