// A message in each lane. Words change lanes only on the way in and on the way out.
typedef vector word;
#define MESSAGES LANES
#define load_words load_lanes

INLINE word three_rotations(word x, int p, int q, int r) {
  return ROTR(x, p) ^ ROTR(x, q) ^ ROTR(x, r);
}

INLINE void store_digests(uint8_t *digests, const word H[8]) {
  UNROLLED for (int t = 0; t < 8; t += LANES, digests += 16) {
    vector square[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) square[i] = swap_bytes(H[t + i]);
    transpose(square);
    UNROLLED for (int i = 0; i < LANES; i++) {
      wasm_v128_store(digests + i * DIGEST_BYTES, square[i]);
    }
  }
}

#include "rounds.h"
