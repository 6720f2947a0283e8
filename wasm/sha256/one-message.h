// One message, with the rounds in scalars. Vectors only put the bytes in order.
typedef scalar word;
#define MESSAGES 1

// On x86, a rotation overwrites its operand, so each rotation of x needs a copy of x.
// The third one starts from the second, which saves a copy and makes the chain no longer.
INLINE word three_rotations(word x, int p, int q, int r) {
  word second = ROTR(x, q);         PIN(second);
  word both = ROTR(x, p) ^ second;  PIN(both);
  return both ^ ROTR(second, r - q);
}

INLINE void load_words(word *W, int count, const uint8_t *bytes, size_t unused_stride) {
  UNROLLED for (int t = 0; t < count; t += LANES, bytes += 16) {
    wasm_v128_store(W + t, swap_bytes(wasm_v128_load(bytes)));
  }
}

INLINE void store_digests(uint8_t *digest, const word H[8]) {
  UNROLLED for (int i = 0; i < 8; i += LANES, digest += 16) {
    wasm_v128_store(digest, swap_bytes(wasm_v128_load(H + i)));
  }
}

#include "rounds.h"
