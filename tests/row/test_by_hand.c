// Fusion by hand, the reasons that hints give, and the challenges, against a plain search.
#include "base/fault.h"
#include "base/random.h"
#include "check.h"
#include "row/challenge.h"
#include "row/reason.h"

#include "tuppence/row.h"

enum { MOST = 11 };

static int64_t search(const int64_t *coins, int count) {
  if (count == 0) return 0;
  int64_t by_left = coins[0] - search(coins + 1, count - 1);
  int64_t by_right = coins[count - 1] - search(coins, count - 1);
  return by_left > by_right ? by_left : by_right;
}

// The coins are laid out twice, so that what a loop's opening leaves is all in one stretch.
static int64_t margin_after(const int64_t *twice, int count, int index) {
  return twice[index] - search(twice + index + 1, count - 1);
}

static int deal(tp_random *random, int64_t twice[2 * MOST]) {
  int count = 1 + (int)tp_random_below(random, MOST);
  uint64_t range = 2 + tp_random_below(random, 12);
  for (int i = 0; i < count; i++)
    twice[i] = twice[count + i] = (int64_t)tp_random_below(random, range) - 1;
  return count;
}

static bool fuse_any_peak(tp_hand_row *row, tp_random *random) {
  int peaks[MOST], count = 0;
  for (int i = 0; i < row->count; i++)
    if (tp_is_peak(row, i)) peaks[count++] = i;
  if (count > 0) tp_fuse_peak(row, peaks[tp_random_below(random, (uint64_t)count)]);
  return count > 0;
}

TEST(peaks_fused_in_any_order_give_the_margin_and_a_best_move) {
  tp_random random = tp_random_new(3, 0);
  for (int round = 0; round < 30000; round++) {
    int64_t twice[2 * MOST];
    int count = deal(&random, twice);
    tp_hand_row row = tp_hand_row_of(twice, count), leftmost_first = tp_valley_of(row);
    while (fuse_any_peak(&row, &random))
      continue;
    require(row.count == leftmost_first.count);
    assert_memory_equal(row.values, leftmost_first.values, (size_t)row.count * sizeof(int64_t));
    tp_valley_reading reading = tp_read_valley(&row);
    require(reading.margin == search(twice, count));
    require(reading.take == TP_END_RIGHT || margin_after(twice, count, 0) == reading.margin);
    require(reading.take == TP_END_LEFT || margin_after(twice, count, count - 1) == reading.margin);
    // "biggest" is told to players as a rule, so it must hold wherever it applies.
    if (count > 1 && twice[0] >= twice[1] && twice[0] >= twice[count - 1])
      require(margin_after(twice, count, 0) == reading.margin);
  }
}

static void check_claim(const int64_t *twice, int count, const tp_reason *reason) {
  tp_weighed_move best = reason->best, rival = reason->rival;
  tp_valley_reading reading = tp_read_valley(&reason->valley);
  const int64_t *left = twice + rival.index + 1;
  if (reason->kind == TP_REASON_BIGGEST) require(best.coin > rival.coin);
  if (reason->kind == TP_REASON_UNCOVERS) {
    require(reason->uncovered == left[rival.index ? count - 2 : 0]);
    require(reason->uncovered - search(left + !rival.index, count - 2) == rival.rest);
  }
  if (reason->kind == TP_REASON_PARITY)
    require(count % 2 == 0 && reason->sums[0] - reason->sums[1] == best.coin - best.rest);
  if (reason->kind == TP_REASON_FUSION)
    require(reading.take == (best.index ? TP_END_RIGHT : TP_END_LEFT));
  if (reason->kind == TP_REASON_OPENING) require(reading.margin == best.rest);
}

TEST(every_reason_is_true) {
  tp_random random = tp_random_new(4, 0);
  unsigned seen = 0;
  for (int round = 0; round < 10000; round++) {
    int64_t twice[2 * MOST];
    int count = deal(&random, twice);
    bool loop = round % 4 == 0, all_best = true;
    tp_reason reason = tp_row_reason(twice, count, loop);
    int64_t margin = margin_after(twice, count, reason.best.index);
    require(margin == reason.best.coin - reason.best.rest);
    require(margin_after(twice, count, reason.rival.index) ==
            reason.rival.coin - reason.rival.rest);
    for (int i = 0; i < count; i++) {
      if (!loop && i > 0 && i < count - 1) continue;
      require(margin_after(twice, count, i) <= margin);
      all_best &= margin_after(twice, count, i) == margin;
    }
    require(all_best == (reason.kind <= TP_REASON_ANY));
    check_claim(twice, count, &reason);
    seen |= 1U << reason.kind;
  }
  require(seen == (1U << TP_COUNT(tp_reason_names)) - 1);
}

TEST(each_challenge_tells_a_solution_from_a_near_miss) {
  static const struct {
    tp_challenge challenge;
    bool loop;
    const char *coins, *verdict;
  } cases[] = {{TP_CHALLENGE_SECOND_WINS, false, "1 5 1", "solved"},
               {TP_CHALLENGE_SECOND_WINS, false, "1 2 1", "first-does-not-lose"},
               {TP_CHALLENGE_SECOND_WINS, false, "-1", "negative-coin"},
               {TP_CHALLENGE_SECOND_WINS, true, "1 5 1", "needs-row"},
               {TP_CHALLENGE_GREEDY_LOSES, false, "5 10 1 1", "solved"},
               {TP_CHALLENGE_GREEDY_LOSES, false, "3 2 10 4", "solved"},
               {TP_CHALLENGE_GREEDY_LOSES, false, "1 5 1", "first-cannot-win"},
               {TP_CHALLENGE_GREEDY_LOSES, false, "1 2 3 4", "greedy-does-not-lose"},
               {TP_CHALLENGE_GREEDY_LOSES, false, "7", "greedy-does-not-lose"},
               {TP_CHALLENGE_EQUAL_PARITY, false, "1 1 5 1 1 5", "solved"},
               {TP_CHALLENGE_EQUAL_PARITY, false, "5 5", "first-cannot-win"},
               {TP_CHALLENGE_EQUAL_PARITY, false, "5 1", "sums-differ"},
               {TP_CHALLENGE_EQUAL_PARITY, false, "1 2 1", "odd-count"},
               {TP_CHALLENGE_SMALL_OPENING, true, "1 5 1 10 10", "solved"},
               {TP_CHALLENGE_SMALL_OPENING, true, "1 2 3 2", "largest-is-best"},
               {TP_CHALLENGE_SMALL_OPENING, false, "5 10 1 1", "needs-loop"},
               {TP_CHALLENGE_LOST_LOOP, true, "0 0 1 0 1 0 0 1 0 2 0 0 2 0 2", "solved"},
               {TP_CHALLENGE_LOST_LOOP, true, "1 5 1", "first-does-not-lose"}};
  for (size_t i = 0; i < TP_COUNT(cases); i++) {
    tp_coins coins;
    const char *verdict;
    assert_ok(tp_coins_parse(cases[i].coins, strlen(cases[i].coins), NULL, &coins, NULL));
    assert_ok(tp_judge_challenge(cases[i].challenge, coins.values, coins.count, cases[i].loop,
                                 &verdict, NULL));
    assert_string_equal(verdict, cases[i].verdict);
    tp_coins_free(&coins);
  }
}

TEST(the_first_player_gets_four_ninths_of_the_lost_loop) {
  static const int64_t loop[] = {0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2};
  int64_t twice[30], best = INT64_MIN;
  for (int i = 0; i < 30; i++)
    twice[i] = loop[i % 15];
  for (int i = 0; i < 15; i++)
    if (margin_after(twice, 15, i) > best) best = margin_after(twice, 15, i);
  tp_row_solution solution;
  assert_ok(tp_row_solve(loop, 15, TP_ROW_LOOP, NULL, &solution, NULL));
  require(best == -1 && solution.first == 4 && solution.second == 5);
  tp_row_solution_free(&solution);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(peaks_fused_in_any_order_give_the_margin_and_a_best_move),
      cmocka_unit_test(every_reason_is_true),
      cmocka_unit_test(each_challenge_tells_a_solution_from_a_near_miss),
      cmocka_unit_test(the_first_player_gets_four_ninths_of_the_lost_loop)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
