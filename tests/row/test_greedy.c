// Best play against a greedy player, checked by playing out every game.
#include "base/random.h"
#include "check.h"
#include "row/solve.h"

enum { MOST = 18 };

// The coins are laid out twice, so a loop that has been opened is the row from `left` to `right`.
static int64_t search(const int64_t *coins, int left, int right, bool ours) {
  if (left > right) return 0;
  if (!ours && coins[left] >= coins[right])
    return search(coins, left + 1, right, true) - coins[left];
  if (!ours) return search(coins, left, right - 1, true) - coins[right];
  int64_t by_left = coins[left] + search(coins, left + 1, right, false);
  int64_t by_right = coins[right] + search(coins, left, right - 1, false);
  return by_left > by_right ? by_left : by_right;
}

static int64_t play_line(const int64_t *twice, int count, const size_t *line) {
  int left = (int)line[0], right = left + count - 2;
  int64_t margin = twice[left - 1];
  for (int turn = 1; turn < count; turn++) {
    bool takes_left = (int)line[turn] == left % count + 1;
    require(takes_left || (int)line[turn] == right % count + 1);
    if (turn % 2) require(takes_left == (twice[left] >= twice[right]));
    margin += (turn % 2 ? -1 : 1) * twice[takes_left ? left++ : right--];
  }
  return margin;
}

static void check_game(const int64_t *twice, int count, bool loop) {
  unsigned shape = loop ? TP_ROW_LOOP : 0;
  tp_row_solution found, perfect;
  assert_ok(tp_solve_coins(twice, (size_t)count, shape | TP_ROW_GREEDY | TP_ROW_MOVES | TP_ROW_LINE,
                           NULL, &found, NULL));
  size_t moves = 0, best = 0;
  for (int place = 1; place <= count; place++) {
    if (!loop && place > 1 && place < count) continue;
    int64_t margin = twice[place - 1] + search(twice, place, place + count - 2, false);
    require(moves < found.move_count && found.moves[moves].place == (size_t)place);
    require(found.moves[moves++].margin == margin && margin <= found.margin);
    if (margin == found.margin) require(found.best[best++] == (size_t)place);
  }
  require(moves == found.move_count && best == found.best_count && best > 0);
  require(found.first - found.second == found.margin);
  require(found.line[0] == found.best[0] && play_line(twice, count, found.line) == found.margin);
  assert_ok(tp_row_solve(twice, (size_t)count, shape, NULL, &perfect, NULL));
  require(perfect.margin <= found.margin);
  tp_row_solution_free(&perfect);
  tp_row_solution_free(&found);
}

TEST(agrees_with_a_literal_search) {
  static const int64_t ranges[] = {2, 4, 30, INT64_C(1) << 57};
  tp_random random = tp_random_new(11, 0);
  for (int round = 0; round < 8000; round++) {
    int count = 1 + (int)tp_random_below(&random, MOST);
    int64_t twice[2 * MOST], range = ranges[round % 4];
    for (int i = 0; i < count; i++)
      twice[i] = twice[count + i] = (int64_t)tp_random_below(&random, (uint64_t)range) - range / 3;
    check_game(twice, count, false);
    check_game(twice, count, true);
  }
}

static bool stop(void *context, uint64_t done, uint64_t total) {
  require(done <= total);
  return --*(int *)context > 0;
}

TEST(can_be_stopped_at_any_report) {
  static const int64_t coins[600];
  unsigned flags = TP_ROW_GREEDY | TP_ROW_LOOP | TP_ROW_LINE;
  tp_row_solution solution;
  int reports = 0;
  for (tp_status status = TP_CANCELLED; status != TP_OK;) {
    require(status == TP_CANCELLED);
    int left = ++reports;
    tp_control control = {stop, &left, 1};
    status = tp_solve_coins(coins, TP_COUNT(coins), flags, &control, &solution, NULL);
  }
  require(reports > 4);
  tp_row_solution_free(&solution);
}

TEST(refuses_too_many_coins) {
  static const int64_t coins[TP_MAX_GREEDY_COINS + 1];
  tp_row_solution solution;
  tp_fault fault;
  require(tp_solve_coins(coins, TP_COUNT(coins), TP_ROW_GREEDY, NULL, &solution, &fault) ==
          TP_OVER_LIMIT);
  assert_contains(fault.message, "limit of 50000");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_a_literal_search),
                                     cmocka_unit_test(can_be_stopped_at_any_report),
                                     cmocka_unit_test(refuses_too_many_coins)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
