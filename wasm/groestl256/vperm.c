// Grøstl by vector permutes: a vector is a row of P and Q, and its 16 S-boxes are lookups in registers.
// Even between blocks, the hash stays in rows and in the S-box's own basis.
// vperm-tables.h has the mathematics.
#include "both.h"
#include "vperm.h"

VECTOR_TABLE once_p = {ONCE_P}, once_q = {ONCE_Q}, twice_p = {TWICE_P}, twice_q = {TWICE_Q};

// Worked out on the first call, from the tables above.
static struct {
  bytes four_p, four_q, back_low, back_high, shifts[8], constants[10][8];
  int ready;
} tables;

INLINE bytes doubled(bytes x) { return x + x ^ (bytes)(x > 127) & 0x1b; }

static void make_tables(void) {
  tables.four_p = change_basis(doubled(doubled(out_p)));
  tables.four_q = change_basis(doubled(doubled(out_q)));
  for (int x = 0; x < 256; x++) {
    int y = change_basis(wasm_u8x16_splat(x))[0];
    if (y < 16) tables.back_low[y] = x;
    if (y % 16 == 0) tables.back_high[y / 16] = x;
  }
  for (int i = 0; i < 8; i++) {
    for (int at = 0; at < 16; at++) tables.shifts[i][at] = shifted_from(i, at);
    for (int round = 0; round < 10; round++) {
      bytes constant;
      for (int at = 0; at < 16; at++) constant[at] = round_constant(round, i, at / 2, at % 2);
      tables.constants[round][i] = change_basis(constant);
    }
  }
  tables.ready = 1;
}

// MixBytes takes 2, 2, 3, 4, 5, 3, 5 and 7 times the rows from row i on. Bit by bit, that is once rows 2, 4, 5, 6
// and 7; twice the same pattern, three rows further on; and four times rows 3, 4, 6 and 7. All but row 2 come in
// pairs of neighbours, so we sum the first of each pair, and use that sum for two rows.
INLINE void one_round(bytes x[8], const bytes constants[8]) {
  bytes once[8], twice[8], four[8], sum[8], firsts[8];
  EACH(i, 8) {
    inverted y = invert(look(x[i] ^ constants[i], tables.shifts[i]));
    once[i] = look(once_p, y.p) ^ look(once_q, y.q);
    twice[i] = look(twice_p, y.p) ^ look(twice_q, y.q);
    four[i] = look(tables.four_p, y.p) ^ look(tables.four_q, y.q);
  }
  EACH(i, 8) sum[i] = AT(once, 0) ^ AT(twice, 3);
  EACH(i, 8) firsts[i] = AT(sum, 4) ^ AT(four, 3) ^ (AT(sum, 6) ^ AT(four, 6));
  EACH(i, 8) x[i] = AT(sum, 2) ^ PAIR(firsts, 0);
}

INLINE void permute(bytes x[8]) {
  ROLLED for (int round = 0; round < 10; round++) {
    KEEP_IN_MEMORY(&tables);
    one_round(x, tables.constants[round]);
  }
}

// A block's rows, with each byte twice: for P and for Q.
INLINE void load_rows(v128_t rows[8], const uint8_t block[64]) {
  v128_t v[4];
  EACH(j, 4) v[j] = change_basis(wasm_v128_load(block + 16 * j));
  transpose_bytes(v);
  EACH(j, 4) rows[2 * j] = zip_low(v[j], v[j]), rows[2 * j + 1] = zip_high(v[j], v[j]);
}

// A row of h lies in the high bytes of its lanes, where Q is. The low bytes are ignored.
static void compress(u16x8 h[8], const uint8_t *block, size_t count) {
  for (; count > 0; count--, block += 64) {
    v128_t m[8];
    bytes x[8];
    load_rows(m, block);
    EACH(i, 8) x[i] = (u16x8)m[i] ^ h[i] >> 8;
    permute(x);
    EACH(i, 8) h[i] ^= (u16x8)x[i] << 8 ^ (u16x8)x[i];  // what P and Q left out cancels
  }
}

// The last four columns of h ^ P(h). Q runs too, on zeros, and is ignored.
static void finish(uint8_t digest[32], const u16x8 h[8]) {
  bytes x[8];
  v128_t v[4];
  EACH(i, 8) x[i] = h[i] >> 8;
  permute(x);
  EACH(i, 8) x[i] = (h[i] ^ (u16x8)x[i] << 8) >> 8;
  EACH(j, 4) v[j] = wasm_u8x16_narrow_i16x8(x[2 * j], x[2 * j + 1]);
  transpose_bytes(v);
  EACH(j, 2) {
    bytes y = look(tables.back_low, low_nibbles(v[2 + j])) ^ look(tables.back_high, high_nibbles(v[2 + j]));
    wasm_v128_store(digest + 16 * j, y ^ (uint8_t)LEFT_OUT);
  }
}

void groestl256_vperm(uint8_t digest[32], const uint8_t *message, size_t length) {
  if (!tables.ready) make_tables();
  u16x8 h[8] = {0};
  h[6][7] = basis_low[1] << 8;  // the digest's bits, 256, big-endian
  compress(h, message, length / 64);

  _Alignas(16) uint8_t last[128];
  size_t count = last_block_count(length);
  pad(last, count, message, length, length / 64 + count);
  compress(h, last, count);
  finish(digest, h);
}
