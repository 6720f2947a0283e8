// One block at a time, in scalars.
#include "clamped.h"

void poly1305_blocks(poly1305_state *state, const uint8_t *message, size_t blocks, uint32_t top_bit) {
  take_blocks(state, message, blocks, top_bit);
}
