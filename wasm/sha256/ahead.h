// The rounds of a block need the block before, but its schedule needs only the message.
// So vectors make the schedule, sixteen rounds ahead of the scalars that run the rounds.
#define OWN_COMPRESS
#include "one-message.h"

// The last sixteen words of the schedule fill this many vectors.
enum { VECTORS = 16 / LANES };

// Where the vectors leave K[t] + W[t] for the rounds. At a fixed address, it needs no register.
static _Alignas(16) scalar K_plus_W[16];

// The words that follow the sixteen in X, of which the oldest are in X[i].
INLINE vector next_words(const vector X[VECTORS], int i) {
  vector older = X[i] + sigma0(one_word_on(X[i], X[(i + 1) % VECTORS]))
               + one_word_on(X[(i + VECTORS / 2) % VECTORS], X[(i + VECTORS / 2 + 1) % VECTORS]);
  PIN(older);
  return add_sigma1(older, X[(i + VECTORS - 1) % VECTORS]);
}

INLINE vector message_words(const uint8_t *block, int i) {
  return swap_bytes(wasm_v128_load(block + 16 * i));
}

// The empty statement makes the rounds load these words, which is cheaper than taking a vector apart.
INLINE void hand_over(int i, vector words, const scalar *k) {
  wasm_v128_store(K_plus_W + i * LANES, words + (vector)wasm_v128_load(k + i * LANES));
  __asm__ volatile("" : : "r"(K_plus_W) : "memory");
}

// Runs the rounds that vector i of K_plus_W is for, and refills it for sixteen rounds later.
INLINE void rounds_and_refill(word v[8], int i, vector words, const scalar *k) {
  UNROLLED for (int t = i * LANES; t < (i + 1) * LANES; t++) one_round(v, t, K_plus_W[t]);
  hand_over(i, words, k);
}

// One or more blocks.
ONCE void compress_blocks(word H[8], const uint8_t *block, size_t count) {
  vector X[VECTORS];
  UNROLLED for (int i = 0; i < VECTORS; i++) hand_over(i, X[i] = message_words(block, i), K);
  while (count-- > 0) {
    word v[8];
    copy_state(v, H);
    ROLLED for (const scalar *k = K + 16; k < K + ROUNDS; k += 16) {
      UNROLLED for (int i = 0; i < VECTORS; i++) rounds_and_refill(v, i, X[i] = next_words(X, i), k);
    }
    // The schedule is complete, so the last sixteen rounds hide the loading of the next block.
    if (count > 0) block += BLOCK_BYTES;
    UNROLLED for (int i = 0; i < VECTORS; i++) rounds_and_refill(v, i, X[i] = message_words(block, i), K);
    add_state(H, v);
  }
}

// The padding comes as words, so turn it back into bytes.
ONCE void compress(word H[8], word W[ROUNDS]) {
  load_words(W, 16, (uint8_t *)W, 0);
  compress_blocks(H, (uint8_t *)W, 1);
}

INLINE void hash_ahead(uint8_t *digest, const uint8_t *message, size_t length) {
  word H[8];
  start(H);
  if (length >= BLOCK_BYTES) compress_blocks(H, message, length / BLOCK_BYTES);
  finish(H, message, length, length - length % BLOCK_BYTES);
  store_digests(digest, H);
}
