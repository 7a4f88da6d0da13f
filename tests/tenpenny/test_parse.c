#include "check.h"

#include "base/fault.h"
#include "tenpenny/read/faces.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"

static void assert_reads(const char *text, size_t length, const char *expected) {
  tp_position position;
  tp_fault fault;
  if (tp_position_read(text, length, &position, NULL, &fault) != TP_OK)
    fail_msg("%s: %s", text, fault.message);
  assert_string_equal(tp_name_position(&position).text, expected);
}

static tp_fault refusal(const char *text) {
  tp_position position;
  tp_fault fault;
  if (tp_position_read(text, strlen(text), &position, NULL, &fault) != TP_BAD_INPUT)
    fail_msg("%s was not refused", text);
  return fault;
}

TEST(every_spelling_gives_the_same_position) {
  static const char *const spellings[] = {
      "R R R G/B G B O O Y",
      "rrrg/bgbooy",
      "RRR G/B G B OO Y\n",
      "r,r,r,g/b,g,b,o,o,y,",
      "R; R; R; G / B; G; B; O; O; Y",
      "Red RED red green/Blue green b orange orange yellow",
      "[\"R\", \"R\", \"R\", \"G/B\", \"G\", \"B\", \"O\", \"O\", \"Y\"]",
      "('R','R','R','G/B','G','B','O','O','Y')",
      "\u201CR R R G/B G B O O Y\u201D",
      "\uFEFFR\u00A0R\u2009R\tG/B\u3000G B O O Y\r\n\r\n",
      "# by the window\nR R R # three\r// the rest\nG/B G B O O Y // done",
      "```text\nR R R G/B G B O O Y\n```\n",
      "```rrrg/bgbooy```",
      "Bob's game, class 4\n\nTops:\nR R R G/B G B O O Y",
      "R R\nR G/B\nG B\nO O\nY",
  };
  for (size_t i = 0; i < TP_COUNT(spellings); i++)
    assert_reads(spellings[i], strlen(spellings[i]), spellings[0]);
  assert_reads("\xFF\xFER\0 \0G\0/\0B\0", 12, "R G/B");
  assert_reads("\xFE\xFF\0R\0 \0G\0/\0B", 12, "R G/B");
}

TEST(refusals_carry_what_is_at_fault) {
  static const struct {
    const char *typed, *text;
    uint32_t coins, colors;
  } cases[] = {
      {"R gren", "gren", 0, 0x2},
      {"RRRGGBOOZ", "Z", 0, 0},
      {"R R G", "3", 0, 0},
      {"R G/Y", "Y", 0x2, 0x10},
      {"R G/G", "", 0x2, 0x2},
      {"R/G R B G/R B", "", 0x9, 0x3},
      {"G R R R R R G B B", "", 0x3E, 0x1},
      {"R R R G/R B/R G O O Y", "", 0x1F, 0x1},
  };
  for (size_t i = 0; i < TP_COUNT(cases); i++) {
    tp_fault fault = refusal(cases[i].typed);
    assert_string_equal(fault.blame.text, cases[i].text);
    assert_int_equal(fault.blame.coins, cases[i].coins);
    assert_int_equal(fault.blame.colors, cases[i].colors);
  }
}

TEST(refusals_name_the_cause_and_the_place) {
  static const struct {
    const char *text, *code;
    uint64_t line, column;
    const char *message;
  } cases[] = {
      {" # nothing", "position-empty", 0, 0, "no coins"},
      {"R R G", "coin-count", 0, 0, "not 3"},
      {"RGBOYPWKRGBOYPWKRGBOYPWKRGBOYPWKRGBOYPWKRGBOYPWKRGBOYPWKR", "coin-count", 1, 57, "than 27"},
      {"R\r\n\u00A0gren", "color-misspelt", 2, 2, "\"gren\" is not a colour; did you mean green?"},
      {"gren\nR\nB", "color-misspelt", 1, 1, "green?"},
      {"x R G\nR B", "color-unknown", 1, 1, "\"x\""},
      {"yel R", "color-misspelt", 1, 1, "yellow?"},
      {"R grey", "color-unknown", 1, 3, "\"grey\" is not a colour"},
      {"R brown", "color-unknown", 1, 3, "\"brown\" is not a colour"},
      {"red red or green", "color-misspelt", 1, 9, "\"or\" is not a colour"},
      {"RRRGGBOOX", "color-unknown", 1, 9, "\"X\" is not a colour"},
      {"3-2-2-1-1", "color-unknown", 1, 1, "list the tops themselves"},
      {"R G-B", "color-unknown", 1, 3, "like G/B"},
      {"R \x1B\xFF", "color-unknown", 1, 3, "\"\\x1B\\xFF\""},
      {"R R G B/Y O", "color-not-in-game", 1, 9, "colours are red, green, blue and orange"},
      {"R G/", "slash-misplaced", 1, 4, "slash"},
      {"/R G", "slash-misplaced", 1, 1, "slash"},
      {"R/,G B", "slash-misplaced", 1, 2, "slash"},
      {"R,/G B", "slash-misplaced", 1, 3, "slash"},
      {"R//G B", "slash-misplaced", 1, 3, "slash"},
      {"R/G/B B", "slash-misplaced", 1, 4, "slash"},
      {"R G(B)", "bracket-misplaced", 1, 4, "whole list"},
      {"R R R GB GR BO OY O YG", "slash-missing", 1, 7, "write G/B"},
      {"R, R, R, G B, G R, B O, O Y, O, Y G", "slash-missing", 1, 10, "write G/B"},
      {"R G/G", "coin-same-faces", 0, 0, "coin 2 is green on both faces"},
      {"G/R R/G", "coin-repeated", 0, 0, "coins 1 and 2 are both R/G"},
      {"RRRRRGGBO", "too-many-tops", 0, 0, "five coins show red, but only four have a red face"},
      {"RRRROOOOY", "too-many-tops", 0, 0,
       "eight coins show red or orange, but only seven have a red or orange face"},
      {"O O O R/O G", "faces-used-up", 0, 0,
       "three unturned coins show orange, but only two unseen coins have an orange face"},
      {"R G/R B/R O/R G", "faces-used-up", 0, 0,
       "one unturned coin shows red, but no unseen coin has a red face"},
  };
  for (size_t i = 0; i < TP_COUNT(cases); i++) {
    tp_fault fault = refusal(cases[i].text);
    assert_contains(fault.message, cases[i].message);
    assert_string_equal(tp_fault_names[fault.code], cases[i].code);
    assert_int_equal(fault.line, cases[i].line);
    assert_int_equal(fault.column, cases[i].column);
  }
}

TEST(overlong_text_is_refused) {
  static const char text[TP_MAX_POSITION_BYTES + 1];
  tp_position position;
  assert_int_equal(tp_position_parse(text, sizeof text, &position, NULL), TP_OVER_LIMIT);
}

TEST(fields_are_checked) {
  static const tp_position wrong[] = {
      {.colors = 2},
      {.colors = 9, .count = 35},
      {.colors = 3, .count = 5},
      {3, 2, {0, -1}, {TP_UNSEEN, TP_UNSEEN}},
      {3, 2, {0, 1}, {TP_UNSEEN, 8}},
      {3, 2, {0, 3}, {TP_UNSEEN, TP_UNSEEN}},
  };
  for (size_t i = 0; i < TP_COUNT(wrong); i++)
    assert_int_equal(tp_position_check(&wrong[i], NULL), TP_BAD_INPUT);
}

TEST(one_color_or_one_coin) {
  int color;
  assert_ok(tp_color_parse(" Blue ", 5, &color, NULL));
  assert_int_equal(color, 2);
  static const char *const not_colors[] = {"", "RG", "purple", "bleu"};
  for (size_t i = 0; i < TP_COUNT(not_colors); i++)
    assert_int_equal(tp_color_parse(not_colors[i], 5, &color, NULL), TP_BAD_INPUT);

  tp_pair coin;
  static const char *const coins[] = {"B/Y", "yb", "blue yellow", "Yellow/b"};
  static const char *const not_coins[] = {"B", "B/B", "B/P", "RGB", "B/"};
  for (size_t i = 0; i < TP_COUNT(coins); i++) {
    assert_ok(tp_pair_parse(coins[i], 5, &coin, NULL));
    assert_string_equal(tp_name_pair(coin).text, "B/Y");
  }
  for (size_t i = 0; i < TP_COUNT(not_coins); i++)
    assert_int_equal(tp_pair_parse(not_coins[i], 5, &coin, NULL), TP_BAD_INPUT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_spelling_gives_the_same_position),
      cmocka_unit_test(refusals_name_the_cause_and_the_place),
      cmocka_unit_test(refusals_carry_what_is_at_fault),
      cmocka_unit_test(overlong_text_is_refused),
      cmocka_unit_test(fields_are_checked),
      cmocka_unit_test(one_color_or_one_coin),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
