import { isC, type Program } from '../../../program.ts';
import { fetchKernel } from '../../kernel-data.ts';
import { withStorage } from '../../with-storage.ts';
import {
  coreTargets,
  decodeFragment,
  isShareFragment,
  type OpenOptions,
  ownProgramQuery,
  returnClassCopies,
  type Snapshot,
  type Target,
  targetOf,
} from '../../workbench/index.ts';
import { kernelIn } from './query.ts';

const starterInC = `#include <stdint.h>

static uint32_t rotl(uint32_t x, int bits) {
    return x << bits | x >> (32 - bits);
}

void mix(uint32_t out[4], const uint32_t in[4]) {
    uint32_t a = in[0], b = in[1], c = in[2], d = in[3];
    b ^= rotl(a + d, 7);
    c ^= rotl(b + a, 9);
    d ^= rotl(c + b, 13);
    a ^= rotl(d + c, 18);
    out[0] = a, out[1] = b, out[2] = c, out[3] = d;
}
`;

function starter(core: string, inC: boolean): Program {
  const assembly = inC ? undefined : targetOf(core).language.starter;
  const file = assembly ? { name: 'mix.S', text: assembly } : { name: 'mix.c', text: starterInC };
  return { core, entry: 'mix', args: ['out:16', 'secret:000102030405060708090a0b0c0d0e0f'], files: [file] };
}

export interface Address {
  options: OpenOptions;
  /** The query that opens the same starting point. */
  choice: string;
  cores: readonly Target[];
  problem?: string;
}

/** What the page's address asks for: `?kernel=ID[&against=ID]` or `?core=ID[&language=c]`, and any shared state. */
export async function readAddress(): Promise<Address> {
  withStorage(() => returnClassCopies(localStorage));
  const query = new URLSearchParams(location.search);
  let snapshot: Snapshot | undefined;
  let problem: string | undefined;
  try {
    if (isShareFragment(location.hash)) snapshot = await decodeFragment(location.hash);
  } catch (error) {
    problem = (error as Error).message;
  }

  let kernel = snapshot ? snapshot.kernel : kernelIn(query);
  // A link outlives the kernel that it was made from, since it holds all of its own text.
  if (snapshot && kernel)
    kernel = await fetchKernel(kernel).then(
      () => kernel,
      () => undefined,
    );
  const core = snapshot?.program.core ?? query.get('core') ?? '';
  const inC = snapshot ? isC(snapshot.program.files[0].name) : query.get('language') === 'c';
  const program = starter(core, inC);
  const choice = kernel ? `kernel=${kernel}` : ownProgramQuery(program);
  const against = query.get('against') ?? undefined;
  const start = kernel ? { kernel, against } : { program, draftKey: choice };
  // Once there is a draft, a reload must show that, and not the link that it grew from.
  const onDraft = () =>
    location.search + location.hash !== `?${choice}` && history.replaceState(null, '', `?${choice}`);
  return {
    options: { ...start, snapshot, onDraft, recorded: query.getAll('recorded') },
    choice,
    cores: coreTargets,
    problem,
  };
}
