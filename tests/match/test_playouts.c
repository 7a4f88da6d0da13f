// One harness plays random games of both kinds, and checks undo, records and totals at each move.
#include "check.h"
#include "games.h"

#include "base/fraction.h"
#include "base/random.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

enum { GAMES = 400 };

static int below(tp_random *random, int bound) {
  return (int)tp_random_below(random, (uint64_t)bound);
}

static tp_setup random_setup(tp_game game, tp_random *random) {
  tp_setup setup = {.game = game, .seed = tp_random_next(random)};
  tp_row_setup *row = &setup.row;
  row->source = (tp_coin_source)below(random, 3);
  row->count = 1 + below(random, below(random, 20) ? 12 : TP_MATCH_MAX_COINS);
  row->decimals = below(random, TP_MAX_DECIMALS + 1);
  row->loop = below(random, 2);
  row->opponent = (tp_opponent)below(random, 5);
  row->computer_starts = below(random, 2);
  for (int i = 0; i < row->count; i++)
    row->coins[i] = (below(random, 41) - 20) * (INT64_C(1) << below(random, 2) * 50);
  tp_tenpenny_setup *tenpenny = &setup.tenpenny;
  tenpenny->layout.colors = 3 + below(random, 3);
  tenpenny->constructor = (tp_constructor)(tenpenny->layout.colors == 5 && below(random, 2));
  if (below(random, 4) == 0) tenpenny->constructor = TP_CONSTRUCTOR_EVEN;
  tenpenny->computer_guesses = below(random, 4) == 0;
  return setup;
}

// Everything that a player can see, as text that can be compared.
typedef struct {
  char text[1024];
} picture;

static picture picture_of(const tp_match *match) {
  tp_view view = view_of(match);
  picture seen;
  int used = snprintf(seen.text, sizeof seen.text, "%d %d %d %lld %lld %d %d %d %s", view.over,
                      view.move_count, view.computer_to_move, (long long)view.row.totals[0],
                      (long long)view.row.totals[1], view.row.left, view.row.right,
                      view.tenpenny.result, tp_name_position(&view.tenpenny.position).text);
  for (int i = 0; i < view.move_count; i++)
    used += snprintf(seen.text + used, sizeof seen.text - (size_t)used, " %d", view.row.taken[i]);
  return seen;
}

static void check_record(const tp_match *match) {
  char record[TP_RECORD_SIZE], again[TP_RECORD_SIZE];
  tp_match_record(match, record);
  assert_int_equal(strspn(record, "abcdefghijklmnopqrstuvwxyz0123456789-"), strlen(record));
  tp_match *opened;
  assert_ok(tp_match_open(record, strlen(record), &opened, NULL));
  tp_match_record(opened, again);
  assert_string_equal(record, again);
  assert_string_equal(picture_of(match).text, picture_of(opened).text);
  tp_view ours = view_of(match), theirs = view_of(opened);
  assert_memory_equal(ours.setup.row.coins, theirs.setup.row.coins, sizeof ours.setup.row.coins);
  assert_true(ours.can_redo == theirs.can_redo && ours.used_undo == theirs.used_undo);
  tp_match_free(opened);
}

static void check_totals(const tp_view *view) {
  int64_t totals[2] = {0, 0};
  int turned = 0;
  for (int i = 0; view->setup.game == TP_GAME_ROW && i < view->move_count; i++)
    totals[i % 2] += view->setup.row.coins[view->row.taken[i] - 1];
  assert_memory_equal(totals, view->row.totals, sizeof totals);
  for (int i = 0; i < view->tenpenny.position.count; i++) {
    turned += view->tenpenny.position.under[i] != TP_UNSEEN;
    assert_true(view->over == (view->setup.tenpenny.layout.under[i] != TP_UNSEEN));
  }
  if (view->setup.game == TP_GAME_TENPENNY) assert_int_equal(turned, view->move_count);
}

// Tries moves at random, legal or not, until one is accepted.
static void play_person(tp_match *match, tp_random *random) {
  for (picture before = picture_of(match);;) {
    char move[16];
    int kind = below(random, 12);
    if (kind == 0)
      snprintf(move, sizeof move, "guess %c/%c", "RGBOY"[below(random, 5)],
               "RGBOY"[below(random, 5)]);
    else if (kind < 3)
      snprintf(move, sizeof move, " %c ", "?lR"[kind]);
    else
      snprintf(move, sizeof move, "%d", below(random, 14));
    tp_error error;
    if (tp_match_play(match, move, &error) == TP_OK) return;
    assert_int_equal(error.status, TP_BAD_INPUT);
    assert_string_equal(before.text, picture_of(match).text);
  }
}

static void play_computer(tp_match *match, tp_solver *solver) {
  while (view_of(match).computer_to_move) {
    assert_int_equal(tp_match_play(match, "1", NULL), TP_BAD_INPUT);
    assert_ok(tp_match_play_computer(match, solver, NULL));
  }
  assert_int_equal(tp_match_play_computer(match, solver, NULL), TP_BAD_INPUT);
}

// The losses account exactly for the gap between par and what happened.
static void check_review(const tp_match *match, tp_solver *solver) {
  tp_view view = view_of(match);
  static tp_review review;
  assert_ok(tp_match_review(match, solver, view.tenpenny.model, &review, NULL));
  assert_int_equal(review.count, view.move_count);
  bool row = view.setup.game == TP_GAME_ROW;
  tp_fraction outlook = review.par;
  for (int i = 0; i < review.count; i++) {
    const tp_priced_move *move = &review.moves[i];
    assert_string_equal(move->before.text, outlook.text);
    assert_true(move->loss.text[0] != '-');
    assert_true(tp_fraction_is_zero(&move->loss) == (!move->better && !move->needless));
    bool perfect = row ? view.setup.row.opponent == TP_OPPONENT_PERFECT &&
                             (i % 2 == 0) == view.setup.row.computer_starts
                       : view.setup.tenpenny.computer_guesses;
    if (perfect) assert_string_equal(move->loss.text, "0");
    outlook = !row ? move->after
                   : (i % 2 ? tp_fraction_add : tp_fraction_subtract)(&outlook, &move->loss);
  }
  if (row)
    assert_string_equal(
        tp_amount_of(tp_fraction_units(&outlook, view.setup.row.decimals), view.setup.row.decimals)
            .text,
        tp_amount_of(view.row.totals[0] - view.row.totals[1], view.setup.row.decimals).text);
  if (view.tenpenny.result == TP_PROVEN)
    assert_string_equal(outlook.text, tp_fraction_of(view.move_count, 1).text);
  if (view.setup.tenpenny.computer_guesses) assert_int_equal(view.tenpenny.result, TP_PROVEN);
}

static void play_out(tp_game game) {
  tp_random random = tp_random_new(2, game);
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  for (int round = 0; round < GAMES; round++) {
    tp_setup setup = random_setup(game, &random);
    tp_match match = match_of(&setup);
    static picture history[TP_MATCH_MAX_COINS + 1];
    int steps = 0;
    for (;; play_person(&match, &random), steps++) {
      play_computer(&match, solver);
      history[steps] = picture_of(&match);
      tp_view view = view_of(&match);
      check_totals(&view);
      check_record(&match);
      if (view.over) break;
    }
    assert_false(view_of(&match).used_undo);
    check_review(&match, solver);
    for (int step = steps - 1; step >= 0; step--) {
      assert_true(tp_match_undo(&match));
      assert_string_equal(history[step].text, picture_of(&match).text);
    }
    assert_false(tp_match_undo(&match));
    check_record(&match);
    for (int step = 1; step <= steps; step++) {
      assert_true(tp_match_redo(&match));
      assert_string_equal(history[step].text, picture_of(&match).text);
    }
    assert_false(tp_match_redo(&match));
    assert_true(view_of(&match).used_undo == (steps > 0));
    tp_match_again(&match);
    play_computer(&match, solver);
    assert_string_equal(history[0].text, picture_of(&match).text);
  }
  tp_solver_free(solver);
}

TEST(random_rows_and_loops) {
  play_out(TP_GAME_ROW);
}

TEST(random_tenpenny_games) {
  play_out(TP_GAME_TENPENNY);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(random_rows_and_loops),
                                     cmocka_unit_test(random_tenpenny_games)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
