// Threefish-512 in steps. These are macros so that each serves 64-bit words and vectors of them alike.
#pragma once
#include "finalists.h"
#include "skein512.h"

static const int ROTATIONS[8 * 4] = {THREEFISH_ROTATIONS};
// The words that each round mixes, if they stay where they are.
static const int PAIRS[4][4][2] = {
  {{0, 1}, {2, 3}, {4, 5}, {6, 7}},
  {{2, 1}, {4, 7}, {6, 5}, {0, 3}},
  {{4, 1}, {6, 3}, {0, 5}, {2, 7}},
  {{6, 1}, {0, 7}, {2, 5}, {4, 3}},
};

// A vector's rotation is three instructions. A word's is one, which on x86 overwrites y: unless the addition
// comes first, y needs a copy.
#define MIX(x, y, bits)                         \
  {                                             \
    x += y;                                     \
    if (sizeof(x) == 8) PIN(x);                 \
    y = (y << (bits) | y >> (64 - (bits))) ^ x; \
    if (sizeof(y) == 8) PIN(y);                 \
  }

#define ROUND(v, d) \
  EACH(j, 4) MIX(v[PAIRS[(d) % 4][j][0]], v[PAIRS[(d) % 4][j][1]], ROTATIONS[(d) % 8 * 4 + j])

// The key k has the nine words of the extended key, then the nine sums of a key word and its tweak word.
enum { KEY_WORDS = 18 };

#define EXTEND_KEY(k, t0, t1)                                                        \
  {                                                                                  \
    k[8] = k[0] ^ k[1] ^ k[2] ^ k[3] ^ k[4] ^ k[5] ^ k[6] ^ k[7] ^ THREEFISH_C240;   \
    EACH(i, 9) k[9 + i] = k[i] + (i % 3 == 2 ? t0 : i % 3 == 0 ? t1 : t0 ^ t1);      \
  }

#define ADD_SUBKEY(v, k, s)                                                          \
  {                                                                                  \
    KEEP_IN_MEMORY(k);                                                               \
    EACH(i, 8) v[i] += k[((s) + i) % 9 + (i == 5 || i == 6 ? 9 : 0)];                \
    v[7] += (uint64_t)(s);                                                           \
  }
