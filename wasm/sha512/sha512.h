// All that sets SHA-512 apart from SHA-256. The rest is in sha2.h.
#include <stdint.h>

#include "sha512-constants.h"

typedef uint64_t scalar;
#define ROUNDS 80
#define IV_WORDS SHA512_IV
#define K_WORDS SHA512_K

// Macros, so that each serves scalars and vectors alike. The compiler turns a scalar
// ROTR into one i64.rotl. Vectors have no such instruction, and pay for all three.
#define ROTR(x, bits) ((x) >> (bits) | (x) << (64 - (bits)))
#define Sigma0(x) three_rotations(x, 28, 34, 39)
#define Sigma1(x) three_rotations(x, 14, 18, 41)
#define sigma0(x) (ROTR(x,  1) ^ ROTR(x,  8) ^ (x) >> 7)
#define sigma1(x) (ROTR(x, 19) ^ ROTR(x, 61) ^ (x) >> 6)

#define BYTE_ORDER_OF_LANES 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8

#include "sha2.h"

// Turns two rows into two columns.
INLINE void transpose(vector v[2]) {
  v128_t low = wasm_i64x2_shuffle(v[0], v[1], 0, 2);
  v[1] = wasm_i64x2_shuffle(v[0], v[1], 1, 3);
  v[0] = low;
}
