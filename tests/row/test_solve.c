#include "../../bench/row_shapes.h"
#include "base/fault.h"
#include "check.h"
#include "row/textbook.h"

TEST(random_games_match_the_table) {
  tp_random random = tp_random_new(1, 0);
  int64_t coins[150];
  for (int game = 0; game < 10000; game++) {
    size_t count = 1 + tp_random_below(&random, game % 10 < 2 ? TP_COUNT(coins) : 30);
    uint64_t range = 2 + tp_random_below(&random, game % 3 ? 6 : 1000);
    for (size_t i = 0; i < count; i++)
      coins[i] = (int64_t)tp_random_below(&random, range) - 2;
    check_against_textbook(coins, count, game % 2);
  }
}

static void check_every_loop(size_t longest, int64_t values) {
  for (size_t count = 1; count <= longest; count++) {
    int64_t coins[16] = {0};
    for (size_t carry = 0; carry < count;) {
      check_against_textbook(coins, count, true);
      for (carry = 0; carry < count && ++coins[carry] == values; carry++)
        coins[carry] = 0;
    }
  }
}

TEST(every_small_loop_matches_the_table) {
  check_every_loop(13, 2);
  check_every_loop(9, 3);
  check_every_loop(6, 5);
}

TEST(shaped_games_match_the_table) {
  tp_random random = tp_random_new(2, 0);
  int64_t coins[100];
  for (int game = 0; game < 6000; game++) {
    size_t count = 1 + tp_random_below(&random, TP_COUNT(coins));
    size_t turn = tp_random_below(&random, count);
    int64_t tooth = 2 + (int64_t)tp_random_below(&random, 12);
    for (size_t i = 0; i < count; i++)
      coins[(i + turn) % count] =
          shaped_coin((row_shape)(game % SHAPE_COUNT), (int64_t)i, (int64_t)count, tooth, &random);
    if (game % 3 == 0) coins[tp_random_below(&random, count)] = tooth * tooth;
    check_against_textbook(coins, count, game % 4 > 0);
  }
}

// Too long for the table, so the loop's method and the row's check each other.
TEST(long_loops_agree_with_their_rows) {
  enum { COUNT = 20000 };
  static int64_t coins[2 * COUNT];
  tp_random random = tp_random_new(3, 0);
  for (int game = 0; game < 2 * SHAPE_COUNT; game++) {
    size_t count = COUNT - (size_t)game % 2;
    for (size_t i = 0; i < count; i++)
      coins[i] = coins[count + i] =
          shaped_coin((row_shape)(game / 2), (int64_t)i, (int64_t)count, 141, &random);
    tp_row_solution loop, row;
    assert_ok(tp_row_solve(coins, count, TP_ROW_LOOP | TP_ROW_MOVES, NULL, &loop, NULL));
    for (size_t i = 0; i < count; i += 1 + tp_random_below(&random, 1000)) {
      assert_ok(tp_row_solve(coins + i + 1, count - 1, 0, NULL, &row, NULL));
      require(loop.moves[i].margin == coins[i] - row.margin);
      tp_row_solution_free(&row);
    }
    tp_row_solution_free(&loop);
  }
}

TEST(coins_near_the_limit_never_overflow) {
  tp_random random = tp_random_new(4, 0);
  int64_t coins[9];
  for (int game = 0; game < 4000; game++) {
    size_t count = 1 + tp_random_below(&random, TP_COUNT(coins));
    uint64_t left = TP_MAGNITUDE_LIMIT - 1, turn = tp_random_below(&random, count);
    for (size_t i = 0; i < count; i++) {
      uint64_t size = i + 1 < count ? tp_random_below(&random, left + 1) : left;
      left -= size;
      coins[(i + turn) % count] = tp_random_below(&random, 2) ? (int64_t)size : -(int64_t)size;
    }
    check_against_textbook(coins, count, game % 2);
  }
}

static bool stop(void *context, uint64_t done, uint64_t total) {
  (void)context;
  return done > total;
}

TEST(bad_calls_and_stops_leave_nothing) {
  const int64_t coins[] = {1, TP_MAGNITUDE_LIMIT - 2, -1, INT64_MIN};
  tp_row_solution solution;
  tp_control control = {.progress = stop};
  assert_int_equal(tp_row_solve(coins, 0, 0, NULL, &solution, NULL), TP_BAD_INPUT);
  assert_int_equal(tp_row_solve(coins, 2, 8, NULL, &solution, NULL), TP_BAD_INPUT);
  assert_int_equal(tp_row_solve(coins, 3, 0, NULL, &solution, NULL), TP_OVER_LIMIT);
  assert_int_equal(tp_row_solve(coins + 3, 1, 0, NULL, &solution, NULL), TP_OVER_LIMIT);
  assert_int_equal(tp_row_solve(coins, TP_MAX_COINS + 1, 0, NULL, &solution, NULL), TP_OVER_LIMIT);
  assert_int_equal(tp_row_solve(coins, 2, 0, &control, &solution, NULL), TP_CANCELLED);
  assert_int_equal(tp_row_solve(coins, 2, TP_ROW_LOOP, &control, &solution, NULL), TP_CANCELLED);
  assert_null(solution.moves);
  tp_row_solution_free(NULL);
  tp_coins_free(NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_games_match_the_table),
      cmocka_unit_test(every_small_loop_matches_the_table),
      cmocka_unit_test(shaped_games_match_the_table),
      cmocka_unit_test(long_loops_agree_with_their_rows),
      cmocka_unit_test(coins_near_the_limit_never_overflow),
      cmocka_unit_test(bad_calls_and_stops_leave_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
