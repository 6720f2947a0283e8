// The best order again, arranged for sixteen registers. The state and two rows of the message are 24 vectors, and
// an engine that must choose among them spills the state, which puts a store and a load into the chain.
// Here the rows are volatile, so they stay in memory, and each vector is loaded just before its Mix.
#include "best-order.h"

typedef volatile vector row[2 * HALF];

// Gamma for three vectors of Y.
LOADED bytes gamma_lists[3] = {
  {ROTATED(0, 40), ROTATED(1, 8)}, {ROTATED(1, 56), ROTATED(0, 24)}, {ROTATED(0, 48), ROTATED(1, 16)}};

// Xors a group of four words of M[j] into the state, and puts that group of M[j + 2] in their place.
INLINE void take_group(vector t[2 * HALF], row m, row next, int group) {
  vector words[2] = {m[2 * group], m[2 * group + 1]}, shuffled[2];
  tau_of_group(shuffled, words, group % 2);
  UNROLLED for (int i = 0; i < 2; i++) {
    t[2 * group + i] ^= words[i];
    m[2 * group + i] = next[2 * group + i] + shuffled[i];
  }
}

INLINE void step(vector t[2 * HALF], row m, row next, const volatile vector *constants, const bytes gamma[3],
                 int alpha, int beta) {
  vector x[HALF], y[HALF];
  UNROLLED for (int i = 0; i < HALF; i++) {
    if (i % 2 == 0) take_group(t, m, next, i / 2), take_group(t, m, next, 2 + i / 2);
    x[i] = t[i], y[i] = t[HALF + i];
    mix(&x[i], &y[i], constants[i], alpha, beta);
    // Nothing reads this. Without the store, the compiler would put the Mix off until after the next loads.
    volatile vector done = x[i];
  }
  t[0] = x[2];
  t[1] = x[3];
  t[2] = swizzle(y[2], gamma[0]);
  t[3] = swizzle(y[3], gamma[1]);
  t[4] = PLACES(x[1], x[0], 0, 2);
  t[5] = PLACES(x[0], x[1], 1, 3);
  t[6] = SHUFFLE(y[1], y[0], ROTATED(0, 32), ROTATED(2, 0));  // whole 32-bit lanes: one instruction
  t[7] = swizzle(PLACES(y[1], y[0], 1, 3), gamma[2]);
}

INLINE void steps(vector t[2 * HALF], vector even[2 * HALF], vector odd[2 * HALF]) {
  const bytes gamma[3] = {gamma_lists[0], gamma_lists[1], gamma_lists[2]};
  const vector *constants = (const vector *)step_constants;
  _Pragma("clang loop unroll(disable)") for (int j = 0; j < STEPS; j += 2, constants += 2 * HALF) {
    step(t, even, odd, constants, gamma, ALPHA_EVEN, BETA_EVEN);
    step(t, odd, even, constants + HALF, gamma, ALPHA_ODD, BETA_ODD);
  }
  keep_in_memory(even);
}

void lsh512_resident(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
