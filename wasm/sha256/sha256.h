// All that sets SHA-256 apart from SHA-512. The rest is in sha2.h.
#include <stdint.h>

#include "sha256-constants.h"

typedef uint32_t scalar;
#define ROUNDS 64
#define IV_WORDS SHA256_IV
#define K_WORDS SHA256_K

// Macros, so that each serves scalars and vectors alike. The compiler turns a scalar
// ROTR into one i32.rotl. Vectors have no such instruction, and pay for all three.
#define ROTR(x, bits) ((x) >> (bits) | (x) << (32 - (bits)))
#define Sigma0(x) three_rotations(x,  2, 13, 22)
#define Sigma1(x) three_rotations(x,  6, 11, 25)
#define sigma0(x) (ROTR(x,  7) ^ ROTR(x, 18) ^ (x) >> 3)
#define sigma1(x) (ROTR(x, 17) ^ ROTR(x, 19) ^ (x) >> 10)

#define BYTE_ORDER_OF_LANES 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12

#include "sha2.h"

// Turns four rows into four columns.
INLINE void transpose(vector v[4]) {
  v128_t low01 = wasm_i32x4_shuffle(v[0], v[1], 0, 4, 1, 5);
  v128_t low23 = wasm_i32x4_shuffle(v[2], v[3], 0, 4, 1, 5);
  v128_t high01 = wasm_i32x4_shuffle(v[0], v[1], 2, 6, 3, 7);
  v128_t high23 = wasm_i32x4_shuffle(v[2], v[3], 2, 6, 3, 7);
  v[0] = wasm_i64x2_shuffle(low01, low23, 0, 2);
  v[1] = wasm_i64x2_shuffle(low01, low23, 1, 3);
  v[2] = wasm_i64x2_shuffle(high01, high23, 0, 2);
  v[3] = wasm_i64x2_shuffle(high01, high23, 1, 3);
}
