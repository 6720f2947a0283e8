// LSH-512 in the best order of words. Only four of the eight vectors draw on two others.
#include "best-order.h"
#include "steps.h"

INLINE void word_perm(vector t[2 * HALF], const vector x[HALF], const vector y[HALF]) {
  t[0] = x[2];
  t[1] = x[3];
  t[2] = SHUFFLE(y[2], y[2], ROTATED(0, 40), ROTATED(1, 8));
  t[3] = SHUFFLE(y[3], y[3], ROTATED(1, 56), ROTATED(0, 24));
  t[4] = PLACES(x[1], x[0], 0, 2);
  t[5] = PLACES(x[0], x[1], 1, 3);
  t[6] = SHUFFLE(y[0], y[1], ROTATED(2, 32), ROTATED(0, 0));
  t[7] = SHUFFLE(y[0], y[1], ROTATED(3, 48), ROTATED(1, 16));
}

void lsh512_searched(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
