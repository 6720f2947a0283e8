import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inJobFolder, run } from '../../../runners/host/index.ts';
import { rounded } from '../print.ts';
import { timed } from '../processor-time.ts';
import { type PeerInput, passes, peerInputs, programOf } from './peer-inputs.ts';
import { scheduled } from './subjects.ts';

const range = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, n) => `${prefix}${first + n}`);

/** SLOTHY has no Cortex-A53. Its nearest model is of the A53's successor. */
const targets = {
  'cortex-a53': ['Arm_AArch64', 'Arm_Cortex_A55'],
  'apple-m1': ['Arm_AArch64', 'Apple_M1_firestorm_experimental'],
  'cortex-m4': ['Arm_v7M', 'Arm_Cortex_M4'],
};
/** Its own command, which does not list its model of the Cortex-M4. */
const command = [
  'from slothy.targets.query import Archery',
  'from slothy.targets.arm_v7m import cortex_m4',
  'Archery._targets["Arm_Cortex_M4"] = cortex_m4',
  'from slothy.cli import main',
  'main()',
].join(';');
/** The registers that hold something after the body. It may use all others, as we may. */
const kept = {
  aarch64: ['sp', ...range('x', 0, 6), 'x8', ...range('x', 18, 30), ...range('v', 8, 27)],
  m4: ['r0', 'r1', 'r13'],
};

const bodyIn = (text: string): string[] =>
  (/^\s*start:([\s\S]*)^\s*end:/m.exec(text) as RegExpExecArray)[1]
    .split('\n')
    .map((line) => line.replace(/\/\/.*/, '').trim())
    .filter(Boolean);

function slothy(
  python: string,
  { core }: PeerInput,
  body: string[],
  settings: string[],
): Promise<{ body: string[]; cycles: number }> {
  return inJobFolder(async (folder) => {
    writeFileSync(join(folder, 'in.s'), ['start:', ...body, 'end:', ''].join('\n'));
    const reserved = `reserved_regs=[${core === 'cortex-m4' ? kept.m4 : kept.aarch64}]`;
    const all = [
      reserved,
      'inputs_are_outputs',
      'variable_size',
      'constraints.stalls_first_attempt=64',
      'selftest=False',
      ...settings,
    ];
    const args = [
      ...targets[core],
      'in.s',
      '-o',
      'out.s',
      '-s',
      'start',
      '-e',
      'end',
      ...all.flatMap((each) => ['-c', each]),
    ];
    execFileSync(python, ['-c', command, ...args], {
      cwd: folder,
      stdio: 'pipe',
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    const text = readFileSync(join(folder, 'out.s'), 'utf8');
    return { body: bodyIn(text), cycles: Number(/Expected cycles:\s*(\d+)/.exec(text)?.[1]) };
  });
}

/** Gives each tool the same loop body, and judges both results on both models. We get a tenth of SLOTHY's time. */
export async function againstSlothy(python: string, only: RegExp, timeout: number): Promise<object[]> {
  const rows = [];
  for (const input of peerInputs.filter(({ id, core }) => only.test(`${id}/${core}`))) {
    const [theirs, theirSeconds] = await timed(() => slothy(python, input, input.body, [`timeout=${timeout}`]));
    // The builds and the checks take time too.
    const seconds = Math.max(0.05, theirSeconds / 20 - 0.2);
    const [ours, ourSeconds] = await timed(() => scheduled(programOf(input, input.body), seconds));
    const bodies = [input.body, theirs.body, bodyIn(ours.files[0].text)];
    const results = [];
    const onTheirs = [];
    for (const body of bodies) {
      results.push(await run(programOf(input, body)));
      const asItIs = ['constraints.allow_reordering=False', 'constraints.allow_renaming=False'];
      onTheirs.push((await slothy(python, input, body, asItIs)).cycles);
    }
    if (new Set(results.map(({ ok, buffers }) => `${ok} ${buffers}`)).size > 1)
      throw new Error(`The outputs of ${input.id} differ.`);
    rows.push({
      input: `${input.id}/${input.core}`,
      instructions: input.body.length,
      'our model: plain, SLOTHY, ours': results.map(({ cycles }) => rounded(cycles / passes, 1)).join(', '),
      "SLOTHY's model: plain, SLOTHY, ours": onTheirs.join(', '),
      'seconds: SLOTHY, ours': `${theirSeconds}, ${ourSeconds}`,
    });
  }
  return rows;
}
