// The study's P. In wasm every shuffle is one instruction already, so this is no shorter than the standard's order.
#define P 3, 0, 2, 1, 7, 4, 5, 6
#include "steps.h"

INLINE void word_perm(vector t[2 * HALF], const vector x[HALF], const vector y[HALF]) {
  t[0] = LANES(x[1], 0, 3, 2, 1);
  t[1] = SWIZZLE(y[1], ROTATED(2, 16), ROTATED(1, 24), ROTATED(0, 0), ROTATED(3, 8));
  t[2] = LANES(x[0], 0, 2, 3, 1);
  t[3] = SWIZZLE(y[0], ROTATED(3, 8), ROTATED(1, 0), ROTATED(0, 24), ROTATED(2, 16));
}

INLINE void apply_tau(vector to[HALF], const vector m[HALF]) {
  to[0] = LANES(m[0], 3, 0, 1, 2);
  to[1] = LANES(m[1], 3, 0, 1, 2);
}

INLINE void permute(vector m[HALF]) {
  m[0] = LANES(m[0], 3, 0, 2, 1);
  m[1] = LANES(m[1], 3, 0, 1, 2);
}

void lsh256_permuted(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
