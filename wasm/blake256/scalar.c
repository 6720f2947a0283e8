// G stays scalar, where a rotation is one instruction. Vectors do only what scalar wasm cannot: reverse bytes.
#include "vectors.h"

// 14 rounds of two steps, columns and then diagonals. A step is four Gs, and a G has two halves.
#define HALVES (14 * 2 * 2)

// At a fixed address, the block needs no register.
static _Alignas(16) uint32_t m[16];

// Adds what word a gets from the message in half number n.
INLINE void add_input(uint32_t v[16], int a, int n) {
  const uint8_t *sigma = SIGMA + 8 * (n / 2 % 20) + 2 * a;
  KEEP_IN_MEMORY(m);
  v[a] += m[sigma[n % 2]] ^ C[sigma[1 - n % 2]];
  PIN(v[a]);
}

// Half of two Gs, side by side: those of row 1's words `first` and `first + 1`. Four Gs would need too many registers.
// Each a takes its next input as soon as it is free. That leaves a chain of six operations, from b to b.
INLINE void two_halves(uint32_t v[16], int first, int n) {
  int slope = n / 2 % 2, a[2], b[2], c[2], d[2];
  EACH(i, 2) {
    a[i] = (first + i + 3 * slope) % 4;
    b[i] = 4 + first + i, c[i] = 8 + (a[i] + 2 * slope) % 4, d[i] = 12 + (a[i] + 3 * slope) % 4;
  }
  EACH(i, 2) {
    v[a[i]] += v[b[i]];                                    PIN(v[a[i]]);
    v[d[i]] = rotr32(v[d[i]] ^ v[a[i]], n % 2 ? 8 : 16);   PIN(v[d[i]]);
    if (n + 1 < HALVES) add_input(v, a[i], n + 1);
  }
  EACH(i, 2) {
    v[c[i]] += v[d[i]];                                    PIN(v[c[i]]);
    v[b[i]] = rotr32(v[b[i]] ^ v[c[i]], n % 2 ? 7 : 12);   PIN(v[b[i]]);
  }
}

static void compress(uint32_t h[8], const uint8_t *block, size_t count, uint64_t counter) {
  for (; count > 0; count--, block += 64, counter += 512) {
    uint32_t v[16];
    EACH(i, 4) wasm_v128_store(m + 4 * i, load_words(block + 16 * i));
    EACH(i, 8) v[i] = h[i], v[8 + i] = C[i];
    EACH(i, 4) v[12 + i] ^= counter >> 32 * (i / 2);
    EACH(a, 4) add_input(v, a, 0);
    EACH(step, HALVES / 2) {
      two_halves(v, 0, 2 * step), two_halves(v, 0, 2 * step + 1);
      two_halves(v, 2, 2 * step), two_halves(v, 2, 2 * step + 1);
    }
    EACH(i, 8) h[i] ^= v[i] ^ v[i + 8];
  }
}

void blake256_scalar(uint8_t digest[32], const uint8_t *message, size_t length) {
  blake256_hash(digest, message, length, compress);
}
