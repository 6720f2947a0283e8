// The hash, on a `word` that is a scalar or a vector: one-message.h and lanes.h choose.

// A scalar as a word: itself, or a copy in every lane.
#define SPREAD(x) ((word){0} + (scalar)(x))

#define Ch(e, f, g) (((f ^ g) & e) ^ g)
// This round's a ^ b is the next one's b ^ c, so it is computed once.
#define Maj(a, b, c) (((a ^ b) & (b ^ c)) ^ b)

// Nothing moves: in round t, a is v[-t mod 8].
INLINE void one_round(word v[8], int t, word K_plus_W) {
  word a = v[0 - t & 7], b = v[1 - t & 7];
  word c = v[2 - t & 7], d = v[3 - t & 7];
  word e = v[4 - t & 7], f = v[5 - t & 7];
  word g = v[6 - t & 7], h = v[7 - t & 7];
  h += K_plus_W;      PIN(h);
  h += Ch(e, f, g);   PIN(h);
  h += Sigma1(e);     PIN(h);
  d += h;             PIN(d);
  h += Maj(a, b, c);  PIN(h);
  h += Sigma0(a);     PIN(h);
  v[3 - t & 7] = d;
  v[7 - t & 7] = h;
}

INLINE void start(word H[8]) {
  UNROLLED for (int i = 0; i < 8; i++) H[i] = SPREAD(IV[i]);
}

INLINE void copy_state(word to[8], const word from[8]) {
  UNROLLED for (int i = 0; i < 8; i++) to[i] = from[i];
}

INLINE void add_state(word H[8], const word v[8]) {
  UNROLLED for (int i = 0; i < 8; i++) H[i] += v[i];
}

// The block is in the first sixteen words of W.
ONCE void compress(word H[8], word W[ROUNDS]);

#ifndef OWN_COMPRESS
ONCE void compress(word H[8], word W[ROUNDS]) {
  word v[8];
  copy_state(v, H);
  UNROLLED for (int t = 0; t < 16; t++) one_round(v, t, K[t] + W[t]);
  ROLLED for (const scalar *k = K + 16; k < K + ROUNDS; k += 16, W += 16) {
    UNROLLED for (int t = 0; t < 16; t++) {
      W[t + 16] = NEXT_WORD(W + t);
      one_round(v, t, k[t] + W[t + 16]);
    }
  }
  add_state(H, v);
}
#endif

// A block that is all padding: the rounds alone.
ONCE void compress_padding(word H[8], size_t length) {
  const scalar *K_plus_W = padding_schedule(length);
  word v[8];
  copy_state(v, H);
  ROLLED for (int done = 0; done < ROUNDS; done += 16, K_plus_W += 16) {
    UNROLLED for (int t = 0; t < 16; t++) one_round(v, t, SPREAD(K_plus_W[t]));
  }
  add_state(H, v);
}

// Hashes messages of `length` bytes from byte `at` on, and then their padding.
INLINE void finish(word H[8], const uint8_t *messages, size_t length, size_t at) {
  word W[ROUNDS];
  for (; length - at >= BLOCK_BYTES; at += BLOCK_BYTES) {
    load_words(W, 16, messages + at, length);
    compress(H, W);
  }
  size_t left = length - at;
  if (left == 0) return compress_padding(H, length);

  uint8_t last[MESSAGES * BLOCK_BYTES];
  for (int i = 0; i < MESSAGES; i++) {
    pad(last + i * BLOCK_BYTES, messages + i * length + at, left);
  }
  load_words(W, 16, last, BLOCK_BYTES);
  if (left >= 14 * sizeof(scalar)) {
    // No room for the length, which gets a block to itself.
    compress(H, W);
    UNROLLED for (int t = 0; t < 14; t++) W[t] = SPREAD(0);
  }
  uint64_t bits = (uint64_t)length * 8;
  W[14] = SPREAD(HIGH_WORD(bits));
  W[15] = SPREAD(bits);
  compress(H, W);
}

INLINE void hash(uint8_t *digests, const uint8_t *messages, size_t length) {
  word H[8];
  start(H);
  finish(H, messages, length, 0);
  store_digests(digests, H);
}
