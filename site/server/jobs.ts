import { randomInt } from 'node:crypto';
import { Type } from '@sinclair/typebox';
import type { FastifyReply } from 'fastify';
import type { Job, Scheduler } from '../../runners/jobs/index.ts';
import { on } from './route.ts';

declare module 'fastify' {
  interface FastifyInstance {
    jobs: Scheduler;
    /** Unanswered jobs, by the random names that their callers gave them. */
    namedJobs: Map<string, AbortController>;
  }
}

const jobHeader = 'cpb-job';
const groupCookie = 'cpb-turn';
const groups = 8;

/**
 * A whole campus can share one address, so its anonymous readers are split into groups, each with a user's share.
 * The cookie holds one digit: it identifies nobody, and forging it gains no more than these few shares.
 */
function ownerOf(reply: FastifyReply): string {
  const { session, ip, cookies } = reply.request;
  if (session.userId !== undefined) return `user ${session.userId}`;
  if (!cookies[groupCookie]) reply.setCookie(groupCookie, String(randomInt(groups)), { path: '/', httpOnly: true });
  return `${ip} ${(Number(cookies[groupCookie]) >>> 0) % groups}`;
}

const withdrawn = new Error('This job was withdrawn.');

/** Answers with the result of an interactive job. The caller can withdraw it by its name, or by hanging up. */
export async function replyWithJob(reply: FastifyReply, job: Job): Promise<void> {
  const { server, request } = reply;
  const name = request.headers[jobHeader]?.toString();
  const withdrawal = new AbortController();
  if (name) server.namedJobs.set(name, withdrawal);
  reply.raw.once('close', () => withdrawal.abort(withdrawn));
  try {
    const ticket = { lane: 'interactive', owner: ownerOf(reply), signal: withdrawal.signal } as const;
    const json = await server.jobs.submitForJson(job, ticket);
    await reply.type('application/json').send(json);
  } catch (error) {
    if (error !== withdrawn) throw error;
    // The caller asked for this, and browsers report every status from 400 as an error.
    await reply.code(204).send();
  } finally {
    if (name && server.namedJobs.get(name) === withdrawal) server.namedJobs.delete(name);
  }
}

export const jobRoutes = () => [
  on.delete(
    '/api/jobs/:name',
    {
      schema: {
        summary: `Withdraw the job whose request had this name in its ${jobHeader} header`,
        params: Type.Object({ name: Type.String() }),
        response: { 200: Type.Object({}) },
      },
    },
    ({ server, params }) => {
      server.namedJobs.get(params.name)?.abort(withdrawn);
      return {};
    },
  ),
];
