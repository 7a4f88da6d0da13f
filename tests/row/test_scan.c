// The vector path, the portable path and any number of threads say exactly the same.
#include "base/random.h"
#include "check.h"
#include "row/fusion.h"
#include "row/transcript.h"

#include <inttypes.h>

static const char *const separators[] = {" ", "\n", ",", ", ", ";", "\t", "\r\n", "; "};

// Faults, and things that are right but not plain.
static const char *const oddities[] = {
    "x", "-",  "--",   "0",  " 0",   "  ",    ",",          ",,",
    ";", "\n", "\n\n", "\r", "\r\n", ".",     ".5",         "\t",
    "é", "/",  ":",    " -", "\n,",  "# c\n", "0000000000", "9999999999999999999"};

static tp_text plain_text(tp_random *random, const char *separator, size_t length) {
  static const uint64_t sizes[] = {10, 100, 1000000000, 10000000000000};
  uint64_t size = sizes[tp_random_below(random, length > 10000 ? 3 : 4)];
  bool signs = tp_random_below(random, 2), wraps = tp_random_below(random, 3) == 0;
  tp_text text = {0};
  tp_text_printf(&text, "-7%s7%s7", separator, separator);
  while (text.length < length) {
    uint64_t coin = tp_random_below(
        random, tp_random_below(random, 200) || length > 10000 ? size : 1000 * size);
    tp_text_printf(&text, "%s%s%" PRIu64, wraps && !tp_random_below(random, 9) ? "\n" : separator,
                   signs && tp_random_below(random, 2) ? "-" : "", coin);
  }
  return text;
}

static tp_text with_oddity(const tp_text *plain, size_t at, const char *oddity, const char *last) {
  tp_text text = {0};
  tp_text_add(&text, plain->bytes, at);
  tp_text_printf(&text, "%s%s%s", oddity, plain->bytes + at, last);
  return text;
}

static void compare(const tp_text *text, reading one, reading other) {
  transcript a = transcribe(text->bytes, text->length, one),
             b = transcribe(text->bytes, text->length, other);
  assert_same_transcript(&a, &b, text->bytes);
  free_transcript(&a);
  free_transcript(&b);
}

// Each oddity meets every place in a 64-byte block. A last fault shows the line and column.
TEST(vectors_change_nothing) {
  tp_random random = tp_random_new(4, 0);
  for (size_t round = 0; round < 64 * TP_COUNT(oddities) * 4; round++) {
    tp_text plain =
        plain_text(&random, separators[tp_random_below(&random, TP_COUNT(separators))], 900);
    tp_text text = with_oddity(&plain, 500 + round % 64, oddities[round / 64 % TP_COUNT(oddities)],
                               round % 5 ? "" : " ?");
    compare(&text, (reading){0}, (reading){.scanner = TP_PORTABLE_SCANNER});
    if (round % 8 == 0) compare(&text, (reading){0}, (reading){.scanner = TP_NO_SCANNER});
    tp_text_free(&plain);
    tp_text_free(&text);
  }
}

TEST(scanning_a_table_changes_nothing) {
  static const char *const labels[] = {"a",   "17",       "\"b, c\"",    "Ann Lee", "-4",
                                       "Tom", "Total",    "grand total", "a total", "",
                                       "#x",  "\"a\nb\"", "Zoë",         " sum",    "\"Sum\""};
  tp_random random = tp_random_new(6, 0);
  for (int round = 0; round < 3000; round++) {
    char separator = ",;\t"[round % 3];
    const char *end = round % 4 ? "\n" : "\r\n";
    tp_text plain = {0};
    tp_text_printf(&plain, "id%cvalue%cnote%s", separator, separator, end);
    for (int64_t total = 0, coin; plain.length < 300; total += coin) {
      coin = tp_random_below(&random, 40) ? (int64_t)tp_random_below(&random, 2000) - 500 : total;
      tp_text_printf(
          &plain, "%s%c%" PRId64,
          labels[tp_random_below(&random, tp_random_below(&random, 12) ? 5 : TP_COUNT(labels))],
          separator, coin);
      if (tp_random_below(&random, 60))
        tp_text_printf(&plain, "%c%s", separator, tp_random_below(&random, 30) ? "x" : "5");
      tp_text_printf(&plain, "%s", end);
    }
    const char *oddity = round % 2 ? "" : oddities[tp_random_below(&random, TP_COUNT(oddities))];
    tp_text text = with_oddity(&plain, 60 + tp_random_below(&random, 100), oddity, "");
    tp_text_printf(&text, "%*s", round % 5 * 40, "");
    compare(&text, (reading){.column = "value"},
            (reading){.column = "value", .scanner = TP_NO_SCANNER});
    tp_text_free(&plain);
    tp_text_free(&text);
  }
}

// The reader takes the first two blocks alone. The threads' shares meet half way through the rest.
TEST(threads_change_nothing) {
  enum { BLOCK = 2 << 16, LENGTH = BLOCK + 3 * TP_SMALLEST_SHARE + 2 * TP_UNSHARED_TAIL };
  static const size_t borders[] = {BLOCK - TP_SCAN_MARGIN, BLOCK / 2 * 3 - 2 * TP_SCAN_MARGIN,
                                   (BLOCK - TP_SCAN_MARGIN + LENGTH - TP_UNSHARED_TAIL) / 2,
                                   LENGTH - TP_UNSHARED_TAIL};
  tp_random random = tp_random_new(5, 0);
  for (size_t separator = 0; separator < TP_COUNT(separators); separator++) {
    tp_text plain = plain_text(&random, separators[separator], LENGTH);
    compare(&plain, (reading){.fuses = true, .scanner = TP_PORTABLE_SCANNER},
            (reading){.fuses = true, .threads = 3});
    for (size_t round = 0; round < 40; round++) {
      size_t at = borders[round < 28 ? 2 : round % 4] - 8 +
                  (round < 28 ? round : tp_random_below(&random, 24));
      tp_text text = with_oddity(&plain, at, oddities[tp_random_below(&random, TP_COUNT(oddities))],
                                 round % 2 ? "" : " ?");
      compare(&text, (reading){.fuses = true, .scanner = TP_PORTABLE_SCANNER},
              (reading){.fuses = true,
                        .threads = 2,
                        .scanner = round % 3 ? TP_FASTEST_SCANNER : TP_PORTABLE_SCANNER});
      tp_text_free(&text);
    }
    tp_text_free(&plain);
  }
}

static void check_shared(const char *first, const char *repeated, int times, const char *last,
                         const char *expected) {
  tp_text text = {0};
  tp_text_printf(&text, "%s", first);
  for (int i = 0; i < times; i++)
    tp_text_add(&text, repeated, strlen(repeated));
  tp_text_printf(&text, "%s", last);
  transcript got = transcribe(text.bytes, text.length, (reading){.fuses = true, .threads = 4});
  assert_string_equal(got.games.bytes, expected);
  free_transcript(&got);
  tp_text_free(&text);
}

TEST(threads_keep_to_limits_and_counts) {
  check_shared("", "99999999999999 ", 50000, "", "!coins-too-large 1:691741");
  check_shared("400000\n", "1 ", 400000, "", "400000 200000 0 0 0");
  check_shared("2\n400000\n", "1 ", 400000, "\n2\n5 1", "!judges-counted 1:1");
  check_shared("", "0.5 ", 200000, "", "200000 500000 0 0 0");
}

TEST(vectors_fuse_the_same_peaks) {
  enum { MOST = 70 };
  static const int64_t ranges[] = {2, 4, 1000, TP_MAGNITUDE_LIMIT / MOST};
  tp_random random = tp_random_new(1, 0);
  for (size_t trial = 0; trial < 20000; trial++) {
    int64_t portable[MOST], vector[MOST], range = ranges[tp_random_below(&random, 4)];
    size_t size = 2 + trial % (MOST - 1), left = size;
    for (size_t i = 0; i < size; i++)
      portable[i] = vector[i] = (int64_t)tp_random_below(&random, (uint64_t)range) - range / 3;
    if (!tp_fuse_peaks_by_vectors(vector, &left)) skip();
    assert_int_equal(left, tp_fuse_peaks(portable, size));
    assert_memory_equal(vector, portable, left * sizeof *vector);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(vectors_change_nothing), cmocka_unit_test(vectors_fuse_the_same_peaks),
      cmocka_unit_test(scanning_a_table_changes_nothing), cmocka_unit_test(threads_change_nothing),
      cmocka_unit_test(threads_keep_to_limits_and_counts)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
