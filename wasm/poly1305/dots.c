// Poly1305 as a matrix times a vector, for wasm's one wide multiply-and-add: eight 16-bit products at once.
//
// Sixteen blocks make h = h * r^16 + the sum of block j times r^(16 - j). A block is eight digits of 16 bits, just as
// it lies in memory. So digit i of block j has a fixed weight, r^(16 - j) * 2^(16i) modulo p, which is worked out once
// and cut into twelve pieces of 11 bits. No block is split into limbs, and nothing carries until the sixteen are in.
#include <wasm_simd128.h>

#include "clamped.h"
#include "limbs.h"

// A lane of 32 bits then holds the 2 * GROUP products of a signed digit and a piece.
#define GROUP 16
#define PIECES 12
#define PIECE_BITS 11
// Below this, the weights cost more than they save.
#define FEWEST_BLOCKS 768

typedef struct {
  _Alignas(16) int16_t pieces[GROUP][PIECES][8];
  // In limbs: what every group adds, whatever its blocks. That is their top bits, and 2^15 for each digit.
  uint64_t constant[5];
  uint32_t step[5];
} weights;

// Adds a multiple of piece k's place to the limb in which that place lies.
INLINE void add_piece(uint64_t limb[5], int k, uint64_t value) {
  limb[PIECE_BITS * k / 26] += value << PIECE_BITS * k % 26;
}

static void find_weights(weights *w, const uint32_t r[5], uint32_t top_bit) {
  uint32_t totals[PIECES] = {0};
  for (int i = 0; i < 5; i++) w->constant[i] = 0, w->step[i] = i == 0;
  for (int j = GROUP - 1; j >= 0; j--) {
    uint32_t weight[5], word[5];
    multiply(w->step, r);
    for (int i = 0; i < 5; i++) weight[i] = w->step[i];
    for (int digit = 0; digit < 8; digit++) {
      join(word, weight);
      UNROLLED for (int k = 0; k < PIECES; k++) {
        int at = PIECE_BITS * k / 32;
        uint32_t piece = ((uint64_t)word[at + 1] << 32 | word[at]) >> PIECE_BITS * k % 32 & ((1 << PIECE_BITS) - 1);
        w->pieces[j][k][digit] = piece;
        totals[k] += piece;
      }
      multiply(weight, (uint32_t[5]){1 << 16});
    }
    for (int i = 0; i < 5; i++) w->constant[i] += top_bit * weight[i];
  }
  for (int k = 0; k < PIECES; k++) add_piece(w->constant, k, (uint64_t)totals[k] << 15);
}

INLINE void take_group(uint32_t h[5], const weights *w, const uint8_t *message) {
  v128_t sum[PIECES] = {0};
  _Pragma("clang loop unroll_count(2)") for (int j = 0; j < GROUP; j++) {
    // The multiplier takes signed digits, so each has 2^15 taken off.
    v128_t digits = wasm_v128_load(message + 16 * j) ^ wasm_u16x8_splat(0x8000);
    UNROLLED for (int k = 0; k < PIECES; k++) {
      sum[k] = wasm_i32x4_add(sum[k], wasm_i32x4_dot_i16x8(digits, wasm_v128_load(w->pieces[j][k])));
    }
  }
  uint64_t addend[5];
  UNROLLED for (int i = 0; i < 5; i++) addend[i] = w->constant[i];
  UNROLLED for (int k = 0; k < PIECES; k++) {
    v128_t two = wasm_i64x2_add(wasm_i64x2_extend_low_i32x4(sum[k]), wasm_i64x2_extend_high_i32x4(sum[k]));
    add_piece(addend, k, wasm_i64x2_extract_lane(two, 0) + wasm_i64x2_extract_lane(two, 1));
  }
  multiply_add(h, w->step, addend);
}

// Apart, so that a short message does not pay for this function's stack and registers.
__attribute__((noinline)) static void take_groups(poly1305_state *state, const uint8_t *message, size_t groups, uint32_t top_bit) {
  uint32_t r[5], h[5];
  weights w;
  split(r, state->r, 0);
  split(h, state->h, state->h[4]);
  find_weights(&w, r, top_bit);
  for (; groups > 0; groups--, message += 16 * GROUP) take_group(h, &w, message);
  join(state->h, h);
}

void poly1305_blocks(poly1305_state *state, const uint8_t *message, size_t blocks, uint32_t top_bit) {
  size_t grouped = blocks >= FEWEST_BLOCKS ? blocks - blocks % GROUP : 0;
  if (grouped > 0) take_groups(state, message, grouped / GROUP, top_bit);
  take_blocks(state, message + 16 * grouped, blocks - grouped, top_bit);
}
