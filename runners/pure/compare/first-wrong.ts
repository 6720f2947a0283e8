import { hexToBytes } from '@noble/hashes/utils.js';
import type { FirstWrong, RunResult, SourceFile } from '../schema.ts';
import { Alignment } from './alignment.ts';
import { wordsOfHex } from './bits.ts';
import { withinBudget } from './budget.ts';
import { Departure, judgeBySteps } from './by-steps.ts';
import { Intent, judgeByWords } from './by-words.ts';
import { type Dialect, Flow, type Recorded } from './flow.ts';
import { type ReferenceRun, referenceWords } from './reference.ts';
import { RightWords } from './right-words.ts';
import { findSuspects, type Judge } from './suspect.ts';
import { isShifted, numbersOf, readBy, type Word } from './word.ts';
import { capital, type Finding, locationOf, Wording } from './wording.ts';
import { optimiserDiffers, type WrongByte, wrongReturn } from './wrong-output.ts';

/** A recorded run whose output is wrong. */
export interface Attempt {
  run: Recorded;
  dialect: Dialect;
  /** Its sources, for the names of registers. */
  files: readonly SourceFile[];
  args: string[];
}

export const isRecorded = <T extends RunResult>(result: T): result is T & Recorded =>
  result.ok && !!result.listing && !!result.recording?.steps.instruction.length;

/** How many of a cut recording's last steps stand in for the output. */
const lastSteps = 200;
/** Above this share of unlike steps, two versions are compared by their words alone. */
const mostStrangeness = 0.25;
const hasLongLanes = /\.2d\b|\.[isu]64 |64x2|^v?padd?q /;

function wrongBytes({ run, memory }: Flow, buffers: string[]): WrongByte[] {
  const areas = memory.areas.filter(({ kind, bytes }) => kind === 'argument' && bytes.length > 0);
  const pairs = run.buffers.flatMap((hex, at) => (hex ? [[hex, buffers[at] ?? hex].map(hexToBytes)] : []));
  return pairs.flatMap(([actual, expected], at) =>
    [...actual].flatMap((byte, offset) =>
      byte === expected[offset] ? [] : { address: areas[at].address + offset, expected, offset },
    ),
  );
}

/** The words that the run ended with, and that are wrong. */
function wrongEnds(flow: Flow, bytes: WrongByte[]): Word[] {
  const { truncated } = flow.run.recording;
  if (bytes.length > 0 && !truncated) return bytes.flatMap(({ address }) => flow.stored.get(address) ?? []);
  const last = flow.moves.slice(-lastSteps).flatMap(({ outputs }) => outputs.flatMap(({ words }) => words));
  if (truncated) return last.filter(({ data }) => data);
  const returned = wordsOfHex(flow.run.returned ?? '', (flow.run.returned?.length ?? 0) / 2);
  const pieces = flow.narrow
    ? returned.flatMap((word) => [0, 8, 16, 24].map((bit) => (word >>> bit) & 0xff))
    : returned;
  const made = pieces.flatMap((piece, at) =>
    at > 0 && piece === 0 ? [] : (last.findLast(({ value, home }) => value === piece && !home?.flag) ?? []),
  );
  return made.length > 0 ? made : readBy(flow.moves[flow.moves.length - 1]);
}

function lastRightBefore({ moves }: Flow, step: number, judge: Judge): Word | undefined {
  for (let at = step - 1; at >= 0; at--) {
    const isRight = (words: Word[]): boolean =>
      words.some((word) => judge(word) === 'right') && words.every((word) => judge(word) !== 'wrong');
    const output = moves[at].outputs.find(({ words }) => isRight(words));
    if (output) return output.words[0];
  }
  return undefined;
}

function report(flow: Flow, args: string[], found: Finding | undefined, judge: Judge, say: Wording): FirstWrong {
  const { truncated } = flow.run.recording;
  const sentence = truncated
    ? 'The recording ends here, before anything is wrong. Try a smaller input.'
    : 'The result is wrong.';
  const { move, sure, contrast, ...finding } = found ?? {
    move: flow.moves[flow.moves.length - 1],
    sure: false,
    sentence,
  };
  const right = lastRightBefore(flow, move.step, judge);
  const rightMove = right && flow.moves[right.step];
  const known =
    rightMove && right.home
      ? `The last value known to be right is ${say.name(rightMove, right.home)} at ${say.line(rightMove)}.`
      : 'No value before it is known to be right.';
  const message = sure
    ? `Right until ${say.lineAndCall(move)}. ${finding.sentence}`
    : `The cause is not certain, but look at ${say.lineAndCall(move)}. ${capital(finding.sentence)} ${known}`;
  const each = contrast ? Math.ceil(say.laneBytes(contrast.value) / 4) : 1;
  return {
    ...locationOf(move),
    ...{ step: move.step, message, sure, args, source: move.entry.source },
    value: contrast && {
      name: say.plainName(contrast.move, contrast.value),
      laneBytes: say.laneBytes(contrast.value),
      actual: say.lanes(contrast.value, numbersOf(contrast.value)),
      expected: say.lanes(contrast.value, contrast.expected),
      names: contrast.expected.flatMap((word, at) => (at % each ? [] : (say.referenceNames.get(word ?? -1) ?? ''))),
    },
    lastRight:
      rightMove && right.home
        ? { ...locationOf(rightMove), step: rightMove.step, name: say.plainName(rightMove, right.home) }
        : undefined,
  };
}

/** Compares a run with that of a right version, on the same arguments and the same core. Any layout will do. */
export function firstWrongAgainstVersion(attempt: Attempt, rightRun: Recorded): FirstWrong {
  const { dialect, files, args } = attempt;
  const [run, version] = withinBudget(attempt.run, rightRun);
  const [flow, right] = [new Flow(run, dialect), new Flow(version, dialect)];
  const say = new Wording(flow, files);
  if (run.listing.filter(({ text }) => hasLongLanes.test(text)).length > run.listing.length / 10) say.wordBytes = 8;
  const bytes = wrongBytes(flow, version.buffers);
  const ends = wrongEnds(flow, bytes);
  const words = RightWords.ofVersion(right);
  const alignment = new Alignment(flow, right);
  const byWords = judgeByWords(flow, words);
  const bySteps = judgeBySteps(alignment, byWords);
  const undefinedC = optimiserDiffers(flow, bytes);
  if (undefinedC) return report(flow, args, undefinedC, bySteps, say);
  const lacked = {
    judge: judgeBySteps(alignment, judgeByWords(right, RightWords.ofVersion(flow))),
    ends: wrongEnds(right, wrongBytes(right, run.buffers)),
  };
  const found = new Departure(alignment, { judge: bySteps, ends }, lacked, say).explain();
  // Past the end of the right version's recording, every value is new.
  const past = ({ move }: Finding): boolean =>
    version.recording.truncated && alignment.places[move.step] >= right.moves.length - 1;
  if (found && past(found)) return report(flow, args, undefined, bySteps, say);
  // Between versions that differ anyway, a new shift is likely half of a rotation.
  const allowed = found?.move.outputs.some(({ words }) => words.every(isShifted)) ? 0 : mostStrangeness;
  const inStep = !!found && alignment.strangenessAt(found.move.step) <= allowed;
  if (found?.sure && inStep) return report(flow, args, found, bySteps, say);
  const suspects = findSuspects(flow, ends, byWords);

  const output = run.recording.truncated ? undefined : bytes[0];
  const other = flow.narrow ? undefined : new Intent(flow, words, byWords, say).explain(suspects, output);
  if (found && (!other || (inStep && !other.sure))) return report(flow, args, { ...found, sure: false }, bySteps, say);
  const returns = bytes.length === 0 && !run.recording.truncated;
  return report(
    flow,
    args,
    other ?? (returns ? wrongReturn(flow, ends[0], version.returned) : undefined),
    byWords,
    say,
  );
}

export interface Reference {
  /** Together they compute what the attempt should. */
  runs: ReferenceRun[];
  /** The right final bytes of the attempt's pointer arguments. */
  buffers: string[];
  /** Whether the reader may see its source. If not, nothing is told of its values, names or operations. */
  open: boolean;
}

/** Compares a run with the intermediate values of reference C. It needs registers that hold the reference's words. */
export function firstWrongAgainstReference(attempt: Attempt, reference: Reference): FirstWrong {
  const { dialect, files, args } = attempt;
  const [run] = withinBudget(attempt.run);
  const flow = new Flow(run, dialect);
  const words = referenceWords(reference.runs);
  const say = new Wording(flow, files, reference.open ? words.names : undefined);
  say.wordBytes = words.wordBytes;
  const bytes = wrongBytes(flow, reference.buffers);
  const judge = judgeByWords(flow, words);
  const undefinedC = optimiserDiffers(flow, bytes);
  if (undefinedC) return report(flow, args, undefinedC, judge, say);
  const ends = wrongEnds(flow, bytes);
  const { truncated } = run.recording;
  let found = new Intent(flow, words, judge, say).explain(
    findSuspects(flow, ends, judge),
    truncated ? undefined : bytes[0],
  );
  if (bytes.length === 0 && !truncated) found ??= wrongReturn(flow, ends[0], reference.runs[0]?.returned);
  if (found && reference.runs.some(({ recording }) => recording.truncated)) found = { ...found, sure: false };
  if (found && !reference.open) {
    const contrast = found.contrast && { ...found.contrast, expected: found.contrast.expected.map(() => undefined) };
    const subject = contrast ? `The value of ${say.name(contrast.move, contrast.value)}` : 'What happens';
    found = { ...found, sentence: `${subject} there does not agree with the reference.`, contrast };
  }
  return report(flow, args, found, judge, say);
}
