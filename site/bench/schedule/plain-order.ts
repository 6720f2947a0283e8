import { rounded } from '../print.ts';
import { timed } from '../processor-time.ts';
import { handMade, inPlainOrder, scheduled, subjectOf } from './subjects.ts';

/** Takes the order out of each hand-made program, and lets the scheduler put one back. */
export async function fromPlainOrder(only: RegExp, seconds?: number): Promise<object[]> {
  const rows = [];
  for (const { id, ...program } of handMade().filter((each) => only.test(each.id))) {
    const subject = await subjectOf(program);
    const sizes = subject.blocks.map(({ first, end, visits }) => ({
      size: end - first,
      steps: (end - first) * visits.length,
    }));
    const [{ size = 0 } = {}] = sizes.sort((a, b) => b.steps - a.steps);
    const plain = inPlainOrder(program, subject);
    const [{ before, after }, took] = await timed(() => scheduled(plain, seconds ?? (size <= 150 ? 10 : 60)));
    const byHand = subject.study.cycles;
    rows.push({
      id,
      'hot block': size,
      byHand,
      plain: before,
      scheduled: after,
      percent: rounded(100 * (after / byHand - 1), 1),
      seconds: took,
    });
  }
  return rows;
}
