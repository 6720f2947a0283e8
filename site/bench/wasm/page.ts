import { equalBytes } from '@noble/ciphers/utils.js';
import { fetchWasmKernel } from '../../../wasm/loader.ts';
import { megabytesPerSecond, timeTogether } from '../../app/wasm/timing.ts';
import { createWorkload, kernelWork, type Work, webCryptoWork } from '../../app/wasm/workload.ts';
import { cases, type Job, type Measurement, type Report } from './cases.ts';
import { peers } from './peers.ts';

type Contender = Pick<Measurement, 'name' | 'kind'> & { work: Work };

async function measureCase({ kernels, all, beaten, samples }: Job, name: string): Promise<Measurement[]> {
  if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its timer is coarse.');
  const { algorithm } = kernels[0];
  const workload = createWorkload(algorithm, cases[name].length, cases[name].count);
  const contenders: Contender[] = [];
  const enter = (name: string, kind: Contender['kind'], work?: Work) => work && contenders.push({ name, kind, work });

  for (const [name, peer] of Object.entries(peers[algorithm.id] ?? {})) enter(name, 'peer', await peer(workload));
  for (const kernel of kernels) {
    const work = kernelWork(await fetchWasmKernel(kernel, '/'), workload);
    if (kernel.variant === 'reference' && !peers[algorithm.id]) enter('reference C', 'peer', work);
    else if (kernel.constantTime || all)
      enter(kernel.id, kernel.constantTime ? 'constant-time' : 'variable-time', work);
  }
  if (all) enter('WebCrypto', 'hardware', webCryptoWork(algorithm, workload));

  let expected: Uint8Array | undefined;
  for (const contender of contenders) {
    workload.output.fill(0);
    const output = (await contender.work()).slice();
    expected ??= output;
    if (!equalBytes(output, expected))
      throw new Error(`${contender.name} and ${contenders[0].name} disagree at ${name}.`);
  }

  const timed = contenders.filter((each) => !beaten.some((other) => other.case === name && other.name === each.name));
  const timings = await timeTogether(
    timed.map(({ work }) => work),
    samples,
  );
  return timed.map(({ work: _, ...contender }, at) => ({
    algorithm: algorithm.id,
    case: name,
    ...contender,
    mbPerSecond: megabytesPerSecond(workload.input.length, timings[at].median),
  }));
}

async function post(path: string, body: object) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

async function measureJob(job: Job): Promise<Report> {
  const measurements: Measurement[] = [];
  for (const name of job.cases) measurements.push(...(await measureCase(job, name)));
  return { measurements };
}

const report = await measureJob(await post('/job', {})).catch((error) => ({ error: String(error) }));
if ((await post('/report', report)).more) location.reload();
