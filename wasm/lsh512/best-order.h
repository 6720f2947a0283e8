// The order of 64-bit places that pairs those which move together, so that many vectors only change their names.
#define P 0, 1, 2, 3, 6, 4, 5, 7
#include "blocks.h"

// Tau keeps to groups of four places: the low group of eight, or the high one.
INLINE void tau_of_group(vector to[2], const vector m[2], int high) {
  to[0] = high ? m[1] : PLACES(m[1], m[1], 1, 0);
  to[1] = high ? PLACES(m[0], m[0], 1, 0) : m[0];
}

INLINE void apply_tau(vector to[HALF], const vector m[HALF]) {
  tau_of_group(to, m, 0);
  tau_of_group(to + 2, m + 2, 1);
}

INLINE void permute(vector m[HALF]) {
  const vector old[HALF] = {m[0], m[1], m[2], m[3]};
  m[2] = PLACES(old[3], old[2], 0, 2);
  m[3] = PLACES(old[2], old[3], 1, 3);
}
