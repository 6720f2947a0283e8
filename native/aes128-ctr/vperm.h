// The vector-permute S-box and a constant-time key schedule built on it, for NEON, SSSE3 and wasm alike.
// vperm-tables.h has the mathematics.
#pragma once
#include <stdint.h>

#include "vperm-tables.h"

typedef uint8_t bytes __attribute__((vector_size(16), may_alias));
typedef uint32_t words __attribute__((vector_size(16)));
typedef bytes unaligned_bytes __attribute__((aligned(1)));

// look(table, n) is table[n] in each of 16 lanes, or 0 where n > 15. The table is a register, so no address is secret.
#ifdef __wasm__
#include <wasm_simd128.h>
static inline bytes look(bytes table, bytes n) { return (bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)n); }
// V8 builds a constant vector afresh at each use, which is slower than loading one that might have changed.
#define VECTOR_TABLE __attribute__((weak)) bytes
#elif defined(__SSSE3__)
#include <tmmintrin.h>
// pshufb gives 0 only from 128 up, and no index here lies between 16 and 127.
static inline bytes look(bytes table, bytes n) { return (bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)n); }
#define VECTOR_TABLE static const bytes
#else
#include <arm_neon.h>
static inline bytes look(bytes table, bytes n) {
  uint8x8x2_t halves = {{vget_low_u8(table), vget_high_u8(table)}};
  return vcombine_u8(vtbl2_u8(halves, vget_low_u8(n)), vtbl2_u8(halves, vget_high_u8(n)));
}
#define VECTOR_TABLE static const bytes
#endif

VECTOR_TABLE basis_low = {BASIS_LOW}, basis_high = {BASIS_HIGH};
VECTOR_TABLE inverse = {INVERSE}, a_over = {A_OVER};
VECTOR_TABLE out_p = {OUT_P}, out_q = {OUT_Q};
VECTOR_TABLE rot_last_word = {13, 14, 15, 12, 13, 14, 15, 12, 13, 14, 15, 12, 13, 14, 15, 12};

#ifdef __wasm__
// x86 cannot shift bytes. The engine would shift wider lanes too, but build a new mask each time.
VECTOR_TABLE fifteens = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
static inline bytes low_nibbles(bytes x) { return x & fifteens; }
static inline bytes high_nibbles(bytes x) { return (bytes)((words)x >> 4) & fifteens; }
#else
static inline bytes low_nibbles(bytes x) { return x & 15; }
static inline bytes high_nibbles(bytes x) { return x >> 4; }
#endif

static inline bytes change_basis(bytes x) { return look(basis_low, low_nibbles(x)) ^ look(basis_high, high_nibbles(x)); }

// The inverse of a byte, as the two nibbles that index the output tables.
typedef struct {
  bytes p, q;
} inverted;

static inline inverted invert(bytes y) {
  bytes i = high_nibbles(y), k = low_nibbles(y), j = i ^ k;
  bytes a_over_k = look(a_over, k);
  bytes p = look(inverse, look(inverse, i) ^ a_over_k) ^ j;
  bytes q = look(inverse, look(inverse, j) ^ a_over_k) ^ i;
  return (inverted){p, q};
}

// S(x) ^ 0x63
static inline bytes sbox_output(inverted x) { return look(out_p, x.p) ^ look(out_q, x.q); }

// The S-boxes of the constant-time kernels all leave out the final xor with 0x63. That byte in every position passes
// through ShiftRows and MixColumns unchanged, so it is added to round keys 1 to 10 instead.
static inline void expand_key(bytes round_keys[11], const uint8_t key[16]) {
  const words zero = {0};
  words w = (words)*(const unaligned_bytes *)key;
  round_keys[0] = (bytes)w;
  for (uint32_t round = 1, rcon = 1; round <= 10; round++, rcon = rcon << 1 ^ (rcon >> 7) * 0x11b) {
    bytes sub_word = sbox_output(invert(change_basis(look((bytes)w, rot_last_word))));
    // Each word becomes the xor of itself and all before it.
    w ^= __builtin_shufflevector(zero, w, 3, 4, 5, 6);
    w ^= __builtin_shufflevector(zero, w, 2, 3, 4, 5);
    w = (w ^ (rcon ^ 0x63636363)) ^ (words)sub_word;
    round_keys[round] = (bytes)w ^ 0x63;
  }
}

// For a state that stays in the S-box's basis from round 1 to round 9.
static inline void change_key_basis(bytes round_keys[11]) {
  for (int round = 1; round < 10; round++) round_keys[round] = change_basis(round_keys[round]);
}

// Plane b has all ones in the bytes where bit b is set: the same 16 bytes for each of eight bitsliced blocks.
static inline void slice_key(bytes planes[8], bytes round_key) {
  for (int b = 7; b >= 0; b--, round_key += round_key) {
    planes[b] = (bytes)((int8_t __attribute__((vector_size(16))))round_key < 0);
  }
}
