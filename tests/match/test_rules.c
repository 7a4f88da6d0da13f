// Setups, verdicts and deals.
#include "check.h"
#include "games.h"

#include "tenpenny/rules/deal.h"

static tp_error refusal_of(tp_setup setup) {
  tp_match *match;
  tp_error error;
  require(tp_match_new(&setup, &match, &error) != TP_OK && !match);
  return error;
}

TEST(bad_setups_are_refused) {
  assert_contains(refusal_of((tp_setup){.game = (tp_game)2}).message, "Row or Tenpenny");
  assert_contains(refusal_of((tp_setup){.row = {.count = 0}}).message, "1 to 100 coins, not 0");
  assert_int_equal(refusal_of((tp_setup){.row = {.count = 101}}).status, TP_OVER_LIMIT);
  assert_contains(refusal_of((tp_setup){.row = {.count = 1, .opponent = (tp_opponent)9}}).message,
                  "opponent");
  tp_setup own = {.row = {.source = TP_COINS_OWN, .count = 2, .decimals = 7}};
  assert_contains(refusal_of(own).message, "decimal places");
  own.row = (tp_row_setup){TP_COINS_OWN, 2, .coins = {INT64_MIN, INT64_MAX}};
  assert_int_equal(refusal_of(own).status, TP_OVER_LIMIT);

  tp_setup tenpenny = {.game = TP_GAME_TENPENNY, .tenpenny.layout.colors = 8};
  assert_contains(refusal_of(tenpenny).message, "3 to 7 colours, not 8");
  tenpenny.tenpenny = (tp_tenpenny_setup){TP_CONSTRUCTOR_MINIMAX, .layout.colors = 4};
  assert_contains(refusal_of(tenpenny).message, "plays 5 colours");
  tenpenny.tenpenny.constructor = (tp_constructor)(TP_CONSTRUCTOR_EVEN + 1);
  assert_contains(refusal_of(tenpenny).message, "no such constructor");
  tenpenny.tenpenny.constructor = TP_CONSTRUCTOR_HUMAN;
  assert_ok(tp_position_parse("R/G B", 5, &tenpenny.tenpenny.layout, NULL));
  assert_contains(refusal_of(tenpenny).message, "coin 2 has no underside");
}

static tp_result result_after(int turns, const char *guess) {
  static const int example[] = {4, 5, 9, 7, 6};
  tp_match match = layout_match(EXAMPLE_LAYOUT, false);
  for (int i = 0; i < turns; i++)
    play_number(&match, example[i]);
  assert_int_equal(tp_match_play(&match, "guess", NULL), TP_BAD_INPUT);
  assert_int_equal(view_of(&match).tenpenny.result, TP_UNFINISHED);
  assert_ok(tp_match_play(&match, guess, NULL));
  return view_of(&match).tenpenny.result;
}

TEST(only_a_certain_guess_is_proven) {
  assert_int_equal(result_after(5, "Guess yellow blue"), TP_PROVEN);
  assert_int_equal(result_after(4, "guess B/Y"), TP_LUCKY);
  assert_int_equal(result_after(5, "guess G/O"), TP_WRONG);
}

TEST(a_toss_makes_every_layout_and_order_equally_likely) {
  // Three colours have 3 missing coins, 4 ways up and 2 orders.
  enum { KINDS = 24, EACH = 500 };
  int counts[81] = {0}, kinds = 0;
  for (uint64_t seed = 0; seed < KINDS * EACH; seed++) {
    tp_random random = tp_random_new(seed, TP_STREAM_DEAL);
    tp_position layout = tp_layout_toss(3, &random);
    counts[layout.top[0] * 27 + layout.under[0] * 9 + layout.top[1] * 3 + layout.under[1]]++;
  }
  for (int i = 0; i < 81; i++) {
    if (counts[i]) assert_in_range(counts[i], EACH - 100, EACH + 100);
    kinds += counts[i] > 0;
  }
  assert_int_equal(kinds, KINDS);
}

TEST(the_computer_proves_a_persons_layout_whatever_its_seed) {
  for (uint64_t seed = 0; seed < 50; seed++) {
    tp_match match = layout_match(EXAMPLE_LAYOUT, true);
    match.setup.seed = seed;
    assert_true(tp_plays_safe_mixture(&match.setup));
    while (!view_of(&match).over)
      assert_ok(tp_match_play_computer(&match, NULL, NULL));
    assert_int_equal(view_of(&match).tenpenny.result, TP_PROVEN);
  }
}

TEST(tenpenny_without_a_solver_is_refused) {
  static tp_review review;
  tp_match match = layout_match("R/G B/R", true);
  assert_int_equal(tp_match_play_computer(&match, NULL, NULL), TP_BAD_INPUT);
  assert_int_equal(tp_match_review(&match, NULL, TP_MODEL_TOSS, &review, NULL), TP_BAD_INPUT);
}

TEST(help_is_remembered_when_the_same_coins_come_again) {
  tp_match match = row_match("5 1 5 10", false, TP_OPPONENT_HUMAN, false);
  tp_match_again(&match);
  assert_false(view_of(&match).replayed);
  tp_match_note_hint(&match);
  tp_match_again(&match);
  assert_true(view_of(&match).replayed);
  match = tp_match_for_sharing(&match, 0);
  assert_false(view_of(&match).replayed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(bad_setups_are_refused),
      cmocka_unit_test(only_a_certain_guess_is_proven),
      cmocka_unit_test(a_toss_makes_every_layout_and_order_equally_likely),
      cmocka_unit_test(the_computer_proves_a_persons_layout_whatever_its_seed),
      cmocka_unit_test(tenpenny_without_a_solver_is_refused),
      cmocka_unit_test(help_is_remembered_when_the_same_coins_come_again),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
