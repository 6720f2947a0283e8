import pLimit from 'p-limit';
import { type Exercise, ownSource } from '../../../runners/grading/index.ts';
import type { SourceFile } from '../../../runners/pure/index.ts';
import { viewOf } from '../../exercises/index.ts';
import { password, usualAssignment } from '../../server/testing/classroom.ts';

/** A server under load. */
export interface Site {
  url: string;
  /** Runs the command where the server's data is, and gives its output. */
  cpb(...args: string[]): Promise<string>;
}

/** Keeps cookies and the CSRF token, as the page does. */
export class Person {
  private readonly cookies = new Map<string, string>();
  private csrf = '';

  constructor(private readonly site: Site) {}

  /** For the pages' own client. */
  get callOptions(): { root: string; headers: Record<string, string> } {
    return { root: `${this.site.url}api/`, headers: { cookie: [...this.cookies.values()].join('; ') } };
  }

  /** A GET, or a POST of `body`. Any answer but 200 throws an error that begins with the status. */
  async ask<Answer>(path: string, body?: object, signal = AbortSignal.timeout(120_000)): Promise<Answer> {
    if (body && !this.csrf) this.csrf = (await this.ask<{ csrf: string }>('session')).csrf;
    const { root, headers } = this.callOptions;
    const response = await fetch(root + path, {
      method: body ? 'POST' : 'GET',
      headers: { ...headers, 'csrf-token': this.csrf, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    });
    for (const line of response.headers.getSetCookie()) this.cookies.set(line.split('=')[0], line.split(';')[0]);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json() as Answer;
  }
}

export interface Course {
  instructor: Person;
  students: Person[];
  /** Returns the assignment's path. */
  assign(exercise: Exercise): Promise<string>;
}

export async function openCourse(site: Site, size: number): Promise<Course> {
  const account = (login: string) => ({ login, name: login, password });
  const instructor = new Person(site);
  const token = (await site.cpb('invite-instructor')).split('/').at(-1);
  await instructor.ask('links/accept', { token, account: account('instructor') });
  const { id } = await instructor.ask<{ id: number }>('classes', { name: 'Load', timeZone: 'UTC', joining: 'open' });
  const { code } = await instructor.ask<{ code: string }>(`classes/${id}`);
  const students = Array.from({ length: size }, () => new Person(site));
  await pLimit(4).map(students, (student, number) =>
    student.ask('join', { code, account: account(`student${number}`) }),
  );
  let assigned = 0;
  return {
    instructor,
    students,
    async assign(exercise) {
      const path = `classes/${id}/assignments`;
      const settings = { ...usualAssignment, title: `Week ${++assigned}`, exerciseId: exercise.id };
      return `${path}/${(await instructor.ask<{ id: number }>(path, settings)).id}`;
    },
  };
}

let serial = 0;

/** With a new comment, so that no cache can answer. */
export function freshFiles(name: string, text: string): SourceFile[] {
  return [{ name, text: `${text}\n/* ${serial++} */\n` }];
}

export function freshSolution(exercise: Exercise): SourceFile[] {
  return ownSource(exercise, exercise.solution).flatMap(({ name, text }) => freshFiles(name, text));
}

/** What the workbench sends after an edit. */
export function editOf(exercise: Exercise): object {
  return { ...viewOf(exercise).program, files: freshSolution(exercise), detail: 'listing' };
}
