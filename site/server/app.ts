import fastifySwagger from '@fastify/swagger';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import { MachineFault } from '../../runners/host/index.ts';
import { type Executor, log, Overloaded, Scheduler } from '../../runners/jobs/index.ts';
import { limits, UsageError } from '../../runners/pure/index.ts';
import { publicAddress } from './addresses.ts';
import { Background } from './background/index.ts';
import { type classroomRoutes, registerClassroom } from './class/index.ts';
import { compressReplies } from './compression.ts';
import { exerciseRoutes } from './exercises.ts';
import { serveFiles } from './files.ts';
import { guardSite } from './guards.ts';
import { jobRoutes } from './jobs.ts';
import { monitor } from './monitoring.ts';
import { Refusal } from './refusal.ts';
import { type RouteIn, registerRoutes } from './route.ts';
import { runRoutes } from './runs.ts';
import { scheduleRoutes } from './schedules.ts';
import { Database } from './store/index.ts';
import { wasmRoutes } from './wasm.ts';

const openRoutes = [jobRoutes, runRoutes, scheduleRoutes, wasmRoutes, exerciseRoutes];

export type ApiRoute = RouteIn<typeof openRoutes | typeof classroomRoutes>;

/** Only messages that were written for users leave the server: any other may name a path. */
function replyWithError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const statusCode =
    error instanceof UsageError ? 400 : error instanceof MachineFault ? 503 : (error.statusCode ?? 500);
  if ((error instanceof Overloaded || error instanceof Refusal) && error.retrySeconds)
    reply.header('retry-after', error.retrySeconds);
  if (statusCode >= 500 && !reply.raw.destroyed) request.log.error({ err: error }, 'A request failed');
  const forUsers = statusCode < 500 || error instanceof MachineFault || error instanceof Refusal;
  const message = forUsers ? error.message : `The server failed. Its log has the cause, under ${request.id}.`;
  return reply.code(statusCode).send({ statusCode, message });
}

export async function createApp(executor: Executor, db = new Database(':memory:')): Promise<FastifyInstance> {
  const site = publicAddress();
  const app = Fastify({
    bodyLimit: 2 * (limits.sourceBytes + limits.bufferBytes),
    requestTimeout: 120_000,
    ajv: { customOptions: { coerceTypes: false } },
    trustProxy: process.env.CPB_PROXY || false,
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
  });
  app.decorate('jobs', new Scheduler(executor));
  app.decorate('namedJobs', new Map());
  app.addHook('onClose', () => app.jobs.close());
  app.decorate('background', new Background());
  app.addHook('onClose', () => app.background.close());
  app.setErrorHandler(replyWithError);
  guardSite(app, site);
  await compressReplies(app);
  await app.register(fastifySwagger, { openapi: { info: { title: 'Cycles per Byte', version: '1' } } });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
  monitor(app, executor, process.env.CPB_METRICS_TOKEN);
  await registerClassroom(app, db, { capacity: () => executor.capacity });
  await registerRoutes(app, openRoutes);
  await serveFiles(app, site);
  return app;
}
