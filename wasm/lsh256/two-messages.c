// Two messages, zipped word by word. A pair of words moves as one 64-bit place, in LSH-512's best order.
#define MESSAGES 2
#include "best-order.h"
#include "steps.h"

INLINE void word_perm(vector t[2 * HALF], const vector x[HALF], const vector y[HALF]) {
  t[0] = x[2];
  t[1] = x[3];
  t[2] = SHUFFLE(y[2], y[2], ROTATED(0, 8), ROTATED(1, 8), ROTATED(2, 24), ROTATED(3, 24));
  t[3] = SHUFFLE(y[3], y[3], ROTATED(2, 0), ROTATED(3, 0), ROTATED(0, 16), ROTATED(1, 16));
  t[4] = PLACES(x[1], x[0], 0, 2);
  t[5] = PLACES(x[0], x[1], 1, 3);
  t[6] = SHUFFLE(y[0], y[1], ROTATED(4, 16), ROTATED(5, 16), ROTATED(0, 0), ROTATED(1, 0));
  t[7] = SHUFFLE(y[0], y[1], ROTATED(6, 24), ROTATED(7, 24), ROTATED(2, 8), ROTATED(3, 8));
}

void lsh256_two_messages(uint8_t *digest, const uint8_t *message, size_t length) { hash(digest, message, length); }
