// Poly1305 in four words of 32 bits and a small fifth: 20 multiplications a block, and no chain of carries.
//
// Clamping leaves each word of r below 2^28. So a word of h may grow past 2^33, and a column of products still fits
// in 64 bits. The upper three words of r are also multiples of 4, which lets 2^128 * r[j] come back as 5/4 * r[j].
#pragma once
#include "poly1305.h"

#define UNROLLED _Pragma("clang loop unroll(full)")

static void take_blocks(poly1305_state *state, const uint8_t *message, size_t blocks, uint32_t top_bit) {
  uint64_t h[5], r[4], wrapped[4];
  UNROLLED for (int i = 0; i < 5; i++) h[i] = state->h[i];
  UNROLLED for (int i = 0; i < 4; i++) r[i] = state->r[i], wrapped[i] = r[i] + (r[i] >> 2);

  for (; blocks > 0; blocks--, message += 16) {
    // After this h[0] is below 3.3 * 2^32, and the next three are below 3 * 2^32. No sum reaches 0.91 * 2^64.
    UNROLLED for (int i = 0; i < 4; i++) h[i] += load_le32(message + 4 * i);
    h[4] += top_bit;
    uint64_t sum[4] = {
        h[0] * r[0] + h[1] * wrapped[3] + h[2] * wrapped[2] + h[3] * wrapped[1],
        h[0] * r[1] + h[1] * r[0]       + h[2] * wrapped[3] + h[3] * wrapped[2] + h[4] * wrapped[1],
        h[0] * r[2] + h[1] * r[1]       + h[2] * r[0]       + h[3] * wrapped[3] + h[4] * wrapped[2],
        h[0] * r[3] + h[1] * r[2]       + h[2] * r[1]       + h[3] * r[0]       + h[4] * wrapped[3],
    };
    // Each word takes the upper half of the sum below it, and passes nothing further. So all five work at once.
    uint64_t top = h[4] * r[0] + (sum[3] >> 32);
    h[0] = (uint32_t)sum[0] + 5 * (top >> 2);
    UNROLLED for (int i = 1; i < 4; i++) h[i] = (uint32_t)sum[i] + (sum[i - 1] >> 32);
    h[4] = top & 3;
  }

  UNROLLED for (int i = 0; i < 4; i++) h[i + 1] += h[i] >> 32;
  UNROLLED for (int i = 0; i < 5; i++) state->h[i] = h[i];
}
