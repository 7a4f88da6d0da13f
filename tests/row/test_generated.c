// Random coins, written in random lists and tables, are read rightly or refused.
#include "base/random.h"
#include "check.h"
#include "row/transcript.h"

#include <stdio.h>

#define PICK(...)                                                                                  \
  ((const char *[]){                                                                               \
      __VA_ARGS__})[tp_random_below(random, TP_COUNT(((const char *[]){__VA_ARGS__})))]

enum { ROUNDS = 6000, MOST_COINS = 12 };

typedef struct {
  int coins[MOST_COINS], count, total;
  tp_text text;
  reading how;
} sample;

static bool one_in(tp_random *random, unsigned times) {
  return tp_random_below(random, times) == 0;
}

static sample new_sample(tp_random *random) {
  static const int sizes[] = {10, 30, 1000, 1000000};
  sample made = {.count = 3 + (int)tp_random_below(random, MOST_COINS - 2)};
  int size = sizes[tp_random_below(random, TP_COUNT(sizes))],
      low = one_in(random, 4) ? -size / 2 : 1;
  for (int i = 0; i < made.count; i++)
    made.total += made.coins[i] = low + (int)tp_random_below(random, (uint64_t)size);
  tp_text_printf(&made.text, "%s",
                 PICK("", "", "", "Friday's game, class 4\n\n", "# saved 25 12\n", "Coins\n=====\n",
                      "Class: 4\nMay 25, 2026\n\n"));
  return made;
}

static void write_list(sample *made, tp_random *random) {
  static const char *const frames[][2] = {
      {"", ""},          {"", "\n"},           {"", "."},        {"[", "]"},
      {"x = {", "};"},   {"np.array([", "])"}, {"Coins: ", ""},  {"Input: a = [", "]\nOutput: 7"},
      {"value\n", "\n"}, {"sorted([", "])"},   {"", "\nTotal 7"}};
  const char *const *frame = frames[tp_random_below(random, TP_COUNT(frames))];
  const char *separator = PICK(" ", ",", ", ", ";", "\t", "\n", ",\n", "\r\n", "  "),
             *quote = PICK("", "", "", "\"");
  // Above a column, "Coins: 2" is rightly taken for a count of two.
  if (made->coins[0] == made->count - 1 && strcmp(frame[0], "Coins: ") == 0) frame = frames[0];
  int wrap = 2 + (int)tp_random_below(random, 20);
  tp_text_printf(&made->text, "%s", frame[0]);
  for (int i = 0; i < made->count; i++)
    tp_text_printf(&made->text, "%s%s%s%d%s", i ? separator : "", i && i % wrap == 0 ? "\n" : "",
                   quote, made->coins[i], quote);
  tp_text_printf(&made->text, "%s", frame[1]);
}

// The coins are the second of two or three columns.
static void write_table(sample *made, tp_random *random) {
  const char *separator = PICK(",", ";", "\t", " | ", "  "), *name = PICK("value", "value", "2023");
  const char *key = PICK("name", "id", ""),
             *extra = one_in(random, 2) ? PICK("x", "17", "\"a, b;\nc\"") : NULL;
  int first = (int)tp_random_below(random, 3), step = one_in(random, 4) ? 7 : 1;
  bool named = *key == 'n';
  made->how.column = PICK(NULL, "2", name);
  if (!made->how.column || *made->how.column != '2' || !one_in(random, 3))
    tp_text_printf(&made->text, "%s%s%s%s%s\n", *key || *separator != ' ' ? key : "    ", separator,
                   name, extra ? separator : "", extra ? "note" : "");
  for (int i = 0; i < made->count; i++) {
    if (named)
      tp_text_printf(&made->text, "%s", PICK("Ann", "\"Lee, Bo\"", "\"Smith; J\"", "Zoë"));
    else
      tp_text_printf(&made->text, "%d", first + i * step);
    tp_text_printf(&made->text, "%s%d%s%s\n", separator, made->coins[i], extra ? separator : "",
                   extra ? extra : "");
  }
  if (one_in(random, 3))
    tp_text_printf(&made->text, "%s%s%d\n",
                   PICK("", "Total", "Summe", "**Total**", "\"Total (3)\""), separator,
                   made->total);
}

// A class's real coins, with merged names, remarks and short rows. None may be refused.
static void write_ordinary_table(sample *made, tp_random *random) {
  static const int coins[] = {1, 5, 10, 25};
  const char *mark = PICK(",", ";", "\t"), *third = PICK("", "note", "year");
  bool ragged = one_in(random, 2);
  made->how.column = PICK("value", "2");
  made->count = 2 + (int)tp_random_below(random, 5);
  tp_text_printf(&made->text, "name%svalue%s%s\n", mark, mark, third);
  for (int i = 0; i < made->count; i++) {
    made->coins[i] = coins[tp_random_below(random, TP_COUNT(coins))];
    const char *name = PICK("Ann", "Soma", "Max", "\"Big\" Al", "\"Lee, Bo\"", "Total Recall");
    const char *last = *third == 'y' ? PICK("", "1999") : PICK("", "average", "2 of them");
    if (!*third) last = "";
    tp_text_printf(&made->text, "%s%s%d%s%s\n", i && one_in(random, 2) ? "" : name, mark,
                   made->coins[i], ragged && !*last ? "" : mark, last);
  }
}

// Real coins, wrapped under a title with numbers. None may be refused.
static void write_ordinary_list(sample *made, tp_random *random) {
  static const int coins[] = {5, 10, 25, 1};
  const char *mark = PICK(" ", ", ", "\t");
  int wrap = 3 + (int)tp_random_below(random, 3);
  tp_text_printf(&made->text, "%s\n",
                 PICK("Class,4,,", "Game\t1", "US coins (1, 5, 10, 25)", "#####"));
  for (int i = 0; i < made->count; i++) {
    made->coins[i] = coins[tp_random_below(random, TP_COUNT(coins))];
    tp_text_printf(&made->text, "%s%d", i == 0 ? "" : i % wrap ? mark : "\n", made->coins[i]);
  }
}

static void check_samples(void (*write)(sample *, tp_random *), int fewest_read) {
  tp_random random = tp_random_new(13, 0);
  int read = 0, wrong = 0;
  for (int round = 0; round < ROUNDS; round++) {
    sample made = new_sample(&random);
    write(&made, &random);
    tp_text right = {0};
    for (int i = 0; i < made.count; i++)
      tp_text_printf(&right, "%s%d", i ? " " : "", made.coins[i]);
    transcript got = transcribe(made.text.bytes, made.text.length, made.how);
    const char *games = tp_text_string(&got.games);
    read += strcmp(games, tp_text_string(&right)) == 0;
    if ((*games != '!' || fewest_read == ROUNDS) && strcmp(games, tp_text_string(&right)) != 0 &&
        ++wrong < 20)
      print_error("<%s> with column %s gave <%s>\n", made.text.bytes,
                  made.how.column ? made.how.column : "none", games);
    free_transcript(&got);
    tp_text_free(&right);
    tp_text_free(&made.text);
  }
  assert_int_equal(wrong, 0);
  assert_in_range(read, fewest_read, ROUNDS); // refusing everything would not do
}

TEST(lists) {
  check_samples(write_list, ROUNDS * 7 / 10);
}

TEST(tables) {
  check_samples(write_table, ROUNDS * 3 / 10);
}

TEST(ordinary_texts_are_all_read) {
  check_samples(write_ordinary_table, ROUNDS);
  check_samples(write_ordinary_list, ROUNDS);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(lists), cmocka_unit_test(tables),
                                     cmocka_unit_test(ordinary_texts_are_all_read)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
