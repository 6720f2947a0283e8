// A message in each lane: four of LSH-256, or two of LSH-512. A vector is then one word of the specification, so
// sigma and tau only choose addresses, and no order of words is better than another.
#include "vector.h"

#define MESSAGES (128 / BITS)

// Where a word goes under sigma.
static const uint8_t place[16] = {9, 10, 8, 11, 1, 2, 0, 3, 12, 15, 14, 13, 4, 7, 6, 5};

INLINE vector splat(const word *from) { return (vector){0} + *from; }

#if MESSAGES == 2
#define ALL(bits) ROTATED(0, bits), ROTATED(1, bits)
#else
#define ALL(bits) ROTATED(0, bits), ROTATED(1, bits), ROTATED(2, bits), ROTATED(3, bits)
#endif
LOADED bytes rotations[8] = {{ALL(0)}, {ALL(8)}, {ALL(16)}, {ALL(24)}, {ALL(32)}, {ALL(40)}, {ALL(48)}, {ALL(56)}};

// Gamma is a whole number of bytes, so one swizzle does for two shifts and an or.
INLINE vector rotate_bytes(vector y, int bits) { return bits ? swizzle(y, rotations[bits / 8]) : y; }

// M[j] is made as it is needed, from the two rows before it.
INLINE vector message_word(vector m[][16], int j, int l) {
  if (j >= 2) m[j][l] = m[j - 1][l] + m[j - 2][tau[l]];
  return m[j][l];
}

INLINE void step(vector to[16], const vector t[16], vector m[][16], int j, const word constants[8], int alpha, int beta) {
  UNROLLED for (int l = 0; l < 8; l++) {
    vector x = t[l] ^ message_word(m, j, l), y = t[l + 8] ^ message_word(m, j, l + 8);
    x = rotate(x + y, alpha) ^ splat(&constants[l]);
    y = rotate(x + y, beta);
    to[place[l]] = x + y;
    to[place[l + 8]] = rotate_bytes(y, gamma_bits[l]);
    keep_in_memory(to);
  }
}

// Lane i of vector n changes places with lane n of vector i.
INLINE void transpose(vector to[MESSAGES], const vector v[MESSAGES]) {
#if MESSAGES == 2
  to[0] = PLACES(v[0], v[1], 0, 2);
  to[1] = PLACES(v[0], v[1], 1, 3);
#else
  vector low01  = __builtin_shufflevector(v[0], v[1], 0, 4, 1, 5);
  vector high01 = __builtin_shufflevector(v[0], v[1], 2, 6, 3, 7);
  vector low23  = __builtin_shufflevector(v[2], v[3], 0, 4, 1, 5);
  vector high23 = __builtin_shufflevector(v[2], v[3], 2, 6, 3, 7);
  to[0] = PLACES(low01, low23, 0, 2);
  to[1] = PLACES(low01, low23, 1, 3);
  to[2] = PLACES(high01, high23, 0, 2);
  to[3] = PLACES(high01, high23, 1, 3);
#endif
}

// The 48 vectors cannot all be in registers. We keep them in memory, where each Mix takes just what it needs;
// left to itself, the browser's compiler spills far more.
static void compress(vector t[16], const uint8_t *blocks, size_t stride) {
  vector m[STEPS + 1][16], other[16];
  keep_in_memory(m);
  for (int l = 0; l < 32; l += MESSAGES) {
    vector rows[MESSAGES];
    UNROLLED for (int n = 0; n < MESSAGES; n++) rows[n] = load(blocks + n * stride + sizeof(word) * l);
    transpose(&m[l / 16][l % 16], rows);
  }
  step(other, t, m, 0, step_constants[0], ALPHA_EVEN, BETA_EVEN);
  step(t, other, m, 1, step_constants[1], ALPHA_ODD, BETA_ODD);
  for (int j = 2; j < STEPS; j += 2) {
    step(other, t, m + j - 2, 2, step_constants[j], ALPHA_EVEN, BETA_EVEN);
    step(t, other, m + j - 2, 3, step_constants[j + 1], ALPHA_ODD, BETA_ODD);
  }
  UNROLLED for (int l = 0; l < 16; l++) t[l] ^= message_word(m, STEPS, l);
}

void lsh_lanes(uint8_t *digests, const uint8_t *messages, size_t length) {
  vector t[16];
  for (int l = 0; l < 16; l++) t[l] = splat(&iv[l]);
  for (size_t at = 0; length - at >= BLOCK_BYTES; at += BLOCK_BYTES) compress(t, messages + at, length);

  _Alignas(16) uint8_t last[MESSAGES * BLOCK_BYTES];
  for (int n = 0; n < MESSAGES; n++) last_block(last + n * BLOCK_BYTES, messages + n * length, length);
  compress(t, last, BLOCK_BYTES);

  for (int l = 0; l < 8; l++) t[l] ^= t[l + 8];
  for (int l = 0; l < 8; l += MESSAGES) {
    vector rows[MESSAGES];
    transpose(rows, t + l);
    for (int n = 0; n < MESSAGES; n++) wasm_v128_store(digests + sizeof(word) * (8 * n + l), (v128_t)rows[n]);
  }
}
