// Many blocks in vectors and a few in words, so that every unit has independent work.
#include "rounds.h"

// The state stays in memory, as in Salsa20's widest rung: the engine would choose badly what to spill.
INLINE void quarterround_all(v128_t v[][16], uint32_t x[][16], int fours, int singles, int a, int b, int c, int d) {
  UNROLLED for (int i = 0; i < fours; i++) quarterround_lanes(v[i], a, b, c, d);
  UNROLLED for (int i = 0; i < singles; i++) quarterround(x[i], 0, a, b, c, d);
  __asm__ volatile("" : : "r"(v), "r"(x) : "memory");
}

// Encrypts up to five states of four blocks each, and then up to three single blocks.
INLINE void group(int fours, int singles,
                  uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  v128_t v[5][16], input_v[16];
  uint32_t x[3][16], input_x[16];
  UNROLLED for (int i = 0; i < fours; i++) input_lanes(v[i], key, nonce, counter + 4 * i);
  UNROLLED for (int i = 0; i < singles; i++) input_block(x[i], key, nonce, counter + 4 * fours + i);
  for (int round = 0; round < 20; round += 2) DOUBLEROUND(quarterround_all, v, x, fours, singles);
  UNROLLED for (int i = 0; i < fours; i++, out += 4 * 64, in += 4 * 64, counter += 4) {
    input_lanes(input_v, key, nonce, counter);
    xor_lanes(out, in, v[i], input_v);
  }
  UNROLLED for (int i = 0; i < singles; i++, out += 64, in += 64, counter++) {
    input_block(input_x, key, nonce, counter);
    xor_words(out, in, x[i], input_x);
  }
}

ONCE void blocks_23(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  group(5, 3, out, in, key, nonce, counter);
}

ONCE void blocks_9(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  group(2, 1, out, in, key, nonce, counter);
}

ONCE void many_blocks(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  size_t at = 0;
  for (; length - at >= 23 * 64; at += 23 * 64) blocks_23(out + at, in + at, key, nonce, counter + at / 64);
  for (; length - at >= 9 * 64; at += 9 * 64) blocks_9(out + at, in + at, key, nonce, counter + at / 64);
  finish(four_blocks, scalar_block, out + at, in + at, length - at, key, nonce, counter + at / 64);
}

// A short message skips the loops above, which makes it about 3% faster in Firefox.
INLINE void encrypt(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t counter) {
  if (length <= 128) encrypt_all(scalar_block, 1, out, in, length, key, nonce, counter);
  else many_blocks(out, in, length, key, nonce, counter);
}
