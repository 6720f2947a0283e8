import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Exercise } from '../../../runners/grading/index.ts';
import type { Dashboard, Receipt } from '../../server/index.ts';
import { rounded } from '../print.ts';
import { type Course, freshSolution, type Person } from './people.ts';
import { type Spread, spreadOf } from './spread.ts';

export interface Burst {
  submissions: number;
  /** From the first submission to the last grade. */
  seconds: number;
  /** Sent again, because the server was down or its disk full. */
  resent: number;
  /** Acknowledged, and then missing or without the passing grade that it deserves. */
  lost: number;
  countedTwice: number;
  /** From sending a submission to its receipt. */
  acknowledged: Spread;
}

const arrivalMs = 10_000;
const giveUpMs = 600_000;

/** Everyone submits within ten seconds. `fault` is called halfway through the arrivals. */
export async function burst(course: Course, exercise: Exercise, fault?: () => Promise<unknown>): Promise<Burst> {
  const path = await course.assign(exercise);
  const start = performance.now();
  const deadline = AbortSignal.timeout(giveUpMs);
  setMaxListeners(0, deadline); // Every student may be waiting on it.
  let resent = 0;
  const waits: number[] = [];

  async function submit(student: Person, number: number): Promise<number> {
    const files = freshSolution(exercise);
    await setTimeout((number * arrivalMs) / course.students.length);
    for (; ; resent++) {
      const sent = performance.now();
      const receipt = await student.ask<Receipt>(`${path}/submissions`, { files }).catch((error: Error) => {
        if (/^4(?!29)/.test(error.message)) throw error;
      });
      if (receipt) {
        waits.push(performance.now() - sent);
        return receipt.id;
      }
      await setTimeout(4000, undefined, { signal: deadline });
    }
  }

  async function graded(): Promise<Dashboard['students']> {
    for (;;) {
      const { students } = await course.instructor.ask<Dashboard>(`${path}/dashboard`);
      if (students.every(({ pending }) => pending === 0)) return students;
      await setTimeout(1000, undefined, { signal: deadline });
    }
  }

  const [receipts] = await Promise.all([
    Promise.all(course.students.map(submit)),
    setTimeout(arrivalMs / 2).then(fault),
  ]);
  const students = await graded();
  const passed = new Set(students.map(({ best }) => best?.passed && best.id));
  return {
    submissions: receipts.length,
    seconds: rounded((performance.now() - start) / 1000, 1),
    resent,
    lost: receipts.filter((id) => !passed.has(id)).length,
    countedTwice: students.filter(({ attemptsUsed }) => attemptsUsed > 1).length,
    acknowledged: spreadOf(waits),
  };
}
