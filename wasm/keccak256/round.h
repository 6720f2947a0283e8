// Keccak-f[1600] for any type `lane`. The file that includes this defines it, and COMPLEMENTED.
// The state goes from one array to another and back, so that only a row and the five D are ever in registers.
#include "finalists.h"
#include "keccak.h"

static const int RHO[25] = {KECCAK_RHO};
static const uint64_t ROUND_CONSTANTS[24] = {KECCAK_ROUND_CONSTANTS};

// Lane i is stored complemented if bit i of COMPLEMENTED is set. All these masks are worked out by the compiler.
INLINE uint64_t mask(int i) { return -(uint64_t)(COMPLEMENTED >> i & 1); }
INLINE uint64_t column_mask(int x) { return mask(x) ^ mask(x + 5) ^ mask(x + 10) ^ mask(x + 15) ^ mask(x + 20); }

INLINE lane rotl(lane x, int bits) { return bits ? x << bits | x >> (64 - bits) : x; }

INLINE void parities(lane C[5], const lane A[25]) {
  EACH(x, 5) C[x] = A[x] ^ A[x + 5] ^ A[x + 10] ^ A[x + 15] ^ A[x + 20];
  KEEP_IN_MEMORY(A);
}

// Gathering the next round's parities as rows are written saves 25 loads, but takes five registers.
// On x86-64 a browser has those to spare among the vectors only.
#define GATHER_PARITIES (sizeof(lane) == 16)

INLINE void one_round(lane out[25], const lane A[25], lane C[5], uint64_t constant) {
  lane D[5];
  if (!GATHER_PARITIES) parities(C, A);
  EACH(x, 5) D[x] = C[(x + 4) % 5] ^ rotl(C[(x + 1) % 5], 1);
  EACH(y, 5) {
    lane B[5];
    uint64_t flipped[5];
    // theta, rho and pi: row y comes from a diagonal.
    EACH(x, 5) {
      int column = (x + 3 * y) % 5, from = column + 5 * x;
      B[x] = rotl(A[from] ^ D[column], RHO[from]);
      flipped[x] = mask(from) ^ column_mask((column + 4) % 5) ^ column_mask((column + 1) % 5);
    }
    // chi and iota. Where the result has to flip, De Morgan turns the and into an or.
    EACH(x, 5) {
      lane next = B[(x + 1) % 5] ^ flipped[(x + 1) % 5], after = B[(x + 2) % 5] ^ flipped[(x + 2) % 5];
      lane result = B[x] ^ (flipped[x] ^ mask(x + 5 * y) ? next | ~after : ~next & after);
      out[x + 5 * y] = x + y == 0 ? result ^ constant : result;
      C[x] = y ? C[x] ^ out[x + 5 * y] : out[x];
    }
    KEEP_IN_MEMORY(out);
  }
}

// E is room for every other state.
INLINE void keccak_f(lane A[25], lane E[25]) {
  lane C[5];
  if (GATHER_PARITIES) parities(C, A);
  ROLLED for (int round = 0; round < 24; round += 2) {
    one_round(E, A, C, ROUND_CONSTANTS[round]);
    one_round(A, E, C, ROUND_CONSTANTS[round + 1]);
  }
}
