// The order in which one of sigma's four shuffles is no shuffle at all.
#define P 1, 2, 0, 3, 4, 5, 6, 7
#include "steps.h"

INLINE void word_perm(vector t[2 * HALF], const vector x[HALF], const vector y[HALF]) {
  t[0] = x[1];
  t[1] = SWIZZLE(y[1], ROTATED(0, 24), ROTATED(3, 0), ROTATED(2, 8), ROTATED(1, 16));
  t[2] = LANES(x[0], 2, 0, 1, 3);
  t[3] = SWIZZLE(y[0], ROTATED(2, 0), ROTATED(3, 24), ROTATED(1, 16), ROTATED(0, 8));
}

INLINE void apply_tau(vector to[HALF], const vector m[HALF]) {
  to[0] = LANES(m[0], 1, 2, 3, 0);
  to[1] = LANES(m[1], 3, 0, 1, 2);
}

INLINE void permute(vector m[HALF]) {
  m[0] = LANES(m[0], 1, 2, 0, 3);
}

void lsh256_searched(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
