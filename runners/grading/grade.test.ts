import { describe, expect, it } from 'vitest';
import { withSession } from '../host/index.ts';
import { cores } from '../pure/index.ts';
import { grade } from './grade.ts';
import type { Grade, Rubric } from './schema.ts';
import { suiteFor } from './suite.ts';
import { toolVersions } from './tools.ts';
import { identify } from './versions.ts';

const reference = `void f(unsigned char *out, const unsigned char *in, unsigned n) {
  for (unsigned i = 0; i < n; i++) out[i] = in[i] + 1;
}`;
const rubric: Rubric = {
  id: 'increment',
  target: 'cortex-a8',
  entry: 'f',
  reference,
  arguments: [
    { name: 'out', kind: 'out', size: 'n', lane: 4 },
    { name: 'in', kind: 'secret', size: 'n' },
    { name: 'n', kind: 'integer', size: 'n' },
  ],
  sizes: [0, 1, 9],
  timedSize: 32,
  constantTime: true,
  limits: { codeBytes: 400, stackBytes: 16 },
  tiers: [
    { name: 'Right', points: 1 },
    { name: 'Quick', points: 2, atMost: 300 },
    { name: 'Impossible', points: 3, atMost: 2 },
  ],
};

/** A right answer, with lines added before the loop and inside it. */
const source = (before = '', inside = ''): string => `f: ${before}
loop: subs r2, r2, #1
  bxlo lr
  ldrb r3, [r1], #1
  ${inside}
  add r3, r3, #1
  strb r3, [r0], #1
  b loop
`;
const submit = (text: string, changes: Partial<Rubric> = {}, name = 'f.S', secret = 's'): Promise<Grade> =>
  grade({ rubric: { ...rubric, ...changes }, files: [{ name, text }], secret });
const failures = ({ checks }: Grade) => checks.filter(({ status }) => status === 'failed');

describe.concurrent('the grader', () => {
  it('refuses a long .rept without building it', async () => {
    const graded = await submit(source('\n.rept 250000\n nop\n.endr'));
    expect(graded).toMatchObject({ passed: false, codeBytes: 0 });
    expect(JSON.stringify(failures(graded))).toContain('more than 65,536 instructions');
  });

  it('gives the points of the best tier reached', async () => {
    expect(await submit(source())).toMatchObject({ passed: true, score: 2, maxScore: 3, tier: 'Quick' });
    expect(await submit(source('', '.rept 30; mov r3, r3; .endr'))).toMatchObject({ passed: true, score: 1 });
  });

  it('gives one cost to one source, whatever its line ends, its name and the secret', async () => {
    const text = source('', 'and r12, r3, #7; 1: subs r12, r12, #1; bpl 1b');
    const leaky = { constantTime: false, timedSize: 256 };
    const plain = await submit(text, leaky);
    expect(plain.passed).toBe(true);
    expect(await submit(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, leaky, 'Other.s', 'another')).toEqual(plain);
  });

  it.each([
    ['build', 'f: frob'],
    ['runs', 'f: b f'],
    ['runs', 'f: mov r0, #0; str r0, [r0]; bx lr'],
    ['abi', source('mov r4, #0')],
    ['abi', source('str r0, [sp, #-4]; ldr r0, [sp, #-4]')],
    ['abi', source('sub sp, sp, #8; add sp, sp, #8; ldr r3, [sp, #-8]')],
    ['bounds', source('ldrb r3, [r1, r2]')],
    ['constant-time', source('', 'cmp r3, #7; beq 1f; nop; 1:')],
    ['size', source('sub sp, sp, #64; str r0, [sp]; add sp, sp, #64')],
    ['size', `${source()}.space 400`],
    ['modelled', source('dmb')],
  ])('fails only the gate "%s" for %j', async (gate, text) => {
    const result = await submit(text);
    expect([result.passed, result.score, failures(result).map(({ id }) => id)]).toEqual([false, 0, [gate]]);
  });

  it('draws the same inputs whatever the comments, the spacing and the order that they give the files', async () => {
    const graded = (first: string, second: string) =>
      grade({
        rubric,
        secret: 's',
        files: [
          { name: 'f.S', text: first + source() },
          { name: 'g.S', text: `${second}g: bx lr` },
        ],
      });
    const [one, other] = await Promise.all([graded('@ a\n', '@ b\n'), graded('@ b\n\n', '  /* a */ ')]);
    expect(one.passed).toBe(true);
    expect({ ...other, sourceHash: '' }).toEqual({ ...one, sourceHash: '' });
  });

  it('tries every small size and some far past the timed one, up to largestSize', async () => {
    const sizes = async (changes: Partial<Rubric>) =>
      (await suiteFor({ ...rubric, ...changes }))('', { secret: 's' }).map(({ args }) => Number(args[2]));
    expect(await sizes({})).toEqual(expect.arrayContaining([...Array(66).keys(), 131, 259, 65_539]));
    expect(Math.max(...(await sizes({ largestSize: 40 })))).toBe(40);
    expect(Math.max(...(await sizes({ target: 'atmega128' })))).toBe(259);
  });

  it.each([
    ['cortex-a8', 'out[i] += in[i] + 1', '', /output starts as zeros/],
    ['wasm', 'out[i] += in[i] + 1', '', /output starts as zeros/],
    ['atmega128', 'out[i] = in[i] + 1 + zero[1]', 'volatile char zero[8];', /stack starts as zeros/],
    ['wasm', 'out[i] = in[i] + 1 + zero[i % 4]', 'volatile char zero[4];', /stack starts as zeros/],
    ['cortex-m4', 'out[i] = in[i] + calls', 'static char calls; calls++;', /first call/],
    ['wasm', 'out[i] = in[i] + calls', 'static char calls; calls++;', /first call/],
  ])('finds on %s that %j needs a clean start, and says so', async (target, statement, before, cause) => {
    const text = reference.replace('out[i] = in[i] + 1', statement).replace('for', `${before} for`);
    expect(failures(await submit(text, { target, constantTime: false }, 'f.c'))).toMatchObject([
      { id: 'fixed', message: expect.stringMatching(cause) },
    ]);
  });

  it.each([...cores.map(({ id }) => id), 'wasm'])(
    "passes a compiler's code with a stack frame on %s",
    async (target) => {
      const text = reference
        .replace('out[i] = in[i] + 1', '{ volatile char t[40]; t[i % 32] = in[i]; out[i] = t[i % 32] + 1; }')
        .replace('};', '}');
      const result = await submit(text, { target, constantTime: false, limits: undefined, largestSize: 32 }, 'f.c');
      expect([failures(result), result.passed]).toEqual([[], true]);
    },
  );

  it('does not ask for the bytes of an output that the reference leaves alone', async () => {
    const longer = [{ name: 'out', kind: 'out', size: 'n + 1' } as const, ...rubric.arguments.slice(1)];
    const result = await submit(source('mov r3, #0; strb r3, [r0, r2]'), { arguments: longer, largestSize: 32 });
    expect(result.passed).toBe(true);
  });

  it("has the tools' versions in its own", async () => {
    expect((await toolVersions('cortex-a8')).join('\n')).toMatch(
      /gcc.* \d.*\nGNU assembler.*\nQEMU.*\n.*clang.*\n.*LLD/,
    );
  });

  it('lets no submission declare its secret public', async () => {
    const mark = 'cpb_public_mark1: ldrb r3, [r1, #-1]; ldrb r3, [r1, #-1]; ldrb r3, [r1, #-1]';
    const result = await submit(source('', `${mark}; cmp r3, #7; beq 1f; nop; 1:`));
    expect(failures(result).map(({ id }) => id)).toEqual(['constant-time']);
  });

  it('does not pass what misses the first tier', async () => {
    const result = await submit(source(), { tiers: rubric.tiers.slice(2) });
    expect(failures(result)).toMatchObject([{ id: 'timed', message: expect.stringContaining('The limit is 2.') }]);
  });

  it('names the input, the first wrong byte and its word, and passes no gate that it could not try', async () => {
    const result = await submit(source('', 'cmp r2, #3; addeq r3, r3, #1'));
    expect(failures(result)).toMatchObject([
      {
        message: 'On the bytes 00, 01, 02… with n = 9, byte 5 of out, in 32-bit word 1, is 07 and should be 06.',
        args: ['out:9', 'secret:000102030405060708', '9'],
      },
    ]);
    expect(result.checks.find(({ id }) => id === 'constant-time')?.status).toBe('skipped');
  });

  it('names the leaking line', async () => {
    const [{ diagnostics }] = failures(await submit(source('', 'and r12, r3, #0; ldrb r12, [r0, r12]')));
    expect(diagnostics).toMatchObject([{ kind: 'secret-address', file: 'f.S', line: 5, step: expect.any(Number) }]);
  });

  it.each([
    ['a wrong answer', 'bxeq lr'],
    ['a crash', 'ldreq r3, [r3]'],
  ])('reveals nothing of a hidden input that causes %s', async (_, action) => {
    const cases = [{ n: 4, values: { in: 'deadbeef' }, hidden: true }];
    const result = await submit(source(`cmp r2, #4; ldreq r3, [r1]; ldr r12, =0xefbeadde; cmpeq r3, r12; ${action}`), {
      cases,
      constantTime: false,
    });
    expect(failures(result).map(Object.keys)).toEqual([['id', 'name', 'passed', 'status', 'message']]);
    expect(failures(result)[0].message).toMatch(/^On a hidden input, (the answer is wrong|it does not return)\.$/);
  });

  it('blames a broken reference on the exercise, without quoting it', async () => {
    await expect(submit(source(), { reference: 'the secret recipe' })).rejects.toThrow(/^(?!.*recipe).*reference/);
  });
});

describe.concurrent("an exercise's languages and settings", () => {
  const refusals = async (text: string, changes: Partial<Rubric> = {}) =>
    failures(
      await submit(text, { constantTime: false, limits: undefined, largestSize: 32, ...changes }, 'f.c'),
    ).flatMap(({ diagnostics }) => diagnostics);

  it('refuse a file of another language, and assembly inside C', async () => {
    expect(await refusals(reference, { languages: ['assembly'] })).toMatchObject([
      { message: 'f.c is C, and this exercise takes only assembly.' },
    ]);
    expect(await refusals(`\n__asm__("");${reference}`, { languages: ['c'] })).toMatchObject([{ line: 2 }]);
    expect(failures(await submit(source(), { target: 'wasm' }))).toMatchObject([{ id: 'build' }]);
  });

  it.each([
    ['cortex-a8', '#pragma GCC optimize("O3")'],
    ['cortex-a8', '#pragma GCC target("thumb")'],
    ['cortex-a8', '_Pragma("GCC optimize 3")'],
    ['cortex-a8', 'FAST(opti, mize)'],
    ['cortex-a8', '__attribute__((noinline, aligned(sizeof(int)), __optimize__("O3")))'],
    ['cortex-a8', 'static const char *s = R"(")"; __attribute__((optimize("O3")))'],
    ['ivybridge', '[[gnu::target("avx2")]]'],
    ['wasm', '__attribute__((minsize))'],
    ['wasm', '#pragma clang optimize off'],
  ])('refuse on %s %s', async (target, setting) => {
    const text = `#define FAST(a, b) __attribute__((a##b("O3")))\n${setting}\n${reference}`;
    expect(await refusals(text, { target })).toMatchObject([
      { file: 'f.c', line: 2, message: expect.stringContaining("compiler's settings") },
    ]);
  });

  it.each(['#/**/line 1', '/**/ #line 1', '#li\\\nne 1', '# 1'])('refuse to pass for a header by %j', async (start) => {
    const text = `#define HEADER "/usr/include/x.h"\n${start} HEADER\n#pragma GCC target("thumb")\n${reference}`;
    expect(await refusals(text)).toMatchObject([{ message: expect.stringContaining('rename its lines') }]);
  });

  it('leave intrinsics, unrolling and names such as "target" alone', async () => {
    const text = `#include <arm_neon.h>
      static const char target[] = "__attribute__((optimize))"; // #pragma GCC optimize
      __attribute__((aligned(sizeof(target[0])))) char optimize;
      ${reference.replace('for', '_Pragma("GCC unroll 2") for')}`;
    expect(await refusals(text)).toEqual([]);
  });
});

describe.concurrent('a cheat', () => {
  const anyTime = { constantTime: false, limits: undefined };

  it('cannot skip the work on inputs of the timed size', async () => {
    expect(failures(await submit(source('cmp r2, #32; bxeq lr')))).toMatchObject([{ id: 'fixed' }]);
  });

  it('cannot replay the timed inputs of an earlier grade', async () => {
    const { timedArgs } = await submit(source());
    expect(timedArgs).toHaveLength(3);
    expect((await submit(source('nop'))).timedArgs?.[1]).not.toEqual(timedArgs?.[1]);
  });

  it('cannot search for a source whose timed inputs all take a short cut', async () => {
    // The long way is taken unless the first byte is below 16, which a search can arrange for all three timed inputs.
    const cheat = source(
      'cmp r2, #32; bne loop; ldrb r3, [r1]; cmp r3, #16; blo loop; mov r3, #200; 1: subs r3, #1; bne 1b',
    );
    const files = [{ name: 'f.S', text: `${cheat}.word 0` }];
    const program = await withSession({ core: rubric.target, entry: 'f', files }, (_, building) => building);
    const code = program.sections.find(({ executable }) => executable).bytes;
    const suite = await suiteFor({ ...rubric, sizes: [0], largestSize: 32 });
    const lucky = (salt: number): boolean => {
      new DataView(code.buffer, code.byteOffset).setUint32(code.length - 4, salt, true);
      return suite(identify(program), { secret: 'unknown' })
        .filter(({ group }) => group === 'timed')
        .every(({ args }) => args[1].startsWith('secret:0'));
    };
    let salt = 0;
    while (!lucky(salt)) salt++;
    const result = await submit(`${cheat}.word ${salt}`, anyTime);
    expect(failures(result)).toMatchObject([{ id: 'timed', message: expect.stringContaining('others of their size') }]);
  });

  // The first input is empty, so this would be right if it could tell later calls from the first.
  const counting = `static volatile unsigned char calls;
    void f(unsigned char *out, const unsigned char *in, unsigned n) {
      calls++;
      for (unsigned i = 0; i < n; i++) out[i] = in[i] + (calls > 1);
    }`;
  it.each(['cortex-a8', 'atmega128', 'wasm'])('keeps no state between calls on %s', async (target) => {
    const result = await submit(counting, { ...anyTime, target }, 'f.c');
    expect(failures(result)).toContainEqual(expect.objectContaining({ id: 'fixed' }));
  });

  it.each([
    ["the harness's mailbox", 'sts 0x1100, r1'],
    ["its caller's stack", 'in r30, 0x3d\n in r31, 0x3e\n std Z+8, r1'],
    ['flash', '.word 0x95e8'],
  ])('cannot write to %s on the AVR, which has no memory protection', async (_, tampering) => {
    const right = `movw r26, r24\n movw r30, r22\n 1: subi r20, 1\n sbci r21, 0\n brcs 2f\n ld r0, Z+\n inc r0\n st X+, r0\n rjmp 1b\n 2: ret`;
    const avr = { target: 'atmega128' };
    expect((await submit(`f: ${right}`, avr)).passed).toBe(true);
    expect(failures(await submit(`f: ${tampering}\n ${right}`, avr))[0].id).toMatch(/runs|bounds/);
  });

  it('cannot include the reference', async () => {
    expect(failures(await submit('#include "reference.c"', {}, 'f.c'))).toMatchObject([{ id: 'build' }]);
  });
});

describe.concurrent('for wasm, the grader', () => {
  const wasm = { target: 'wasm', constantTime: false };

  it('counts instructions', async () => {
    const result = await submit(reference, wasm, 'f.c');
    expect(result).toMatchObject({ passed: true, unit: 'instructions' });
    expect(result.cost).toBeGreaterThan(3 * 32);
  });

  it('requires constant time, and says what an engine may still do', async () => {
    const strict = { ...wasm, constantTime: true };
    const { checks } = await submit(reference, strict, 'f.c');
    expect(checks.find(({ id }) => id === 'constant-time')).toMatchObject({
      passed: true,
      message: expect.stringContaining('engine'),
    });
    const leaky = await submit(
      reference.replace(/}$/, 'static volatile int odd; if (n && in[0] & 1) odd++; }'),
      strict,
      'f.c',
    );
    expect(failures(leaky)).toMatchObject([{ id: 'constant-time', diagnostics: [{ kind: 'secret-branch', line: 3 }] }]);
  });

  it('stops an endless loop, and finds the line of a stray store', async () => {
    const endless = await submit('void f(char *out, char *in, int n) { for (;;); }', wasm, 'f.c');
    expect(failures(endless)).toMatchObject([{ id: 'runs', diagnostics: [{ kind: 'limit' }] }]);
    const stray = await submit(reference.replace(/}$/, 'out[n] = 0; }'), wasm, 'f.c');
    expect(failures(stray)).toMatchObject([{ id: 'bounds', diagnostics: [{ file: 'f.c', line: 3 }] }]);
  });
});
