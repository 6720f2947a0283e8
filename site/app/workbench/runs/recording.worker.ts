import { expose, transfer } from 'comlink';
import type { RunRequest, RunResult } from '../../../../runners/pure/index.ts';
import { buildTimeline, type Timeline } from '../timeline/index.ts';

/** A gzipped run that the build recorded, or one that is already here. */
export type RecordingSource = { gzipped: string } | { result: RunResult };

export interface Indexed {
  request?: RunRequest;
  /** Without its recording. */
  result: RunResult;
  timeline?: Timeline;
}

async function load(source: RecordingSource): Promise<Indexed> {
  if ('result' in source) return source;
  const response = await fetch(source.gzipped);
  if (!response.ok) throw new Error(`This site has no recording of that kernel (HTTP ${response.status}).`);
  return new Response(response.body?.pipeThrough(new DecompressionStream('gzip'))).json();
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

export async function index(source: RecordingSource, delaySlots: number): Promise<Indexed> {
  const { request, result: whole } = await load(source);
  const { recording, ...result } = whole;
  const timeline = recording && result.listing && buildTimeline(recording, result.listing, delaySlots);
  return transfer({ request, result, timeline }, buffersIn({ ...timeline, listing: undefined, operands: undefined }));
}

expose(index);
