// row_coins SHAPE COUNT: prints coins for the benchmarks. Alone, it lists the shapes.
#include "base/amount.h"
#include "base/fault.h"
#include "base/words.h"
#include "row_shapes.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc == 1) {
    for (size_t i = 0; i < TP_COUNT(shape_names); i++)
      puts(shape_names[i]);
    return 0;
  }
  int shape = tp_find_word(argv[1], strlen(argv[1]), shape_names, TP_COUNT(shape_names));
  uint64_t count;
  if (argc != 3 || shape < 0 || !tp_parse_unsigned(argv[2], strlen(argv[2]), &count)) return 2;
  int64_t n = (int64_t)count, tooth = 1;
  while (tooth * tooth < n)
    tooth++;
  tp_random random = tp_random_new(1, 0);
  for (int64_t i = 0; i < n; i++) {
    tp_amount coin = tp_amount_of(shaped_coin((row_shape)shape, i, n, tooth, &random), 0);
    for (const char *digit = coin.text; *digit; digit++)
      putchar_unlocked(*digit);
    putchar_unlocked(i + 1 < n ? ' ' : '\n');
  }
  return fflush(stdout) != 0;
}
