#include "../../bench/row_shapes.h"
#include "base/amount.h"
#include "check.h"
#include "row/public_source.h"
#include "row/read/read.h"
#include "row/transcript.h"

#include <inttypes.h>

#define PICK(random, array) ((array)[tp_random_below(random, TP_COUNT(array))])

static const char *const separators[] = {" ",    "\n", ",",    ", ",  ";",    "\t",
                                         "\r\n", "  ", " \n",  ",\n", ";\n",  "; ",
                                         " ,",   ",,", "\n\n", "\n,", "\n  ", "\r"};

// Mostly plain numbers and the text's own separators, with now and then something else.
static tp_text random_list(tp_random *random, size_t longest) {
  static const char *const plain[] = {"5", "1", "10", "0", "-3", "250", "123456789", "4"};
  static const char *const odd[] = {"05",
                                    "000",
                                    "0.5",
                                    "1.125",
                                    "0,5",
                                    "1,500",
                                    "$1",
                                    "5 c",
                                    "x",
                                    "1e3",
                                    "[",
                                    "]",
                                    "\"",
                                    "#",
                                    "-",
                                    "5.",
                                    "2.50",
                                    "999999999999999999",
                                    "4000000000000000000"};
  const char *usual[] = {PICK(random, separators), separators[tp_random_below(random, 7)]};
  if (tp_random_below(random, 2)) usual[0] = usual[1];
  tp_text text = {0};
  while (text.length < longest) {
    const char *word = tp_random_below(random, 10) ? PICK(random, plain) : PICK(random, odd);
    const char *separator =
        tp_random_below(random, 12) ? PICK(random, usual) : PICK(random, separators);
    tp_text_printf(&text, "%s%s", word, separator);
  }
  tp_text_printf(&text, "7\n");
  return text;
}

// The scanner keeps well clear of the end, so a short text meets it only if blanks follow.
TEST(the_scanner_changes_nothing) {
  tp_random random = tp_random_new(1, 0);
  for (int round = 0; round < 12000; round++) {
    tp_text text = random_list(&random, 50);
    reading how = {.batch = round % 4 == 0, .count = round % 8 == 0 ? TP_COUNT_FIRST : 0};
    tp_text_printf(&text, "%100s", "");
    transcript fast = transcribe(text.bytes, text.length, how);
    how.scanner = TP_NO_SCANNER;
    transcript slow = transcribe(text.bytes, text.length, how);
    assert_same_transcript(&slow, &fast, text.bytes);
    free_transcript(&slow);
    free_transcript(&fast);
    tp_text_free(&text);
  }
}

static void check_any_pieces(const tp_text *text, reading how, const char *expected) {
  static const size_t pieces[] = {7, 4099};
  transcript whole = transcribe(text->bytes, text->length, how);
  if (expected) assert_string_equal(whole.games.bytes, expected);
  for (size_t i = 0; i < TP_COUNT(pieces); i++) {
    how.piece = pieces[i];
    transcript cut = transcribe(text->bytes, text->length, how);
    assert_same_transcript(&whole, &cut, text->bytes);
    free_transcript(&cut);
  }
  free_transcript(&whole);
}

TEST(long_batches_do_not_depend_on_the_pieces) {
  tp_random random = tp_random_new(2, 0);
  tp_text text = random_list(&random, 400000);
  for (size_t i = 0; i < text.length; i += 1 + tp_random_below(&random, 100))
    text.bytes[i] = '\n';
  check_any_pieces(&text, (reading){.batch = true}, NULL);
  tp_text_free(&text);
}

static tp_text answers_of(const int64_t *coins, size_t count) {
  tp_row_solution solution;
  assert_ok(tp_row_solve(coins, count, TP_ROW_MOVES, NULL, &solution, NULL));
  tp_text text = {0};
  tp_text_printf(&text, "%zu %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, count, solution.first,
                 solution.parity, solution.moves[0].margin, solution.moves[1].margin);
  tp_row_solution_free(&solution);
  return text;
}

// Decimals first appear two thirds of the way in, long after the early coins were fused.
TEST(long_rows_stream_as_they_parse) {
  enum { COUNT = 40001 };
  static int64_t coins[COUNT];
  tp_random random = tp_random_new(3, 0);
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    size_t count = COUNT - (size_t)shape % 2;
    tp_text text = {0};
    for (size_t i = 0; i < count; i++) {
      coins[i] = 100 * shaped_coin((row_shape)shape, (int64_t)i, COUNT, 200, &random);
      if (i > COUNT / 3 * 2) coins[i] += (int64_t)tp_random_below(&random, 100);
      tp_text_printf(&text, "%s%s", tp_amount_of(coins[i], 2).text, separators[shape]);
    }
    tp_coins parsed;
    assert_ok(tp_coins_parse(text.bytes, text.length, NULL, &parsed, NULL));
    require(parsed.count == count && parsed.decimals == 2);
    require(memcmp(parsed.values, coins, count * sizeof *coins) == 0);
    tp_text answers = answers_of(coins, count);
    check_any_pieces(&text, (reading){.fuses = true}, answers.bytes);
    tp_text_free(&answers);
    tp_coins_free(&parsed);
    tp_text_free(&text);
  }
}

// `first`, `times` copies of `repeated`, and `last`.
static void check_long(const char *first, const char *repeated, int times, const char *last,
                       reading how, const char *expected) {
  tp_text text = {0};
  tp_text_printf(&text, "%s", first);
  for (int i = 0; i < times; i++)
    tp_text_add(&text, repeated, strlen(repeated));
  tp_text_printf(&text, "%s", last);
  how.fuses = true;
  check_any_pieces(&text, how, expected);
  tp_text_free(&text);
}

TEST(long_texts_keep_their_places_and_limits) {
  reading usual = {0};
  check_long("", "12 34\r\n", 60000, "5 6 x", usual, "!coin-unknown 60001:5");
  check_long("", "12,", 150000, ",5", usual, "!empty-field 1:450001");
  check_long("100000\n", "1 ", 100000, "", usual, "100000 50000 0 0 0");
  check_long("", "99999999999999 ", 50000, "", usual, "!coins-too-large 1:691741");
  check_long("", " ", 200000, "5 1", usual, "2 5 4 4 -4");
  check_long("#", "long ", 50000, "\n5 1", usual, "2 5 4 4 -4");
  check_long("5 ", "0", 100, "", usual, "2 5 5 5 -5");
  check_long("5 ", "0", 101, "", usual, "!coin-too-long 1:3");
  check_long("", "title\n", 101, "5", usual, "!coins-none 101:1");
  check_long("a,b\n", "x,1\n", 50000, "", (reading){.column = "b"}, "50000 25000 0 0 0");
  check_long("a,b\n", "x,1\n", 50000, ",50000", (reading){.column = "b"}, "!table-row 50002:1");
  check_long("a,b\nx,3\nx,4\nSum,7\n", "x,1\n", 50000, "", (reading){.column = "b"},
             "!table-row 4:1");
  check_long("a,b\n\"", "x,1\n", 50000, "", (reading){.column = "b"}, "!table-row 2:1");
  check_long("", "column,", 40, "\n1,2", usual, "!table 1:1");
  reading judge = {.batch = true, .count = TP_COUNT_FIRST};
  check_long("2\n5000\n", "1\n", 5002, "", judge, "5000 2500 0 0 0 | 1 1 1 1 1");
}

static tp_status take_nothing(void *context, const tp_row_result *result, tp_error *error) {
  (void)context, (void)result, (void)error;
  fail_msg("a game was delivered");
  return TP_FAILED;
}

static bool stop_after_the_start(void *context, uint64_t done, uint64_t total) {
  (void)context, (void)total;
  return done == 0;
}

TEST(streams_stop_when_told_or_too_large) {
  tp_memory_text text = {"5 1", 3};
  tp_source source = public_source(&text);
  tp_row_receiver receiver = {take_nothing, NULL, true};
  tp_control control = {.progress = stop_after_the_start};
  assert_int_equal(tp_row_solve_stream(&source, NULL, 0, &control, &receiver, NULL), TP_CANCELLED);
  source.size = TP_MAX_TEXT_BYTES + 1;
  assert_int_equal(tp_row_solve_stream(&source, NULL, 0, NULL, &receiver, NULL), TP_OVER_LIMIT);
}

static void check_bytes(const char *bytes, size_t length, reading how, const char *expected) {
  tp_text text = {0};
  tp_text_add(&text, bytes, length);
  check_any_pieces(&text, how, expected);
  tp_text_free(&text);
}

TEST(nul_bytes_are_not_text) {
  check_bytes("5\0 \0", 4, (reading){0}, "!not-text 1:2");
  check_bytes("PK\3\4\0\n5", 7, (reading){0}, "!not-text 1:5");
  check_bytes("5\n\0\n1", 5, (reading){.batch = true}, "5 | !not-text 2:1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_scanner_changes_nothing),
      cmocka_unit_test(long_batches_do_not_depend_on_the_pieces),
      cmocka_unit_test(long_rows_stream_as_they_parse),
      cmocka_unit_test(long_texts_keep_their_places_and_limits),
      cmocka_unit_test(streams_stop_when_told_or_too_large),
      cmocka_unit_test(nul_bytes_are_not_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
