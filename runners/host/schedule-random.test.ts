import { shake256 } from '@noble/hashes/sha3.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise, examine, Referee, randomOrder, rewrite, type SourceFile, type Study, search } from '../pure/index.ts';
import { runsInPlaceOf } from './schedule.ts';
import { study } from './study.ts';
import { dialects, overlappingCaller, randomAssembly } from './testing/random-assembly.ts';

const numRuns = Number(process.env.CPB_RUNS ?? 2);
const seed = Number(process.env.CPB_SEED ?? 1);
const bytes = (dkLen: number, n: number): string => bytesToHex(shake256(Uint8Array.of(n), { dkLen }));

test.for(Object.keys(dialects))(
  'on %s, every order of a random program computes the same, also for other inputs and overlapping pointers',
  { timeout: 300_000 * numRuns },
  async (core) => {
    const args = [`inout:${bytes(128, 0)}`, `inout:${bytes(128, 1)}`, `in:${bytes(64, 2)}`, '3'];
    const otherInputs = [1, 2, 5].map((n) => [`inout:${bytes(160, 10 + n)}`, `in:${bytes(64, 20 + n)}`, `${n}`]);
    const called = runsInPlaceOf({ core, entry: 'overlapping', files: [] });
    async function behaviour(files: SourceFile[]): Promise<unknown[]> {
      const results = await called([...files, { name: 'caller.c', text: overlappingCaller }], otherInputs);
      return results.map(({ ok, buffers, returned, diagnostics }) => ({ ok, buffers, returned, diagnostics }));
    }
    const property = fc.asyncProperty(randomAssembly(core), fc.nat(), async (text, orderSeed) => {
      const request = { core, entry: 'f', files: [{ name: 'f.S', text }] };
      const studied = await study({ ...request, args });
      expect(studied).not.toHaveProperty('diagnostics');
      const subject = examine(studied as Study, request.files);
      const referee = new Referee(subject, args, runsInPlaceOf(request));
      const shuffled = randomOrder(subject, orderSeed);
      expect(shuffled.placements.length).toBeGreaterThan(5);
      const expected = await behaviour(request.files);
      expect(expected).toMatchObject(otherInputs.map(() => ({ ok: true })));
      const moves = advise(subject, 1).map(({ placements, files }) => ({ order: { placements }, files }));
      const orders = [shuffled, search(subject, { seconds: 0.03 })].map((order) => ({
        order,
        files: rewrite(subject, order),
      }));
      for (const { order, files } of [...orders, ...moves]) {
        expect((await referee.confirm(order, files)).notes.join()).not.toContain('dropped');
        expect(await behaviour(files)).toEqual(expected);
      }
    });
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
  },
);
