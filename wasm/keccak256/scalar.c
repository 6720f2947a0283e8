// One message in 64-bit words. Scalar wasm has no and-not, so chi would need 25 complements a round.
// With six lanes stored complemented, all but six cancel: the designers' "lane complementing".
#include <stdint.h>

typedef uint64_t lane;
#define COMPLEMENTED (1 << 1 | 1 << 7 | 1 << 8 | 1 << 14 | 1 << 17 | 1 << 22)
#include "round.h"

// Not on the stack: a fixed address needs no register, and the browser knows that it is in bounds.
static lane A[25], E[25];

static void absorb(uint64_t state[25], const uint8_t *block, size_t count) {
  EACH(i, 25) A[i] = state[i] ^ mask(i);
  for (; count > 0; count--, block += KECCAK_RATE) {
    EACH(i, KECCAK_RATE / 8) A[i] ^= load_le64(block + 8 * i);
    keccak_f(A, E);
  }
  EACH(i, 25) state[i] = A[i] ^ mask(i);
}

void keccak256_scalar(uint8_t digest[32], const uint8_t *message, size_t length) {
  keccak_hash(digest, message, length, KECCAK_SUFFIX, absorb);
}

void sha3_256_scalar(uint8_t digest[32], const uint8_t *message, size_t length) {
  keccak_hash(digest, message, length, SHA3_SUFFIX, absorb);
}
