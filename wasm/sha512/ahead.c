// One message of any length, with the rounds in scalars and the schedule in vectors.
#include "sha512.h"

// The two words that start at the second of `low`.
INLINE vector one_word_on(vector low, vector high) {
  return wasm_i64x2_shuffle(low, high, 1, 2);
}

// Word t needs sigma1 of word t - 2, which is in the same lane of the newest vector.
INLINE vector add_sigma1(vector sum, vector newest) {
  return sum + sigma1(newest);
}

#include "ahead.h"

void sha512_ahead(uint8_t *digest, const uint8_t *message, size_t length) {
  hash_ahead(digest, message, length);
}
