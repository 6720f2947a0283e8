import { setTimeout } from 'node:timers/promises';
import type { Exercise } from '../../../runners/grading/index.ts';
import type { Dashboard } from '../../server/index.ts';
import { type Course, editOf, freshFiles, freshSolution, type Person } from './people.ts';
import { containersOf, docker, type Service, shell } from './stack.ts';

/** What a container holds while it is idle. */
interface Residue {
  processes: number;
  descriptors: number;
  /** In /tmp; for the queue, the keys that have a job's id. */
  files: number;
  megabytes: number;
}

export interface Soak {
  jobs: number;
  seconds: number;
  /** Answers other than the one that the job deserves. */
  wrong: number;
  /** After a fifth of the jobs, when every worker and booted emulator exists. */
  warm: Record<Service, Residue>;
  after: Record<Service, Residue>;
}

/** Sends one job, and says whether the answer was right. */
type Send = (person: Person) => Promise<boolean>;

const clients = 6;
const returns = { 'cortex-a8': 'bx lr', arm1136: 'bx lr', 'cortex-a53': 'ret', 'apple-m1': 'ret', atmega128: 'ret' };

function mixOf(exercise: Exercise, assignment: string): Send[] {
  const request = (core: string, text: string, detail?: string) => {
    return { core, entry: 'f', detail, files: freshFiles(text.includes('{') ? 'f.c' : 'f.S', text) };
  };
  const post =
    (path: string, body: () => object, ok = true): Send =>
    async (person) =>
      (await person.ask<{ ok: boolean }>(path, body())).ok === ok;
  const run = (ok: boolean, ...what: Parameters<typeof request>): Send => post('runs', () => request(...what), ok);
  const common = [
    ...Object.entries(returns).flatMap(([core, last]) =>
      ['summary', 'listing', 'recording'].map((detail) => run(true, core, `f: nop\n ${last}`, detail)),
    ),
    run(false, 'cortex-a8', 'f: frob'),
    run(false, 'cortex-a8', 'f: mov r0, #0\n str r0, [r0]\n bx lr'),
    run(true, 'cortex-a53', 'int f(int x) { return 3 * x; }'),
    post('runs', () => editOf(exercise)),
  ];
  const rare: Send[] = [
    post('wasm', () => ({ entry: 'f', files: freshFiles('f.c', 'int f(int x) { return 3 * x; }') })),
    run(false, 'cortex-a8', 'f: b f'),
    run(false, 'cortex-a8', '.macro m\n m\n.endm\nf: m'),
    (person) => person.ask(`${assignment}/submissions`, { files: freshSolution(exercise) }).then(Boolean),
    // A reader who types on, and hangs up.
    (person) =>
      person
        .ask('runs', editOf(exercise), AbortSignal.timeout(10))
        .then(Boolean, ({ name }) => name === 'TimeoutError'),
  ];
  return rare.flatMap((send) => [...common, send]);
}

async function residueOf(service: Service): Promise<Residue> {
  const [container] = await containersOf(service);
  const rows = (await docker('top', container, '-o', 'pid,rss,args')).split('\n').slice(1);
  const lasting = rows.filter((row) => !/sh -c|node -e|valkey-cli|grep|find|runc/.test(row));
  const files =
    service === 'queue'
      ? `REDISCLI_AUTH=$(cat /run/queue/password) valkey-cli --scan --pattern '*-*-*-*-*' | wc -l`
      : 'ls -A /tmp | wc -l';
  return {
    processes: lasting.length,
    descriptors: Number(await shell(service, 'ls -d /proc/[0-9]*/fd/* 2>/dev/null | wc -l')),
    files: Number(await shell(service, files)),
    megabytes: Math.round(lasting.reduce((sum, row) => sum + Number(row.split(/\s+/)[1]), 0) / 1024),
  };
}

export async function soak({ instructor, students, assign }: Course, exercise: Exercise, jobs: number): Promise<Soak> {
  const assignment = await assign(exercise);
  const mix = mixOf(exercise, assignment);
  const start = performance.now();
  let sent = 0;
  let wrong = 0;

  async function sendUpTo(count: number): Promise<Record<Service, Residue>> {
    const client = async (): Promise<void> => {
      while (sent < count) {
        const number = sent++;
        // A hundred jobs are one round of the mix, and each round is another student's.
        const student = students[Math.floor(number / mix.length) % students.length];
        if (!(await mix[number % mix.length](student))) wrong++;
      }
    };
    await Promise.all(Array.from({ length: clients }, client));
    for (let tries = 0; tries < 60; tries++) {
      await setTimeout(3000);
      if ((await instructor.ask<Dashboard>(`${assignment}/dashboard`)).students.every(({ pending }) => !pending)) break;
    }
    return { site: await residueOf('site'), runner: await residueOf('runner'), queue: await residueOf('queue') };
  }

  const warm = await sendUpTo(jobs / 5);
  const after = await sendUpTo(jobs);
  return { jobs, seconds: Math.round((performance.now() - start) / 1000), wrong, warm, after };
}

/** The slack is for emulators that boot late, and for the server's cache of results, which fills. */
export function leavesNothing({ wrong, warm, after }: Soak): boolean {
  const steady = (service: Service): boolean =>
    after[service].processes <= warm[service].processes + 2 &&
    after[service].descriptors <= warm[service].descriptors + 60 &&
    after[service].files <= warm[service].files &&
    after[service].megabytes <= warm[service].megabytes * 1.25 + 100;
  return wrong === 0 && steady('site') && steady('runner') && steady('queue');
}
