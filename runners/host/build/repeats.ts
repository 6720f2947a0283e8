// Five lines with a `.rept` or a macro can keep the assembler busy for seconds. This stops it before they do.
import { limits, type Toolchain } from '../../pure/index.ts';
import { firstWords, isInstruction, type MarkedSource, macroName } from './line-marks.ts';
import { BuildFailure } from './messages.ts';
import { piecesOf } from './unfolding.ts';

const most = { instructions: limits.repeatedInstructions, lines: limits.repeatedLines, calls: limits.macroCalls };
type Counter = keyof typeof most;
type Size = Record<Counter, number>;
const counters = Object.keys(most) as Counter[];
const nothing: Size = { instructions: 0, lines: 0, calls: 0 };
const unknown: Size = { instructions: Infinity, lines: Infinity, calls: Infinity };
/** The assembler's own limit. */
const deepest = 100;
/** A guess for a list that a macro's argument fills. It only decides whether the assembler is asked. */
const longList = 64;

interface Statement {
  text: string;
  /** In the marked text, from 1. */
  line: number;
  word: string;
  next: string;
}

/** The whole source, a macro, a repeat or a condition, with what stands directly in it. */
interface Block {
  head?: Statement;
  body: Statement[];
  inner: Block[];
}

const lineMark = /^\.loc 1 \(\d+\) . /;
const opensBlock = /^\.(macro|rept|irpc?|if\w*)$/;
const closesBlock = /^\.end(r|m|if)$/;
const operandsOf = ({ text, word }: Statement): string => text.slice(text.toLowerCase().indexOf(word) + word.length);

function readStatements(text: string, separator: string): Statement[] {
  return text.split('\n').flatMap((marked, index) => {
    const line = marked.replace(lineMark, '');
    return (line.includes(separator) ? piecesOf(line, separator) : [line]).map((piece) => {
      const [word, next] = firstWords(piece);
      return { text: piece, line: index + 1, word: word.replace(/(?<=^\.\w+)\(.*/, ''), next };
    });
  });
}

/** The first is the whole source. */
function findBlocks(statements: Statement[]): Block[] {
  const blocks: Block[] = [{ body: [], inner: [] }];
  const open = [blocks[0]];
  for (const statement of statements) {
    const around = open[open.length - 1];
    if (statement.word) around.body.push(statement);
    if (closesBlock.test(statement.word) && open.length > 1) open.pop();
    if (!opensBlock.test(statement.word)) continue;
    const block = { head: statement, body: [], inner: [] };
    if (statement.word !== '.macro') around.inner.push(block);
    blocks.push(block);
    open.push(block);
  }
  return blocks;
}

/** Not a number if only the assembler can tell. */
function passesOf({ head }: Block): number {
  if (head?.word === '.rept') return Math.abs(Number(operandsOf(head)));
  if (!head?.word.startsWith('.irp')) return 1;
  const list = operandsOf(head).trim();
  return list.includes('\\') ? longList : list.split(head.word === '.irpc' ? '' : /[\s,]+/).length;
}

class Blocks {
  readonly all: Block[];
  private readonly macros = new Map<string, Block>();
  private readonly bounds = new Map<Block, Size>();

  constructor(statements: Statement[]) {
    this.all = findBlocks(statements);
    for (const block of this.all) if (block.head?.word === '.macro') this.macros.set(macroName(block.head.next), block);
  }

  /** What these statements are themselves, without what they unfold to. */
  sizeOf(statements: Statement[]): Size {
    const calls = statements.filter(({ word }) => this.macros.has(word)).length;
    const instructions = statements.filter(({ word, next }) => word[0] !== '\\' && isInstruction(word, next)).length;
    return { instructions: Math.max(instructions - calls, 0), lines: statements.length, calls };
  }

  /** The most that a block can make, if every condition holds. */
  boundOf(block: Block, depth = 0): Size {
    const known = depth > deepest ? unknown : this.bounds.get(block);
    if (known) return known;
    this.bounds.set(block, unknown);
    const size = block.head ? this.sizeOf(block.body) : { ...nothing };
    for (const part of [...block.inner, ...block.body.flatMap(({ word }) => this.macros.get(word) ?? [])]) {
      const bound = this.boundOf(part, depth + 1);
      for (const counter of counters) size[counter] += bound[counter];
    }
    for (const counter of counters) size[counter] *= passesOf(block);
    this.bounds.set(block, size);
    return size;
  }
}

const stopPast = (value: string, counter: Counter, block: number): string =>
  `.if ${value} > ${most[counter]}\n.print "cpb_${counter} ${block}"\n.abort\n.endif`;

/** A block's first line, with lines that add up what it is sure to make. A `.rept` is stopped before it unfolds. */
function guarded(head: Statement, sure: Size, block: number): string {
  const isRept = head.word === '.rept';
  // Guards slow a macro down, and the limit on calls ends a short one as soon.
  const isShort = head.word === '.macro' && sure.lines * most.calls <= most.lines;
  const guards = (['instructions', 'lines'] as const)
    .filter((counter) => sure[counter] > 0 && !(counter === 'lines' && isShort))
    .map((counter) => {
      const [sum, passes] = [`.Lcpb_${counter}`, isRept ? operandsOf(head) : 1];
      return `.set ${sum}, ${sum} + (${passes}) * ${sure[counter]}\n${stopPast(sum, counter, block)}`;
    });
  if (head.word === '.macro') guards.push(stopPast('\\@', 'calls', block));
  return (isRept ? [...guards, head.text] : [head.text, ...guards]).join('\n');
}

/**
 * Throws if repeats and macros make too much. Unless they plainly make little, `assemble` gets a text in which the
 * assembler counts as it goes. It gives what that text printed.
 */
export async function checkRepeats(
  { text, marks }: MarkedSource,
  { separator }: Toolchain,
  assemble: (text: string) => Promise<string>,
): Promise<void> {
  if (!/\.(rept|irpc?|macro)\b/i.test(text)) return;
  const statements = readStatements(text, separator);
  const blocks = new Blocks(statements);
  const bound = blocks.boundOf(blocks.all[0]);
  if (counters.every((counter) => bound[counter] <= most[counter])) return;

  const heads = new Map<Statement, string>();
  blocks.all.forEach(({ head, body, inner }, index) => {
    if (!head || head.word.startsWith('.if')) return;
    const mayLeave = inner.find((block) => block.body.some(({ word }) => word === '.exitm'))?.head;
    const sure = mayLeave ? body.slice(0, body.indexOf(mayLeave) + 1) : body;
    heads.set(head, guarded(head, blocks.sizeOf(sure), index));
  });
  const lines = statements.map((statement) => heads.get(statement) ?? statement.text);
  const printed = await assemble(`.set .Lcpb_instructions, 0\n.set .Lcpb_lines, 0\n${lines.join('\n')}\n`);
  const [, counter, index] = /^cpb_(instructions|lines|calls) (\d+)$/m.exec(printed) ?? [];
  const head = blocks.all[Number(index)]?.head;
  if (!head) return;
  const { file, line } = marks[head.line];
  const amount = `${most[counter as Counter].toLocaleString('en')} ${counter === 'calls' ? 'calls of macros' : counter}`;
  const message = `With this ${head.word}, the source unfolds to more than ${amount}.`;
  const cure = head.word === '.macro' ? 'If a macro calls itself, check what ends that. Or use a loop.' : 'Use a loop.';
  const hint = `${cure} The command "cpb run" takes larger programs.`;
  throw new BuildFailure([{ kind: 'limit', message, hint, file, line }]);
}
