// An order that changes with every step, as in the assembly of the same name. X is never shuffled, which takes a link
// out of the chain. The message and the constants are shuffled to match, off the chain.
#define P 0, 1, 2, 3, 4, 5, 6, 7
#include "blocks.h"

INLINE vector in_phase(vector v, int phase) {
  return phase == 0 ? v : phase == 1 ? LANES(v, 1, 2, 0, 3) : LANES(v, 2, 0, 1, 3);
}

// Gamma and sigma for a vector of Y, from one phase to the next. Its words are to be rotated by g0 to g3.
#define NEXT_Y(y, phase, g0, g1, g2, g3)                                                     \
  (phase == 0   ? SWIZZLE(y, ROTATED(3, g3), ROTATED(2, g2), ROTATED(0, g0), ROTATED(1, g1)) \
   : phase == 1 ? SWIZZLE(y, ROTATED(1, g2), ROTATED(2, g0), ROTATED(3, g3), ROTATED(0, g1)) \
                : SWIZZLE(y, ROTATED(1, g0), ROTATED(3, g3), ROTATED(0, g2), ROTATED(2, g1)))

INLINE void step(vector t[4], const vector m[4], int j, int phase, int alpha, int beta) {
  vector x[2], y[2];
  UNROLLED for (int i = 0; i < 2; i++) {
    x[i] = t[i] ^ in_phase(m[i], phase);
    y[i] = t[2 + i] ^ in_phase(m[2 + i], phase);
    mix(&x[i], &y[i], in_phase(constants_at(j, i), phase), alpha, beta);
  }
  t[0] = x[1];
  t[1] = NEXT_Y(y[1], phase, 24, 16, 8, 0);
  t[2] = x[0];
  t[3] = NEXT_Y(y[0], phase, 0, 8, 16, 24);
}

INLINE void two_steps(vector t[4], vector even[4], vector odd[4], int j, int phase) {
  step(t, even, j, phase, ALPHA_EVEN, BETA_EVEN);
  expand(even, odd);
  step(t, odd, j + 1, (phase + 1) % 3, ALPHA_ODD, BETA_ODD);
  expand(odd, even);
}

INLINE void steps(vector t[4], vector even[4], vector odd[4]) {
  for (int j = 0; j < STEPS - 2; j += 6) {
    two_steps(t, even, odd, j, 0);
    two_steps(t, even, odd, j + 2, 2);
    two_steps(t, even, odd, j + 4, 1);
  }
  two_steps(t, even, odd, STEPS - 2, 0);
  // 26 steps end in phase 2, and one more is phase 0.
  UNROLLED for (int i = 0; i < 4; i++) t[i] = in_phase(t[i], 1);
}

INLINE void apply_tau(vector to[2], const vector m[2]) {
  to[0] = LANES(m[0], 3, 2, 0, 1);
  to[1] = LANES(m[1], 3, 0, 1, 2);
}

INLINE void permute(vector m[2]) {}

void lsh256_drifting(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
