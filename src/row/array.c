#include "row/array.h"

#include "row/solve.h"

#include <stdlib.h>
#include <string.h>

// So that each caller's constants choose the instructions.
#define SPECIALISED static inline __attribute__((always_inline))

tp_status tp_check_array(const tp_row_array *array, tp_fault *fault) {
  size_t width = array->width;
  if (width != 1 && width != 2 && width != 4 && width != 8)
    return TP_REFUSE(fault, FAULT_USAGE, "an integer has 1, 2, 4 or 8 bytes, not %zu", width);
  return array->game_count ? tp_check_coin_count(array->coin_count, fault) : TP_OK;
}

SPECIALISED int64_t read_coin(const char *at, size_t width, bool is_unsigned, bool swapped) {
  union {
    uint8_t one;
    uint16_t two;
    uint32_t four;
    uint64_t eight;
  } raw;
  memcpy(&raw, at, width);
  uint64_t bits = width == 1 ? raw.one : width == 2 ? raw.two : width == 4 ? raw.four : raw.eight;
  size_t spare = 64 - 8 * width;
  bits = swapped ? __builtin_bswap64(bits) : bits << spare;
  if (!is_unsigned) return (int64_t)bits >> spare;
  return bits >> spare > INT64_MAX ? INT64_MAX : (int64_t)(bits >> spare);
}

SPECIALISED void copy(tp_row_array part, size_t width, bool is_unsigned, bool swapped,
                      int64_t *to) {
  for (size_t game = 0; game < part.game_count; game++) {
    const char *first = (const char *)part.coins + (ptrdiff_t)game * part.game_stride;
#pragma GCC unroll 2
    for (size_t i = 0; i < part.coin_count; i++)
      to[i * part.game_count + game] =
          read_coin(first + (ptrdiff_t)i * part.coin_stride, width, is_unsigned, swapped);
  }
}

SPECIALISED void copy_of_width(tp_row_array part, size_t width, int64_t *to) {
  if (part.swapped) copy(part, width, part.is_unsigned, true, to);
  if (!part.swapped && part.is_unsigned) copy(part, width, true, false, to);
  if (!part.swapped && !part.is_unsigned) copy(part, width, false, false, to);
}

void tp_array_copy(const tp_row_array *array, size_t game, size_t games, size_t coin, size_t count,
                   int64_t *to) {
  tp_row_array part = *array;
  part.coins = (const char *)part.coins + (ptrdiff_t)game * part.game_stride +
               (ptrdiff_t)coin * part.coin_stride;
  part.game_count = games;
  part.coin_count = count;
  if (part.width == 1) copy_of_width(part, 1, to);
  if (part.width == 2) copy_of_width(part, 2, to);
  if (part.width == 4) copy_of_width(part, 4, to);
  if (part.width == 8) copy_of_width(part, 8, to);
}

tp_status tp_array_coins(const tp_row_array *array, tp_coins *coins, tp_fault *fault) {
  TP_TRY(tp_check_array(array, fault));
  *coins = (tp_coins){calloc(array->coin_count, sizeof(int64_t)), array->coin_count, 0};
  if (!coins->values) return TP_OUT_OF_MEMORY(fault);
  tp_array_copy(array, 0, 1, 0, coins->count, coins->values);
  size_t fit = tp_weigh_coins(coins->values, coins->count, &(uint64_t){0});
  if (fit == coins->count) return TP_OK;
  tp_coins_free(coins);
  return TP_TOO_LARGE(fault, fit + 1, 1);
}
