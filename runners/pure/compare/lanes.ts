import { swapBytes } from './bits.ts';
import type { Memory } from './memory.ts';
import { holdsData, inMemory, type Move, type Value, type Word } from './word.ts';

const crossesLanes =
  /tb[lx]|ext|zip|uzp|trn|rev64|shuf|swizzle|perm|pck|pack|align|aes|sha|dq|ins|dup|mul|movn|ld[234]/;
const hasLongLanes = /64|\.2d|^v?p(add|sub|sll|srl)q/;
const onlyCarries = /^(v?p?|i64x2\.)(add|sub)q?[. ]/;
const readersKept = 8;

/** The words of a step's inputs that can reach one lane of an output. */
function reaching({ inputs, entry }: Move, output: Value, lane: number): Word[] {
  const { length } = output.words;
  if (length < 4 || crossesLanes.test(entry.text)) return inputs.flatMap(({ words }) => words);
  // A carry goes up, never down.
  const isAlone = !hasLongLanes.test(entry.text) || (lane % 2 === 0 && onlyCarries.test(entry.text));
  const lanes = isAlone ? [lane] : [lane, lane ^ 1];
  return inputs.flatMap(({ words }) => (words.length === length ? lanes.flatMap((at) => words[at] ?? []) : words));
}

/** The old value of a pointer that a load or a store moves on, if `output` is one. */
function pointerBefore({ inputs }: Move, output: Value, memory: Memory): Value | undefined {
  const before = inputs.find(({ registers }) => registers[0] !== undefined && registers[0] === output.registers[0]);
  if (!before || holdsData(before) || output.bytes > 8) return undefined;
  const [{ value }] = output.words;
  const loaded = inputs.some((input) => inMemory(input) && input.words.some((word) => word.value === value));
  return !loaded && (output.bytes < 4 || memory.isPointer(value)) ? before : undefined;
}

function derive(word: Word, made: Word['made'], sources: Word[]): void {
  word.made = made;
  // A run has millions of these lists. One that grew, as by `push` or `flat`, keeps room for 16 more words; a copy does not.
  word.sources = sources.slice();
  word.data = sources.some(({ data }) => data);
  for (const source of sources) if (source.readers.length < readersKept) source.readers = source.readers.concat(word);
}

/** Gives each word that a step wrote its sources. Values tell how lanes moved, so no instruction needs a table. */
export function connect(move: Move, memory: Memory): void {
  const { inputs, outputs } = move;
  const loads = inputs.filter(inMemory);
  const accesses = loads.length > 0 || outputs.some(inMemory);
  const all = [...loads, ...inputs.filter((input) => !inMemory(input) && !input.flag)].flatMap(({ words }) => words);
  const scalars = inputs.filter((input) => !inMemory(input) && input.bytes <= 8);
  for (const output of outputs) {
    const pointer = accesses && pointerBefore(move, output, memory);
    for (const [lane, word] of output.words.entries()) {
      word.home = output;
      if (pointer) {
        const sources = scalars.filter((input) => !holdsData(input)).flatMap(({ words }) => words);
        derive(word, 'computed', sources);
        continue;
      }
      const near = reaching(move, output, lane);
      const equal = ({ value }: Word): boolean => value === word.value;
      const copied = word.telling ? (near.find(equal) ?? all.find(equal)) : undefined;
      const origin =
        copied ??
        (word.telling
          ? all.find(({ shape, value }) => shape === word.shape || swapBytes(value) === word.value)
          : undefined);
      if (origin) {
        // Addresses, indexes and shift counts chose it, and so are sources too.
        const steering = near.filter(({ telling, data }) => !telling && (!data || accesses || near.length <= 4));
        derive(word, copied ? 'copied' : 'turned', [origin, ...steering.filter((each) => each !== origin)]);
      } else derive(word, (accesses || all.length === 1) && all.some(equal) ? 'copied' : 'computed', near);
    }
  }
}
