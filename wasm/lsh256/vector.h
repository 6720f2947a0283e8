// Vectors of LSH's words, of either size.
#pragma once
#include <wasm_simd128.h>

#include "lsh.h"

typedef word vector __attribute__((vector_size(16)));
typedef uint8_t bytes __attribute__((vector_size(16)));

#define UNROLLED _Pragma("clang loop unroll(full)")

INLINE vector load(const void *from) { return (vector)wasm_v128_load(from); }
INLINE vector rotate(vector x, int bits) { return x << bits | x >> (BITS - bits); }

// Claims to read and change the vectors, which stops the compiler from holding them in locals.
INLINE void keep_in_memory(void *vectors) { __asm__ volatile("" : : "r"(vectors) : "memory"); }

// i8x16.shuffle: any sixteen of the 32 bytes of a and b. The list is part of the instruction.
#define SHUFFLE(a, b, ...) ((vector)__builtin_shufflevector((bytes)(a), (bytes)(b), __VA_ARGS__))

// The same for one vector, with the list in another. Chromium builds a constant list anew at each use, which is slower
// than loading it. A weak or volatile list might have changed, so the compiler has to load it.
INLINE vector swizzle(vector a, bytes list) { return (vector)wasm_i8x16_swizzle((v128_t)a, (v128_t)list); }
#define LOADED __attribute__((weak))
#define SWIZZLE(a, ...) ({ static const volatile bytes list = {__VA_ARGS__}; swizzle(a, list); })

// For such a list: the word in a lane, rotated left by a whole number of bytes.
#define BYTE(lane, bits, n) ((lane) * (BITS / 8) + (((n) - (bits) / 8) & (BITS / 8 - 1)))
#define FOUR(lane, bits, n) BYTE(lane, bits, n), BYTE(lane, bits, n + 1), BYTE(lane, bits, n + 2), BYTE(lane, bits, n + 3)
#if BITS == 32
#define ROTATED(lane, bits) FOUR(lane, bits, 0)
#define LANES(x, i, j, k, l) __builtin_shufflevector(x, x, i, j, k, l)
#else
#define ROTATED(lane, bits) FOUR(lane, bits, 0), FOUR(lane, bits, 4)
#endif

// Two of the four 64-bit places of a and b.
#define PLACES(a, b, i, j) ((vector)wasm_i64x2_shuffle(a, b, i, j))
