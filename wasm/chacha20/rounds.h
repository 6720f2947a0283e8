// ChaCha20's rounds on sixteen words, and on sixteen vectors that hold those words of four blocks.
#include "blocks64.h"
#include "chacha20.h"

// An empty statement that claims to change both words. Then the compiler has no reason to swap them.
#define PIN_BOTH(x, y) __asm__ volatile("" : "+r"(x), "+r"(y))

INLINE void input_block(uint32_t x[16], const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  chacha20_input(x, key, nonce);
  x[12] = counter;
}

// Scalar wasm has a rotate instruction, but no operand is rotated for free.
// A block that runs `alone` has its operands pinned: Firefox is a fifth slower with the order that clang 19 gives them.
INLINE void add_xor_rotate(uint32_t x[16], int alone, int sum, int addend, int target, int bits) {
  if (alone) PIN_BOTH(x[sum], x[addend]);
  x[sum] = x[addend] + x[sum];
  if (alone) PIN_BOTH(x[sum], x[target]);
  x[target] = __builtin_rotateleft32(x[target] ^ x[sum], bits);
}

INLINE void quarterround(uint32_t x[16], int alone, int a, int b, int c, int d) {
  add_xor_rotate(x, alone, a, b, d, 16);
  add_xor_rotate(x, alone, c, d, b, 12);
  add_xor_rotate(x, alone, a, b, d, 8);
  add_xor_rotate(x, alone, c, d, b, 7);
}

// Down the four columns, then down the four diagonals.
#define DOUBLEROUND(quarterround, ...) do {    \
    quarterround(__VA_ARGS__, 0, 4,  8, 12);   \
    quarterround(__VA_ARGS__, 1, 5,  9, 13);   \
    quarterround(__VA_ARGS__, 2, 6, 10, 14);   \
    quarterround(__VA_ARGS__, 3, 7, 11, 15);   \
    quarterround(__VA_ARGS__, 0, 5, 10, 15);   \
    quarterround(__VA_ARGS__, 1, 6, 11, 12);   \
    quarterround(__VA_ARGS__, 2, 7,  8, 13);   \
    quarterround(__VA_ARGS__, 3, 4,  9, 14);   \
  } while (0)

ONCE void scalar_block(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *nonce, uint64_t counter) {
  uint32_t x[16], input[16];
  input_block(x, key, nonce, counter);
  UNROLLED for (int round = 0; round < 20; round += 2) DOUBLEROUND(quarterround, x, 1);
  // Read the key again, and do not keep it alive through the rounds.
  __asm__ volatile("" : : : "memory");
  input_block(input, key, nonce, counter);
  xor_words(out, in, x, input);
}

// Not const, so that the engine loads it once and does not build it again for each use.
__u8x16 by_8 = {3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 14};

// There is no vector rotate. But two of ChaCha's four rotations move whole bytes, and are one shuffle each.
INLINE v128_t rotate_lanes(v128_t x, int bits) {
  if (bits == 16) return wasm_i16x8_shuffle(x, x, 1, 0, 3, 2, 5, 4, 7, 6);
  if (bits == 8) return wasm_i8x16_swizzle(x, (v128_t)by_8);
  return wasm_i32x4_shl(x, bits) | wasm_u32x4_shr(x, 32 - bits);
}

INLINE void quarterround_lanes(v128_t v[16], int a, int b, int c, int d) {
  v[a] = wasm_i32x4_add(v[a], v[b]);  v[d] = rotate_lanes(v[d] ^ v[a], 16);
  v[c] = wasm_i32x4_add(v[c], v[d]);  v[b] = rotate_lanes(v[b] ^ v[c], 12);
  v[a] = wasm_i32x4_add(v[a], v[b]);  v[d] = rotate_lanes(v[d] ^ v[a], 8);
  v[c] = wasm_i32x4_add(v[c], v[d]);  v[b] = rotate_lanes(v[b] ^ v[c], 7);
}

// The four blocks differ only in their counters.
INLINE void input_lanes(v128_t v[16], const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint32_t x[16];
  input_block(x, key, nonce, counter);
  UNROLLED for (int i = 0; i < 16; i++) v[i] = wasm_u32x4_splat(x[i]);
  v[12] = wasm_i32x4_add(v[12], wasm_u32x4_const(0, 1, 2, 3));
}

ONCE void four_blocks(uint8_t *out, const uint8_t *in, const uint8_t *key, const uint8_t *nonce, uint64_t counter) {
  v128_t v[16], input[16];
  input_lanes(v, key, nonce, counter);
  for (int round = 0; round < 20; round += 2) DOUBLEROUND(quarterround_lanes, v);
  input_lanes(input, key, nonce, counter);
  xor_lanes(out, in, v, input);
}

// Each rung supplies this.
static void encrypt(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *key, const uint8_t *nonce, uint32_t counter);

void chacha20_xor(uint8_t *out, const uint8_t *in, size_t length, uint32_t input[16]) {
  encrypt(out, in, length, (uint8_t *)(input + 4), (uint8_t *)(input + 13), input[12]);
  input[12] += (length + 63) / 64;
}

void chacha20(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12]) {
  encrypt(out, in, length, key, nonce, 0);
}
