import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withSession } from '../../host/index.ts';
import { runSource } from '../../host/testing/run-source.ts';
import { cores } from '../cores/index.ts';

const key = `secret:${'81'.repeat(16)}`;
const [branch, address, latency, untracked] = ['branch', 'address', 'latency', 'untracked'].map(
  (kind) => `secret-${kind}`,
);

function leaksIn({ ok, diagnostics }) {
  expect(ok, diagnostics[0]?.message).toBe(true);
  return [...new Set(diagnostics.map(({ kind }) => kind).filter((kind) => kind.startsWith('secret')))];
}

const runCase = (name, core, args, options = {}) =>
  runSource(readFileSync(new URL(`leak-cases/${name}`, import.meta.url), 'utf8'), args, { name, core, ...options });

describe('files that people bring', () => {
  it.each([
    ['lsl-div.S', 'cortex-a8', ['secret-inout:00000080'], [branch]],
    ['mmx-spill.S', 'core2', [key], [branch]],
    ['x87.c', 'ivybridge', [key, 'out:8'], [latency, branch]],
    ['movnti.S', 'ivybridge', [key, 'out:8'], [branch]],
    ['long-encoded.S', 'apple-m1', [key, 'out:64'], [address, branch]],
    ['qflag.S', 'arm1136', [key, 'out:4'], [branch]],
    ['a53-mul.S', 'cortex-a53', [key, 'out:16'], [latency]],
    ['a53-mul.S', 'apple-m1', [key, 'out:16'], []],
    ['vfp-mul.S', 'cortex-a8', [key, 'out:16'], [latency]],
    ['xchg.S', 'ivybridge', [key, '0', '4'], []],
    ['avr-table.S', 'atmega128', ['secret:81', 'out:1'], [address]],
    ['declass.c', 'cortex-a53', [key, 'out:1'], []],
    ['mixed-struct.c', 'cortex-a53', [`${key}04000000`, 'out:1'], [branch]],
  ])('%s on %s', async (name, core, args, kinds) => {
    expect(leaksIn(await runCase(name, core, args))).toEqual(kinds);
  });

  it('a structure is clean once its count is marked public', async () => {
    const source = readFileSync(new URL('leak-cases/mixed-struct.c', import.meta.url), 'utf8');
    const text = `#include <cpb.h>\n${source.replace('{for', '{cpb_public(&x->rounds, 4);for')}`;
    expect(leaksIn(await runSource(text, [`${key}04000000`, 'out:1'], { name: 'a.c', core: 'cortex-a53' }))).toEqual(
      [],
    );
  });

  it.each(['atmega128', 'cortex-m4'])('a lookup on %s blames no cache', async (core) => {
    const { diagnostics } = await runSource('void f(unsigned char *k, char *t) { t[0] = t[*k]; }', [key, 'out:256'], {
      name: 'a.c',
      core,
    });
    expect(diagnostics).toMatchObject([{ kind: address, message: expect.not.stringContaining('cache') }]);
  });
});

const calls = (depth) => 'save %sp, -176, %sp;'.repeat(depth);
const returns = (depth) => 'restore;'.repeat(depth);
/** Each frame loads a secret, runs the body, and branches on one register. The second argument is 512 public bytes. */
const frames = {
  ivybridge: (body) => `f: mov (%rdi), %rax; xor %ecx, %ecx; xor %edx, %edx\n${body}\ntest %ecx, %ecx; jz 9f; 9: ret`,
  'cortex-a8': (body) => `.syntax unified\nf: ldr r2, [r0]; mov r3, #0\n${body}\ncmp r3, #0; beq 9f; 9: bx lr`,
  'apple-m1': (body) => `f: ldr x2, [x0]; mov x3, #0\n${body}\ncbz x3, 9f; 9: ret`,
  ultrasparc3: (body) => `f: save %sp, -176, %sp; ldx [%i0], %l2; clr %l3\n${body}\nbrz %l3, 9f; nop; 9: ret; restore`,
};
const frameOf = {
  ...frames,
  core2: frames.ivybridge,
  arm1136: frames['cortex-a8'],
  'cortex-m4': frames['cortex-a8'],
  'cortex-a53': frames['apple-m1'],
};

describe.each(
  Object.entries({
    ivybridge: [
      ['movq %rax, %mm1; pshufw $1, %mm1, %mm2; movq2dq %mm2, %xmm1; movq %xmm1, %rcx', [branch]],
      ['movq %rax, %mm1; movq %rdx, %mm2; movq %mm2, %rcx', []],
      ['movq %rax, %mm1; pxor %mm1, %mm1; movq %mm1, %rcx', []],
      ['movq %rax, %mm1; movntq %mm1, (%rsi); mov (%rsi), %ecx', [branch]],
      ['fildq (%rdi); fistpq (%rsi); mov (%rsi), %ecx', [branch]],
      ['fldt (%rdi); fstpt (%rsi); mov (%rsi), %ecx', [branch]],
      ['fldt (%rdi); movq %mm7, %rcx', [branch]],
      ['fldl (%rdi); ftst; xor %eax, %eax; fnstsw %ax; mov %eax, %ecx', [branch]],
      ['fld1; fadd %st, %st; fistpl (%rsi); mov (%rsi), %ecx', []],
      ['movq %rax, %xmm0; addsd %xmm0, %xmm0; stmxcsr (%rsi); mov (%rsi), %ecx', [branch]],
      ['movq %rax, %xmm0; mulsd %xmm0, %xmm0', [latency]],
      ['xchg %rsi, %rdi; mov $2, %ecx; rep movsq; mov -8(%rdi), %ecx', [branch]],
      ['mov %rsi, %rdi; rep stosb; stosb; mov (%rsi), %ecx', [branch]],
      ['mov $4, %ecx; repe cmpsb; xor %ecx, %ecx', [latency]],
      ['and $8, %eax; lea (%rsi,%rax), %rdi; movsb', [address]],
      ['push %rax; cvttsd2si (%rsp), %rcx; pop %rax', [branch]],
      ['add %rax, %rax; shl %cl, %rdx; mov %rdx, %rcx', []],
      ['add %rax, %rax; shl %cl, %rdx; setc %cl', [branch]],
      ['xchg %rax, %rcx', [branch]],
      ['xchg %rax, (%rsi); mov %rax, %rcx', []],
      ['xchg %rax, (%rsi); xchg %rcx, (%rsi)', [branch]],
      ['lock xadd %rax, (%rsi); mov (%rsi), %ecx', [branch]],
      ['mov %rax, (%rsi); xor %eax, %eax; lock cmpxchg16b (%rsi); mov %eax, %ecx', [branch]],
      ['movq %rax, %xmm0; pcmpeqb %xmm1, %xmm1; mov %rsi, %rdi; maskmovdqu %xmm1, %xmm0; mov (%rsi), %ecx', [branch]],
      ...[0, 1, 2].map((byte) => [
        `movq %rax, %xmm0; mov $0xff00ff, %edx; movd %edx, %xmm1; mov %rsi, %rdi; maskmovdqu %xmm1, %xmm0; movzbl ${byte}(%rsi), %ecx`,
        byte === 1 ? [] : [branch],
      ]),
      ['movq %rax, %xmm0; vmaskmovps (%rsi), %xmm0, %xmm1', [address]],
      ['pcmpeqb %xmm0, %xmm0; vmaskmovps (%rdi), %xmm0, %xmm1; movd %xmm1, %ecx', [branch]],
      ['and $63, %eax; clflush (%rsi,%rax)', [address]],
      ['mfence; pause', []],
      ['movq %rax, %xmm0; fxsave (%rsi)', [untracked]],
      ['jmp 1f + 1; 1: .byte 0xb8, 0x89, 0xc1, 0x90, 0x90', [untracked]],
    ],
    core2: [['movq %rax, %xmm0; addsd %xmm0, %xmm0', [latency]]],
    'cortex-a8': [
      ['ssat r2, #8, r2; mrs r3, apsr', [branch]],
      ['smlabb r2, r2, r2, r2; mrs r3, apsr', [branch]],
      ['qadd r2, r2, r2; msr APSR_nzcvq, r3; mrs r3, apsr', []],
      ['vdup.32 d0, r2; vqadd.s8 d0, d0, d0; vmrs r3, fpscr', [branch]],
      ['mcr p15, 0, r2, c13, c0, 2; mrc p15, 0, r3, c13, c0, 2', [branch]],
      ['and r2, #0; msr CPSR_x, r2', [untracked]],
      ['mov ip, lr; mov lr, r2; cmp r3, #0; blne 9f; mov r3, lr; mov lr, ip', [branch]],
      ['vdup.32 d0, r2; vdup.32 d1, r3; vswp d0, d1; vmov r3, s0', []],
      ['vdup.32 d0, r2; vdup.32 d1, r3; vswp d0, d1; vmov r3, s2', [branch]],
      ['vmov s0, r2; vadd.f32 s0, s0, s0', [latency]],
      ['vdup.32 d0, r2; vmul.f32 d0, d0, d0', []],
      ['lsrs r2, #1; lsls ip, r1, r3; adc r3, #0', [branch]],
      ['lsrs r2, #1; lsls r3, r1, r3', []],
      ['ldrex r3, [r1]; strex r3, r2, [r1]', []],
      ['.word 0xe1a03002', [branch]],
      ['b 1f; .word 0xe1a03002; 1: .byte 0, 0, 0xa0, 0xe1', []],
    ],
    arm1136: [
      ['cmp r2, #0; muleq ip, r1, r1', [latency]],
      ['mul ip, r2, r2', []],
    ],
    'cortex-m4': [
      ['usat r2, #8, r2; mrs r3, apsr', [branch]],
      ['.short 0x4613', [branch]],
      ['nop; .short 0xea4f, 0x0302', [branch]],
      ['.short 0xbf08; mov r2, r3', [untracked]],
    ],
    'apple-m1': [
      ['dup v0.2d, x2; sqadd v0.4s, v0.4s, v0.4s; mrs x3, fpsr', [branch]],
      ['fmov d0, x2; fmul d0, d0, d0; mrs x3, fpsr', [branch]],
      ['fmov d0, x2; fmul d0, d0, d0; msr fpsr, xzr; mrs x3, fpsr', []],
      ['msr fpcr, x2; fmov d0, #1.0; fadd d0, d0, d0; fmov x3, d0', [branch]],
      ['msr tpidr_el0, x2; mrs x3, tpidr_el0', [branch]],
      ['str x2, [x1]; swp x3, x3, [x1]', [branch]],
      ['str x2, [x1]; swp x3, x4, [x1]; ldr x3, [x1]', []],
      ['str x2, [x1]; ldadd x3, x4, [x1]; ldr x3, [x1]', [branch]],
      ['str x2, [x1]; cas x3, xzr, [x1]; ldr x3, [x1]', [branch]],
      ['adr x4, 1f; br x4; 1: .long 0xaa0203e3', [untracked]],
    ],
    'cortex-a53': [
      ['umulh x4, x2, x1', [latency]],
      ['mul w4, w2, w2; umull x4, w2, w2; madd x4, x1, x1, x2', []],
    ],
    ultrasparc3: [
      [`${calls(1)} flushw; ldx [%fp + 2047 + 16], %g1; ${returns(1)} mov %g1, %l3`, [branch]],
      [`${calls(1)} flushw; ldx [%fp + 2047 + 24], %g1; ${returns(1)} mov %g1, %l3`, []],
      [`mov %sp, %g4; ${calls(7)} ldx [%g4 + 2047 + 16], %g1; ${returns(7)} mov %g1, %l3`, [branch]],
      [`mov %sp, %g4; ${calls(6)} ldx [%g4 + 2047 + 16], %g1; ${returns(6)} mov %g1, %l3`, []],
      [`mov %l2, %g1; ${calls(1)} flushw; stx %g1, [%fp + 2047 + 24]; ${returns(1)}`, [branch]],
      [`${calls(8)} mov %l2, %g1; ${returns(8)} mov %g1, %l3`, [branch]],
      [`${calls(20)} ${returns(20)}`, []],
      [`${calls(20)} ${returns(20)} mov %l2, %l3`, [branch]],
      [`mov 16, %g1; sub %sp, %g1, %sp; ${calls(1)} flushw; ${returns(1)}`, [untracked]],
      ['ldd [%i0], %f0; fdtoi %f0, %f2; st %fsr, [%i1]; ld [%i1], %l3', [branch]],
      ['stx %l2, [%i1]; casx [%i1], %g0, %l4; ldx [%i1], %l3', [branch]],
      ['ldxa [%i0] %asi, %l3', [branch]],
      ['ldd [%i0], %f0; fmuld %f0, %f0, %f0', [latency]],
    ],
  }),
)('on %s', (core, rows) => {
  it.each(rows)('%s', async (body, kinds) => {
    expect(leaksIn(await runSource(frameOf[core](body), [key, 'out:512'], { core }))).toEqual(kinds);
  });
});

it("the AVR's registers keep their secrets when they are read through their addresses", async () => {
  const text = 'f: movw r30, r24\nld r18, Z\nlds r19, 18\nsbrc r19, 0\nnop\nret';
  const result = await runSource(text, [key], { core: 'atmega128', detail: 'recording' });
  expect(leaksIn(result)).toEqual([branch]);
  expect(result.recording.secrets.register).toEqual([18, 19]);
});

it('an unknown instruction is no leak in a run with no secret', async () => {
  expect(leaksIn(await runSource('f: fxsave (%rdi); ret', ['out:512'], { core: 'core2' }))).toEqual([]);
});

it.each([
  ['apple-m1', '.long 0x9b027c42', '.inst 0x9b027c42', 'ret'],
  ['cortex-a8', '.byte 0x91, 0x01, 0x02, 0xe0', 'mul r2, r1, r1', 'bx lr'],
  ['ivybridge', '.byte 0x48, 0x0f, 0xaf, 0xc0', 'imul %rax, %rax', 'ret'],
])('on %s, "%s" is listed and timed as "%s"', async (core, spelled, named, back) => {
  const listed = async (line) => {
    const text = `f: nop\n${line}\n${line}\n${back}\n${core === 'ivybridge' ? '' : '.word 1, 2'}`;
    const { cycles, diagnostics, listing } = await runSource(text, [], { core, detail: 'listing' });
    return { cycles, diagnostics, listing };
  };
  expect(await listed(spelled)).toEqual(await listed(named));
});

describe.each(cores.map(({ id }) => id))('on %s', (core) => {
  const text = `#include <valgrind/memcheck.h>
    void f(volatile unsigned char *bytes, unsigned char count) {
      VALGRIND_MAKE_MEM_UNDEFINED(bytes + 1, count);
      cpb_public(bytes + 2, 2);
      bytes[8] = bytes[bytes[0]];
      bytes[8] = bytes[bytes[1]];
      bytes[8] = bytes[bytes[2]];
      bytes[8] = bytes[bytes[3]];
      bytes[8] = bytes[bytes[4]];
      bytes[8] = bytes[bytes[5]];
    }`;

  it("a leak in the C library is reported at the user's call", async () => {
    const source =
      '#include <string.h>\nint f(char *k, char *guess, size_t n) {\n  return memcmp(k, guess, n) == 0;\n}';
    const { diagnostics } = await runSource(source, [key, 'out:16', '16'], { name: 'a.c', core });
    expect(diagnostics[0]).toMatchObject({ file: 'a.c', line: 3, message: expect.stringContaining('calls memcmp') });
  });

  it.each(['O0', 'O2'])('at -%s, marks cover exactly their bytes, with no secret argument', (optimisation) =>
    withSession({ core, optimisation, entry: 'f', files: [{ name: 'a.c', text }] }, async (call) => {
      const lines = async (count) =>
        (await call(['inout:000000000000000000', count])).diagnostics.map(({ kind, line }) => [kind, line]);
      expect(await lines('4')).toEqual([
        [address, 6],
        [address, 9],
      ]);
      expect(await lines('0')).toEqual([]);
    }),
  );
});

it.each([
  'cpb_public(k, 1);',
  'VALGRIND_MAKE_MEM_DEFINED(k, 1);',
  'asm volatile("cpb_public_mark7: ldrb wzr, [%0]; ldrb wzr, [%0]" :: "r"(k) : "memory");',
])('a session that ignores marks sees through %s', async (mark) => {
  const files = [
    { name: 'a.c', text: `#include <valgrind/memcheck.h>\nvoid f(char *k, char *t) { ${mark} *t = t[*k]; }` },
  ];
  const leaks = (ignoreMarks) =>
    withSession({ core: 'cortex-a53', entry: 'f', files, ignoreMarks }, async (call) =>
      leaksIn(await call([key, 'out:256'])),
    );
  expect([await leaks(false), await leaks(true)]).toEqual([[], [address]]);
});

it.each(['arm1136', 'cortex-m4', 'atmega128'])("on %s, a helper's leak is reported at each call", async (core) => {
  const text = `void f(unsigned long long *k, volatile unsigned long long *o) {
    o[0] = k[0] / (o[1] + 3);
    o[1] = k[1] % (o[2] + 5);
  }`;
  const { diagnostics } = await runSource(text, [key, 'out:24'], { name: 'a.c', core });
  expect([...new Set(diagnostics.map(({ file, line }) => `${file}:${line}`))]).toEqual(['a.c:2', 'a.c:3']);
  expect(diagnostics[0].message).toMatch(/^This line calls __\w*div/);
});

describe('ARM code that may not run as it was read', () => {
  const thumb = '.syntax unified\n.thumb\n.thumb_func\nf: ldr r2, [r0]; movs r3, #0\n';
  const intoIt = `${thumb}b 1f; it eq; 1: addeq r2, r2, r2; beq 2f; nop; 2: bx lr`;
  const shortVector = (destination) => `.syntax unified
    f: vldr s10, [r0]; vmrs r1, fpscr; orr r2, r1, #0x20000; vmsr fpscr, r2
    vmov.f32 ${destination}, s8; vmsr fpscr, r1; vmov r3, s14; cmp r3, #0; beq 1f; 1: bx lr`;
  // Thumb reads the word as a branch, and ARM as "ldrge pc, [sp], #4".
  const bothWays = 'f: push {lr}; cmp r0, r0; adr r3, 1f; bx r3\n.syntax unified; .thumb; 1: .inst.w 0xf004a49d';
  const thumbCall = `${thumb}push {r4, lr}; ldr r3, =g; blx r3; cmp r3, #0; it eq; moveq r2, #1; pop {r4, pc}
    .balign 4; .thumb_func; g: eor.w r2, r2, r2, ror #3; bx lr`;

  it.each([
    ['a jump into an it block', 'cortex-a8', intoIt, [untracked]],
    ['a jump into an it block', 'cortex-m4', intoIt, [untracked]],
    ['short vectors', 'cortex-a8', shortVector('s12'), [untracked]],
    ['a scalar in short-vector mode', 'cortex-a8', shortVector('s0'), []],
    ['an ordinary call of Thumb code', 'cortex-a8', thumbCall, []],
  ])('%s on %s', async (_, core, text, kinds) => {
    expect(leaksIn(await runSource(text, [key], { core }))).toEqual(kinds);
  });

  it('32-bit Thumb that is run as ARM', async () => {
    expect(leaksIn(await runSource(bothWays, [key]))).toEqual([untracked]);
  });
});

it.each([
  ['movge r2, #0; ldrge r3, [r0, r2]', []],
  ['movge r2, #0; ldrlt r3, [r0, r2]', [address]],
  ['movlt r2, #0; cmp r1, #9; ldrlt r3, [r0, r2]', [address]],
  ['movge r2, r2; ldrge r3, [r0, r2]', [address]],
  ['movge r2, #0; ldr r3, [r0, r2]', [address]],
])('a value written under a condition: %s', async (body, kinds) => {
  const text = `f: ldrb r2, [r0]; and r2, r2, #4; cmp r1, #0; ${body}; bx lr`;
  expect(leaksIn(await runSource(text, [key, '1']))).toEqual(kinds);
});

it.each([
  ['ivybridge', 'emmintrin', '__m128i', '_mm_loadu_si128', '_mm_storeu_si128'],
  ['cortex-a53', 'arm_neon', 'uint8_t', 'vld1q_u8', 'vst1q_u8'],
  ['cortex-a8', 'arm_neon', 'uint8_t', 'vld1q_u8', 'vst1q_u8'],
])("on %s, a leak in an intrinsic is reported at the user's call", async (core, header, type, load, store) => {
  const text = `#include <${header}.h>
    void f(unsigned char *k, ${type} *t) {
      __auto_type a = ${load}(t + 3);
      __auto_type b = ${load}(t + (k[0] & 1));
      ${store}(t + (k[1] & 1), (a ^ b) + b);
    }`;
  const { diagnostics } = await runSource(text, [key, 'out:64'], { core, name: 'f.c' });
  expect(diagnostics).toMatchObject([4, 5].map((line) => ({ kind: address, file: 'f.c', line })));
});
