// Two messages, one in each half of a vector. Vectors have an and-not, but each rotation is three operations.
#include "finalists.h"

typedef u64x2 lane;
#define COMPLEMENTED 0
#include "round.h"

static void absorb(lane A[25], const uint8_t *block, size_t stride) {
  lane E[25];
  EACH(i, KECCAK_RATE / 8) A[i] ^= load_pair(block + 8 * i, stride);
  keccak_f(A, E);
}

static void hash_two(uint8_t digests[2 * 32], const uint8_t *messages, size_t length, uint8_t suffix) {
  lane A[25] = {0};
  for (size_t at = 0; at + KECCAK_RATE <= length; at += KECCAK_RATE) absorb(A, messages + at, length);
  uint8_t last[2][KECCAK_RATE];
  EACH(n, 2) keccak_pad(last[n], messages + n * length, length, suffix);
  absorb(A, last[0], KECCAK_RATE);
  EACH(n, 2) EACH(x, 4) store_le64(digests + 32 * n + 8 * x, A[x][n]);
}

void keccak256_lanes(uint8_t digests[2 * 32], const uint8_t *messages, size_t length) {
  hash_two(digests, messages, length, KECCAK_SUFFIX);
}

void sha3_256_lanes(uint8_t digests[2 * 32], const uint8_t *messages, size_t length) {
  hash_two(digests, messages, length, SHA3_SUFFIX);
}
