// Grøstl bitsliced. P and Q have 128 bytes between them, so eight vectors hold one bit of each, and one pass through
// AES's circuit does a whole round's S-boxes. In a plane, lane i is row i: a byte of P, a byte of Q, a bit a column.
#include "both.h"

typedef u64x2 plane;
#undef INLINE  // planes.h has its own
#include "planes.h"

// Multiplying a byte by 0x0101 << n lays two copies side by side and shifts them: the high byte is then a rotation.
// That is the only way to rotate each lane by a distance of its own.
#define BY(columns) (0x0101 << (8 - columns) % 8)
#define MULTIPLIERS(a, b, c, d, e, f, g, h) {BY(a), BY(b), BY(c), BY(d), BY(e), BY(f), BY(g), BY(h)}
#define EXPANDED(macro, list) macro(list)
LOADED u16x8 shift_p = EXPANDED(MULTIPLIERS, GROESTL_SHIFT_P), shift_q = EXPANDED(MULTIPLIERS, GROESTL_SHIFT_Q);
LOADED u16x8 low_bytes = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff};

INLINE plane shift_bytes(u16x8 x) {
  return (x & low_bytes) * shift_p >> 8 | ((x >> 8) * shift_q & ~low_bytes);
}

// Brings row i + n to row i.
#define UP(x, n) ((plane)wasm_i16x8_shuffle(x, x, n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7))

// With t = a ^ UP(a, 1), x = t ^ UP(t, 3) and y = UP(a, 2) ^ UP(t, 4) ^ UP(t, 6), MixBytes(a) = y ^ 2 UP(y ^ 2x, 3).
INLINE void mix_bytes(plane a[8]) {
  plane x[8], y[8], inner[8];
  EACH(b, 8) {
    plane t = a[b] ^ UP(a[b], 1);
    x[b] = t ^ UP(t, 3);
    y[b] = UP(a[b], 2) ^ UP(t, 4) ^ UP(t, 6);
  }
  EACH(b, 8) {
    plane sum = y[b] ^ doubled(x, b);
    inner[b] = UP(sum, 3);
  }
  EACH(b, 8) a[b] = y[b] ^ doubled(inner, b);
}

// Worked out on the first call.
static plane constants[11][8];

static void make_constants(void) {
  for (int round = 0; round <= 10; round++) {
    uint8_t *bytes = (uint8_t *)constants[round];
    for (int at = 0; at < 128; at++) bytes[at] = round_constant(round, at / 2 % 8, at / 16, at % 2);
    transpose(constants[round]);
  }
}

static void permute(v128_t columns[8]) {
  plane x[8];
  EACH(j, 8) x[j] = columns[j];
  transpose(x);
  ROLLED for (int round = 0; round < 10; round++) {
    add_round_key(x, constants[round]);
    sub_bytes(x, x);
    EACH(b, 8) x[b] = shift_bytes(x[b]);
    mix_bytes(x);
  }
  add_round_key(x, constants[10]);
  transpose(x);
  EACH(j, 8) columns[j] = x[j];
}

static void compress(uint64_t h[8], const uint8_t *block, size_t count) {
  for (; count > 0; count--, block += 64) {
    v128_t v[8];
    begin_block(v, h, block);
    permute(v);
    end_block(h, v);
  }
}

static void finish(uint64_t h[8]) {
  v128_t v[8];
  begin_finish(v, h);
  permute(v);
  add_P(h, v);
}

void groestl256_bitsliced(uint8_t digest[32], const uint8_t *message, size_t length) {
  if (!constants[10][0][0]) make_constants();
  groestl256_hash(digest, message, length, compress, finish);
}
