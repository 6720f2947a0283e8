import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { advise, examine, Referee, rewrite, type Schedule, type Study, type Subject, search } from '../pure/index.ts';
import { packagePath } from './paths.ts';
import { run } from './run.ts';
import { runsInPlaceOf, schedule } from './schedule.ts';
import { study } from './study.ts';

const words = (count: number): string => '0123456789abcdef'.repeat(count / 2);
const program = (text: string, args: string[], core = 'cortex-a8') => ({
  core,
  entry: 'f',
  args,
  files: [{ name: 'f.S', text }],
});
type Request = ReturnType<typeof program>;

const scheduled = (request: Request, seed?: number) =>
  schedule({ ...request, seconds: 0.1, seed }) as Promise<Schedule>;
const subjectOf = async (request: Request): Promise<Subject> => examine((await study(request)) as Study, request.files);

const chains = `#define TURN 7
left .req r2; right .req r3
t .req r12
.macro mix x, by
    ror     t, \\x, #\\by   @ turn it
    add     \\x, \\x, t, lsl #1
.endm
.macro finish
    stm     r0, {left, right}
    bx      lr
.endm
f:  ldm     r0, {left, right}
pass:
    mix     left, TURN
    mix     left, 9
    // The other half.
    ror     t, right, #32 - TURN  // its own comment
    add     right, right, t, lsl #1
    ror     t, right, #9
    add     right, right, t, lsl #1
    subs    r1, r1, #1
    bne     pass
    finish
`;
const twoChains = program(
  chains.replace('pass:', '    push {r4, r5}\npass:').replace('    finish', '    pop {r4, r5}\n    finish'),
  [`inout:${words(2)}`, '50'],
);

describe('the result', () => {
  test('is faster, as a run confirms, and not under its lower bound', async () => {
    const { before, after, bound, files, loop } = await scheduled(twoChains);
    const [old, now] = await Promise.all([run(twoChains), run({ ...twoChains, files })]);
    expect([before, after]).toEqual([old.cycles, now.cycles]);
    expect(after).toBeLessThan(0.7 * before);
    expect(bound).toBeLessThanOrEqual(after);
    expect(loop?.bound).toBeLessThanOrEqual(loop?.after as number);
    expect(now).toMatchObject({ buffers: old.buffers, diagnostics: [] });
  });

  test('keeps names, constants and comments, and unfolds only the macros that it must', async () => {
    const [{ text }] = (await scheduled(twoChains)).files;
    expect(text).toMatch(/\/\/ The other half\.\n +ror +\w+, right, #32 - TURN +\/\/ its own comment\n/);
    expect(text).toMatch(/ror +\w+, \w+, #9 +@ turn it\n/);
    expect(text).toMatch(/\n {4}finish\n$/);
  });

  test('is the same for the same seed, also from a file with CRLF and a byte-order mark', async () => {
    const [{ text }] = twoChains.files;
    const saved = { ...twoChains, files: [{ name: 'f.S', text: `\ufeff${text.replaceAll('\n', '\r\n')}` }] };
    const [clean, other] = await Promise.all([scheduled(twoChains, 5), scheduled(saved, 5)]);
    expect(other.files[0].text).toBe(`\ufeff${clean.files[0].text.replaceAll('\n', '\r\n')}`);
  });

  test('has the numbers where a counter changes between the instructions', async () => {
    const text = `f: .set i, 0\n.rept 4\n ldr r2, [r0, #i]\n ror r2, r2, #3\n str r2, [r0, #i]\n .set i, i + 4\n.endr\n mov r0, #i\n bx lr\n`;
    const { before, after, files } = await scheduled(program(text, [`inout:${words(4)}`]));
    expect(after).toBeLessThan(before);
    expect(files[0].text).toMatch(/ldr +\w+, \[r0, #12\]/);
  });
});

test("overlaps a loop's passes, and is then right for one pass too", async () => {
  const text =
    'f: mov x3, #0\nnext:\n ldr x4, [x0], #8\n mul x4, x4, x4\n eor x3, x4, x3, ror #1\n subs x1, x1, #1\n b.ne next\n mov x0, x3\n ret\n';
  const request = program(text, [`in:${words(128)}`, '64'], 'cortex-a53');
  const { files } = await scheduled(request);
  expect(files[0].text).toContain('b.eq .Llast1');
  for (const passes of [1, 2, 3]) {
    const args = [`in:${words(2 * passes)}`, `${passes}`];
    const [old, now] = await Promise.all([run({ ...request, args }), run({ ...request, args, files })]);
    expect(now).toMatchObject({ returned: old.returned, diagnostics: [] });
  }
});

describe('two accesses', () => {
  const [out, input, both] = ['out:64', `in:${words(16)}`, `inout:${words(16)}`];
  test.for<[string, string, string, string[]]>([
    ['at two offsets from one base', 'never', 'add x9, x0, #8; str x5, [x0]; ldr x6, [x9]', [both]],
    ['through two writable arguments', 'maybe', 'str x5, [x0]; ldr x6, [x1, #8]', [out, both]],
    ['to an output and an input', 'if-distinct', 'str x5, [x0]; ldr x6, [x1, #8]', [out, input]],
    ['that would meet in a call in place', 'maybe', 'str x5, [x0, #8]; ldr x6, [x1, #8]', [out, input]],
    ['of which one is indexed', 'maybe', 'str x5, [x0]; ldr x6, [x0, x1]', [both, '32']],
    ['of which one reads a constant table', 'never', 'adr x9, table; str x5, [x0]; ldr x6, [x9, x1]', [both, '8']],
    [
      'of which one may choose either pointer',
      'maybe',
      'cmp x2, #0; csel x9, x0, x1, eq; str x5, [x0]; ldr x6, [x9, #8]',
      [out, input, '1'],
    ],
    [
      'of which one may choose by a mask',
      'maybe',
      'sub x9, x0, x1; and x9, x9, x2; add x9, x1, x9; str x5, [x0]; ldr x6, [x9, #8]',
      [out, input, '0'],
    ],
    ['to the stack and an argument', 'never', 'str x5, [sp]; ldr x6, [x0]', [both]],
    ['to the stack, by an index', 'maybe', 'sub x9, x0, x0; str x5, [sp, #8]; ldr x6, [sp, x9]', [both]],
    [
      'to the stack, and by a pointer that may be a copy',
      'maybe',
      'mov x9, sp; cmp x1, #0; csel x9, x9, x0, eq; str x5, [sp]; ldr x6, [x9]',
      [both, '1'],
    ],
  ])('%s overlap: %s', async ([, expected, body, args]) => {
    const text = `f: sub sp, sp, #16\n${body}\n add sp, sp, #16\n ret\n.balign 8\ntable: .quad 1, 2\n`;
    const subject = await subjectOf(program(text, args, 'cortex-a53'));
    const load = subject.instructions.findIndex(({ mnemonic }) => mnemonic === 'ldr');
    expect(subject.overlap(load - 1, load)).toBe(expected);
  });
});

describe('an input that may overlap an output', () => {
  const text =
    'f: ldr r2, [r1]\n eor r2, r2, #1\n str r2, [r0]\n ldr r3, [r1, #4]\n eor r3, r3, #1\n str r3, [r0, #4]\n bx lr\n';
  const copy = (kind: string, source = text): Request => program(source, ['out:8', `${kind}:${words(2)}`], 'arm1136');
  const demand = 'argument 2 must not partly overlap an output';

  test('is named in a note, at the top of the source, and with a move of the coach', async () => {
    const { files, notes } = await scheduled(copy('secret', `\ufeff${text.replaceAll('\n', '\r\n')}`));
    expect(notes).toEqual([expect.stringContaining(demand)]);
    expect(files[0].text.split('\r\n')[0]).toBe(`\ufeff/* In this order, ${demand}. */`);
    expect(advise(await subjectOf(copy('in')))[0].notes).toEqual(notes);
  });

  test('keeps its order if it is passed as writable', async () => {
    expect(await scheduled(copy('inout'))).toMatchObject({ files: [{ text }], notes: [] });
  });

  test('keeps its order if a call in place would need that at another length', async () => {
    const fromBothEnds =
      'f: add x3, x1, #56\n1: str xzr, [x0], #8\n ldr x4, [x3], #-8\n subs x2, x2, #1\n b.ne 1b\n ret\n';
    const subject = await subjectOf(program(fromBothEnds, ['out:64', `in:${words(16)}`, '8'], 'cortex-a53'));
    const load = subject.instructions.findIndex(({ mnemonic }) => mnemonic === 'ldr');
    expect(subject.overlap(load - 1, load)).toBe('maybe');
  });
});

test('a source in Intel syntax has a note that its registers stay', async () => {
  const { notes } = await scheduled(program('.intel_syntax noprefix\nf: mov rax, rdi\n ret\n', ['1'], 'zen3'));
  expect(notes).toEqual([expect.stringContaining('no register is renamed')]);
});

describe('the referee drops', () => {
  const request = program(
    'f: mov r2, #1\n mov r3, #2\n add r2, r2, r3\n cmp r0, #0\n bne 1f\n mov r1, r3\n1: mov r0, r2\n bx lr\n',
    ['1'],
  );
  async function notesOn(operands: Record<number, string>, change = (text: string) => text): Promise<string> {
    const subject = await subjectOf(request);
    const placements = Object.entries(operands).map(([at, text]) => ({
      at: Number(at),
      line: Number(at),
      operands: text,
    }));
    const files = rewrite(subject, { placements }).map(({ name, text }) => ({ name, text: change(text) }));
    const result = await new Referee(subject, request.args, runsInPlaceOf(request)).confirm({ placements }, files);
    expect(result.files).toEqual(request.files);
    return result.notes.join();
  }

  test('a change that is wrong only on a path that the run did not take', async () => {
    expect(await notesOn({ 1: 'r12, #2', 2: 'r2, r2, r12' })).toMatch(/could not be proved/);
  });

  test('sources that do not hold what was proved', async () => {
    const right = { 0: 'r12, #1', 2: 'r2, r12, r3' };
    expect(await notesOn(right)).toBe('');
    expect(await notesOn(right, (text) => text.replace('mov r1, r3', 'mov r1, r2'))).toMatch(
      /does not assemble to "mov r1, r3"/,
    );
    expect(await notesOn(right, (text) => text.replace('1: mov r0, r2\n', 'mov r0, r2\n1:'))).toMatch(
      /does not assemble to "bne/,
    );
  });
});

test.for([
  ['a call', 'push {lr}\n bl helper\n mov r0, r12\n pop {pc}'],
  ['a return address of its own', 'push {lr}\n adr lr, 1f\n b helper\n1: mov r0, r12\n pop {pc}'],
])('a function that assembly reaches by %s may return values in any register', async ([, caller]) => {
  const text = `f: ${caller}\nhelper: mov r12, #1\n add r12, r12, #2\n bx lr\n`;
  const { blocks, core } = await subjectOf(program(text, []));
  expect(blocks.at(-1)?.live).toBe((1n << BigInt(core.isa.registers.length)) - 1n);
});

test('a source with a computed jump is left as it is, with a note', async () => {
  const text = chains.replace('pass:', '    adr r12, pass\n    bx r12\npass:');
  const { files, notes } = await scheduled(program(text, twoChains.args));
  expect(files[0].text).toBe(text);
  expect(notes).toEqual([expect.stringMatching(/The jump at f.S line 14 could lead to any instruction/)]);
});

test.for([
  ['build', 'f: wrong r0'],
  ['abi', 'f: mov r4, #0\n bx lr'],
  ['bounds', 'f: ldr r0, [r0, #8]\n bx lr'],
])('a program with a diagnostic of the kind %s is refused', async ([kind, text]) => {
  expect(await scheduled(program(text, ['out:8']))).toEqual({
    diagnostics: [expect.objectContaining({ kind, line: 1 })],
  });
});

describe('the coach', () => {
  test('moves several lines where no single one gains, and so leads to the tier of the first exercise', async () => {
    const starter = readFileSync(packagePath('lessons/first-steps/exercises/two-at-once/starter.S'), 'utf8');
    let request = { ...program(starter, [`inout:${words(8)}`]), entry: 'quarters' };
    const first = await run(request);
    const lengths: number[] = [];
    for (let [move] = advise(await subjectOf(request)); move; [move] = advise(await subjectOf(request))) {
      request = { ...request, files: move.files };
      lengths.push(move.lines.length);
    }
    const last = await run(request);
    expect(Math.max(...lengths)).toBeGreaterThan(1);
    expect(last.buffers).toEqual(first.buffers);
    expect(last.cycles).toBeLessThanOrEqual(1200);
  });

  test('moves one line, says why, and gains what it says', async () => {
    const text =
      'f: mov r3, #0\nnext:\n ldr r12, [r0]\n add r3, r3, r12\n add r0, r0, #4\n subs r1, r1, #1\n bne next\n mov r0, r3\n bx lr\n';
    const request = program(text, [`in:${words(32)}`, '32'], 'arm1136');
    const [{ advice, gain, files, destination }] = advise(await subjectOf(request));
    expect(destination).toBe(6);
    expect(advice).toBe('Move line 4 below line 6, so that it no longer waits for the result of line 3');
    const [old, now] = await Promise.all([run(request), run({ ...request, files })]);
    expect([now.cycles, now.returned]).toEqual([old.cycles - gain, old.returned]);
  });

  test("moves a macro's line only if that is right in every use, also one that did not run", async () => {
    const macro = '.macro step to\n ldr r2, [r0]\n add r3, r3, r2\n add \\to, \\to, #4\n.endm\n';
    const caller = (unused: string): Request =>
      program(
        `${macro}f: mov r3, #0\n step r1\n str r3, [r0]\n bx lr\ng: step ${unused}\n bx lr\n`,
        [`inout:${words(2)}`, '0'],
        'arm1136',
      );
    expect(advise(await subjectOf(caller('r1')))[0]).toMatchObject({ lines: [expect.toBeOneOf([3, 4])], gain: 1 });
    expect(advise(await subjectOf(caller('r2')))).toEqual([]);
  });
});

test('the search tells of its progress, and its count never rises', async () => {
  const counts: number[] = [];
  search(await subjectOf(twoChains), { seconds: 0.1, report: ({ cycles }) => counts.push(cycles) });
  expect(counts.length).toBeGreaterThan(1);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
});
