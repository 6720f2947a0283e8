// One message of any length, with the rounds in scalars and the schedule in vectors.
#include "sha256.h"

// The four words that start at the second of `low`.
INLINE vector one_word_on(vector low, vector high) {
  return wasm_i32x4_shuffle(low, high, 1, 2, 3, 4);
}

// Word t needs sigma1 of word t - 2. So the first two lanes must be ready before the last two.
INLINE vector add_sigma1(vector sum, vector newest) {
  vector early = sigma1(newest);
  vector first_two = sum + (vector)wasm_i64x2_shuffle(early, early, 1, 0);
  return sum + (vector)wasm_i64x2_shuffle(early, sigma1(first_two), 1, 2);
}

#include "ahead.h"

void sha256_ahead(uint8_t *digest, const uint8_t *message, size_t length) {
  hash_ahead(digest, message, length);
}
