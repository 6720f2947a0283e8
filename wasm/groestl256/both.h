// Grøstl's P and Q side by side. A vector is a column of both: its 16-bit lane i has row i of P, then row i of Q.
#pragma once
#include "finalists.h"
#include "groestl256.h"

typedef uint16_t u16x8 __attribute__((vector_size(16)));

// The S-boxes here leave out their last xor with 0x63. MixBytes would triple that byte in every position.
enum { LEFT_OUT = TIMES3(0x63) };

// What a round adds to row i, column j of P or Q, with what the round before it left out.
// "Round 10" only makes up for that.
INLINE uint8_t round_constant(int round, int i, int j, int is_q) {
  if (round == 10) return LEFT_OUT;
  return (i == (is_q ? 7 : 0) ? 16 * j ^ round : 0) ^ (is_q ? 0xff : 0) ^ (round ? LEFT_OUT : 0);
}

INLINE v128_t zip_low(v128_t a, v128_t b) {
  return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

INLINE v128_t zip_high(v128_t a, v128_t b) {
  return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

// Eight columns of eight bytes become rows, or rows columns.
INLINE void transpose_bytes(v128_t v[4]) {
  EACH(pass, 3) {
    v128_t in[4] = {v[0], v[1], v[2], v[3]};
    EACH(j, 2) v[2 * j] = zip_low(in[j], in[j + 2]), v[2 * j + 1] = zip_high(in[j], in[j + 2]);
  }
}

// h ^= P
INLINE void add_P(uint64_t h[8], const v128_t v[8]) {
  v128_t low = wasm_i16x8_splat(0xff);
  u64x2 *pairs = (u64x2 *)h;
  EACH(j, 4) pairs[j] ^= (u64x2)wasm_u8x16_narrow_i16x8(v[2 * j] & low, v[2 * j + 1] & low);
}

// The inputs for a block m: h ^ m for P, and m for Q.
INLINE void begin_block(v128_t v[8], const uint64_t h[8], const uint8_t block[64]) {
  EACH(j, 8) {
    v128_t m = wasm_v128_load64_zero(block + 8 * j);
    v[j] = zip_low(wasm_v128_load64_zero(h + j) ^ m, m);
  }
}

// h ^= P ^ Q
INLINE void end_block(uint64_t h[8], v128_t v[8]) {
  EACH(j, 8) v[j] ^= wasm_u16x8_shr(v[j], 8);
  add_P(h, v);
}

// The input for the last step, h ^= P(h). Q runs too, on zeros, and is ignored.
INLINE void begin_finish(v128_t v[8], const uint64_t h[8]) { EACH(j, 8) v[j] = wasm_u16x8_load8x8(h + j); }

// Columns become rows, or rows columns.
INLINE void transpose_lanes(v128_t v[8]) {
  EACH(pass, 3) {
    v128_t in[8];
    EACH(i, 8) in[i] = v[i];
    EACH(i, 4) {
      v[2 * i] = wasm_i16x8_shuffle(in[i], in[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      v[2 * i + 1] = wasm_i16x8_shuffle(in[i], in[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
}

// Where ShiftBytes takes byte `at` of row i from.
INLINE uint8_t shifted_from(int i, int at) {
  static const int SHIFT[2][8] = {{GROESTL_SHIFT_P}, {GROESTL_SHIFT_Q}};
  return (at + 2 * SHIFT[at % 2][i]) % 16;
}

// For MixBytes: the row n below row i, and its sum with the next.
#define AT(rows, n) rows[(i + (n)) % 8]
#define PAIR(rows, n) (AT(rows, n) ^ AT(rows, n + 1))
