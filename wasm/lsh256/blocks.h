// LSH with several words of a message in each vector. A rung defines its order P, and the functions declared here.
#pragma once
#include "vector.h"

#ifndef MESSAGES
#define MESSAGES 1
#endif
// Vectors in half of the state.
#define HALF (MESSAGES * BITS / 16)

// All the steps of a block. They leave M[STEPS] in `even`.
INLINE void steps(vector t[2 * HALF], vector even[2 * HALF], vector odd[2 * HALF]);
// Eight message words, shuffled by tau.
INLINE void apply_tau(vector to[HALF], const vector m[HALF]);
// Puts eight words in the order P.
INLINE void permute(vector m[HALF]);

#if MESSAGES == 1
INLINE vector constants_at(int step, int i) { return load((const vector *)step_constants[step] + i); }
#else
INLINE vector constants_at(int step, int i) {
  vector two = (vector)wasm_v128_load64_zero(&step_constants[step][2 * i]);
  return LANES(two, 0, 0, 1, 1);
}
#endif

INLINE void mix(vector *x, vector *y, vector constants, int alpha, int beta) {
  *x = rotate(*x + *y, alpha) ^ constants;
  *y = rotate(*x + *y, beta);
  *x += *y;
}

// Turns M[j - 2] into M[j], given M[j - 1].
INLINE void expand(vector m[2 * HALF], const vector previous[2 * HALF]) {
  vector shuffled[2 * HALF];
  apply_tau(shuffled, m);
  apply_tau(shuffled + HALF, m + HALF);
  UNROLLED for (int i = 0; i < 2 * HALF; i++) m[i] = previous[i] + shuffled[i];
}

// Eight words of each message, put in the order P.
INLINE void load_words(vector to[HALF], const uint8_t *from, size_t stride) {
#if MESSAGES == 1
  UNROLLED for (int i = 0; i < HALF; i++) to[i] = load(from + 16 * i);
#else
  UNROLLED for (int i = 0; i < 2; i++) {
    vector a = load(from + 16 * i), b = load(from + stride + 16 * i);
    to[2 * i] = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    to[2 * i + 1] = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  }
#endif
  permute(to);
}

static void compress(vector chain[2 * HALF], const uint8_t *block, size_t count, size_t stride) {
  vector t[2 * HALF], even[2 * HALF], odd[2 * HALF];
  UNROLLED for (int i = 0; i < 2 * HALF; i++) t[i] = chain[i];
  for (; count > 0; count--, block += BLOCK_BYTES) {
    UNROLLED for (int half = 0; half < 2; half++) {
      load_words(even + half * HALF, block + half * BITS, stride);
      load_words(odd + half * HALF, block + (2 + half) * BITS, stride);
    }
    steps(t, even, odd);
    UNROLLED for (int i = 0; i < 2 * HALF; i++) t[i] ^= even[i];
  }
  UNROLLED for (int i = 0; i < 2 * HALF; i++) chain[i] = t[i];
}

INLINE void hash(uint8_t *digests, const uint8_t *messages, size_t length) {
  vector chain[2 * HALF];
  load_words(chain, (const uint8_t *)iv, 0);
  load_words(chain + HALF, (const uint8_t *)(iv + 8), 0);
  compress(chain, messages, length / BLOCK_BYTES, length);

  _Alignas(16) uint8_t last[MESSAGES * BLOCK_BYTES];
  for (int n = 0; n < MESSAGES; n++) last_block(last + n * BLOCK_BYTES, messages + n * length, length);
  compress(chain, last, 1, BLOCK_BYTES);

  // P is undone once, as the digest is written.
  static const uint8_t order[8] = {P};
  const word *words = (const word *)chain;
  UNROLLED for (int i = 0; i < 8 * MESSAGES; i++) {
    word folded = words[i] ^ words[8 * MESSAGES + i];
    memcpy(digests + sizeof(word) * (8 * (i % MESSAGES) + order[i / MESSAGES]), &folded, sizeof(word));
  }
}
