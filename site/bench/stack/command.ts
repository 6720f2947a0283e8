import { setTimeout } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import type { Exercise } from '../../../runners/grading/index.ts';
import { findExercise } from '../../exercises/index.ts';
import { type Burst, burst } from './burst.ts';
import { fillDisks, killAndRestart } from './faults.ts';
import { openCourse, Person, type Site } from './people.ts';
import { leavesNothing, type Soak, soak } from './soak.ts';
import { compose, withoutStack, withStack } from './stack.ts';
import { type Typing, whileTyping } from './typists.ts';

const faults = {
  burst: undefined,
  'kill-runner': () => killAndRestart('runner'),
  'kill-queue': () => killAndRestart('queue'),
  'kill-server': () => killAndRestart('site'),
  'full-disk': fillDisks,
};
type Scenario = keyof typeof faults | 'lab' | 'soak';
const scenarios = ['lab', ...Object.keys(faults), 'soak'] as Scenario[];

interface StackBenchOptions {
  students: number;
  typists: number;
  jobs: number;
  runners: number;
  exercise: string;
  build: boolean;
  compose: boolean;
}

/** `sound` says that nothing was lost, doubled or left behind. Times are reported, not judged. */
type Finding = { sound: boolean } & ({ typing: Typing } | ({ typing: Typing } & Burst) | Soak);
type StackRow = { scenario: Scenario; exercise: string } & Finding;

const defaults: StackBenchOptions = {
  ...{ students: 200, typists: 100, jobs: 10_000, runners: 1 },
  ...{ exercise: 'chacha-neon', build: true, compose: true },
};
const labMs = 60_000;

async function play(scenario: Scenario, site: Site, exercise: Exercise, options: StackBenchOptions): Promise<Finding> {
  if (scenario === 'lab') {
    const withNoAccount = Array.from({ length: options.typists }, () => new Person(site));
    const { typing } = await whileTyping(withNoAccount, exercise, () => setTimeout(labMs, {}));
    return { sound: typing.failed === 0, typing };
  }
  const course = await openCourse(site, options.students);
  if (scenario === 'soak') {
    const result = await soak(course, exercise, options.jobs);
    return { sound: leavesNothing(result), ...result };
  }
  const typists = course.students.slice(0, options.typists);
  const result = await whileTyping(typists, exercise, () => burst(course, exercise, faults[scenario]));
  return { sound: result.lost + result.countedTwice === 0, ...result };
}

/** Each scenario gets a new stack, which starts cold. */
export async function benchStack(chosen = scenarios, options = defaults): Promise<StackRow[]> {
  const exercise = findExercise(options.exercise);
  if (!exercise) throw new Error(`There is no exercise ${options.exercise}.`);
  if (!options.compose && chosen.some((scenario) => !['lab', 'burst'].includes(scenario)))
    throw new Error('Without Compose, name lab or burst.');
  if (options.compose && options.build) await compose('build');
  const rows: StackRow[] = [];
  for (const scenario of chosen) {
    const work = (site: Site): Promise<Finding> => play(scenario, site, exercise, options);
    const stack = { runners: options.runners, smallDisk: scenario === 'full-disk' };
    rows.push({
      scenario,
      exercise: exercise.id,
      ...(await (options.compose ? withStack(stack, work) : withoutStack(work))),
    });
  }
  return rows;
}

export const stackCommand = new Command('stack')
  .description(
    'load and faults on a Compose stack of its own, on loopback; exits with 1 if work is lost or left behind',
  )
  .addArgument(new Argument('[scenarios...]', 'all, unless named').choices(scenarios))
  .option('--students <n>', 'each submits once in a burst', Number, defaults.students)
  .option('--typists <n>', 'in the lab, and among the students in a burst', Number, defaults.typists)
  .option('--jobs <n>', 'for the soak', Number, defaults.jobs)
  .option('--runners <n>', 'containers', Number, defaults.runners)
  .option('--exercise <id>', 'one for a core', defaults.exercise)
  .option('--no-build', "use the last run's images")
  .option('--no-compose', 'load `cpb serve` instead')
  .option('--json')
  .action(async (chosen: Scenario[], options: StackBenchOptions & { json?: boolean }) => {
    const rows = await benchStack(chosen.length > 0 ? chosen : scenarios, options);
    if (options.json) console.log(JSON.stringify(rows));
    else console.dir(rows, { depth: null });
    if (rows.some(({ sound }) => !sound)) process.exitCode = 1;
  });
