// The textbook's table with AVX2, a game in each lane. No entry exceeds the sum of the coins'
// magnitudes, so small coins take lanes of 16 or 32 bits, which do more games at once.
#include "row/margins.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))
// So that each caller's `bits` choose the instructions.
#define SPECIALISED AVX2 static inline __attribute__((always_inline))

enum { MOST_COINS = 128 }; // which takes 48 KB of the stack

// One number for each game of a block. With narrow lanes, only the first vectors are used.
typedef __m256i lanes[TP_BLOCK_GAMES / 4];

#define EACH_VECTOR_V(bits) _Pragma("GCC unroll 4") for (int v = 0; v < (bits) / 16; v++)

SPECIALISED __m256i less(int bits, __m256i a, __m256i b) {
  if (bits == 64) return _mm256_sub_epi64(a, b);
  return bits == 16 ? _mm256_sub_epi16(a, b) : _mm256_sub_epi32(a, b);
}

// With 64 bits, the difference's sign chooses. It is the bits that count: no double is worked out.
SPECIALISED __m256i larger(int bits, __m256i a, __m256i b) {
  if (bits == 64) return (__m256i)_mm256_blendv_pd((__m256d)a, (__m256d)b, (__m256d)(a - b));
  return bits == 16 ? _mm256_max_epi16(a, b) : _mm256_max_epi32(a, b);
}

// The low halves of both vectors' lanes, turn about.
SPECIALISED __m256i interleave(int half, __m256i a, __m256i b) {
  return half == 32 ? _mm256_blend_epi32(a, _mm256_slli_epi64(b, 32), 0xAA)
                    : _mm256_blend_epi16(a, _mm256_slli_epi32(b, 16), 0xAA);
}

// Game 4q + k ends up in the kth 64 bits of a vector, above game 4(q - 1) + k if that shares them.
SPECIALISED void narrow(int bits, lanes coin) {
  if (bits == 16) {
    coin[0] = interleave(16, interleave(32, coin[0], coin[2]), interleave(32, coin[1], coin[3]));
  } else if (bits == 32) {
    coin[0] = interleave(32, coin[0], coin[1]);
    coin[1] = interleave(32, coin[2], coin[3]);
  }
}

SPECIALISED void widen(int bits, const lanes found, int64_t *margins) {
#pragma GCC unroll 16
  for (int game = 0; game < TP_BLOCK_GAMES; game++) {
    int offset = game / 4 * bits;
    uint64_t word = (uint64_t)found[offset / 64][game % 4];
    margins[game] = (int64_t)(word << (64 - bits - offset % 64)) >> (64 - bits);
  }
}

// table[i] is the margin of the coins from i to i + gap, which in a loop may go round the end.
SPECIALISED void solve_block(int bits, lanes *coins, size_t count, bool loop, int64_t *margins) {
  lanes table[MOST_COINS + 1], *shorter = coins;
  for (size_t i = 0; i < count; i++)
    narrow(bits, coins[i]);
  if (loop) memcpy(coins + count, coins, count * sizeof(lanes));
  for (size_t gap = 1; gap < count; gap++, shorter = table) {
    for (size_t i = 0; i < (loop ? count : count - gap); i++)
      EACH_VECTOR_V(bits) {
        table[i][v] = larger(bits, less(bits, coins[i][v], shorter[i + 1][v]),
                             less(bits, coins[i + gap][v], shorter[i][v]));
      }
    if (loop) memcpy(table[count], table[0], sizeof(lanes));
  }
  for (size_t i = 1; loop && i < count; i++)
    EACH_VECTOR_V(bits) shorter[0][v] = larger(bits, shorter[0][v], shorter[i][v]);
  widen(bits, shorter[0], margins);
}

AVX2 static bool solve(const tp_row_array *games, size_t game, bool loop, int64_t *margins) {
  // The longest rows for which the table beats fusion, by measurement.
  enum { MOST_16_BIT_COINS = 96, MOST_32_BIT_COINS = 64, MOST_64_BIT_COINS = 40 };
  size_t count = games->coin_count;
  lanes coins[2 * MOST_COINS];
  tp_array_copy(games, game, TP_BLOCK_GAMES, 0, count, (int64_t *)coins);
  __m256i used = {0}; // the bits of any coin, but for its sign
  for (size_t i = 0; i < count; i++)
    EACH_VECTOR_V(64) used |= coins[i][v] ^ (coins[i][v] < 0);
  uint64_t largest = (uint64_t)(used[0] | used[1] | used[2] | used[3]) + 1, weight;
  if (__builtin_mul_overflow(largest, count, &weight)) return false;
  if (weight <= INT16_MAX && (loop || count <= MOST_16_BIT_COINS))
    solve_block(16, coins, count, loop, margins);
  else if (weight <= INT32_MAX && (loop || count <= MOST_32_BIT_COINS))
    solve_block(32, coins, count, loop, margins);
  else if (weight < TP_MAGNITUDE_LIMIT && (loop || count <= MOST_64_BIT_COINS))
    solve_block(64, coins, count, loop, margins);
  else
    return false;
  return true;
}

bool tp_margins_by_vectors(const tp_row_array *games, size_t game, bool loop, int64_t *margins) {
  return games->coin_count <= MOST_COINS && __builtin_cpu_supports("avx2") &&
         solve(games, game, loop, margins);
}

#else

bool tp_margins_by_vectors(const tp_row_array *games, size_t game, bool loop, int64_t *margins) {
  (void)games, (void)game, (void)loop, (void)margins;
  return false;
}

#endif
