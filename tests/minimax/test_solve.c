#include "check.h"
#include "literal.h"

#include "prove/minimax/minimax.h"
#include "prove/minimax/steps.h"
#include "tenpenny/rules/pattern.h"

#include <math.h>

TEST(values_match_the_unfolded_game) {
  for (int colors = 3; colors <= 4; colors++) {
    for (tp_pattern pattern = {.colors = colors}; tp_pattern_next(&pattern);) {
      minimax_solution *solution;
      assert_ok(minimax_solve(colors, pattern.counts, NULL, &solution, NULL));
      tp_position opening = tp_pattern_opening(&pattern);
      require(fabs(mpq_get_d(solution->value) - literal_minimax(&opening)) < 1e-9);
      minimax_free(solution);
    }
  }
}

static void assert_whole(mpq_t chances[], int colors, bool may_be_none) {
  mpq_t sum;
  mpq_init(sum);
  for (int color = 0; color < colors; color++)
    mpq_add(sum, sum, chances[color]);
  require(mpq_cmp_ui(sum, 1, 1) == 0 || (may_be_none && mpq_sgn(sum) == 0));
  mpq_clear(sum);
}

TEST(the_chances_of_each_opening_turn_add_up) {
  minimax_game game;
  assert_ok(minimax_solve_game(5, NULL, &game, NULL));
  for (int i = 0; i < game.count; i++) {
    minimax_solution *solution = game.solutions[i];
    assert_whole(solution->first_turn, 5, mpq_sgn(solution->value) == 0);
    for (int coin = 0; coin < 25; coin++)
      assert_whole(solution->second_turn[coin / 5][coin % 5], 5, true);
  }
  minimax_game_free(&game);
}

static tp_text certificate_on(unsigned threads) {
  minimax_game game;
  tp_text text = {0};
  assert_ok(minimax_solve_game(5, &(tp_control){.threads = threads}, &game, NULL));
  assert_ok(minimax_write_certificate(game.solutions, game.count, NULL, &text, NULL));
  minimax_game_free(&game);
  return text;
}

TEST(threads_change_nothing) {
  tp_text alone = certificate_on(1), shared = certificate_on(3);
  assert_string_equal(alone.bytes, shared.bytes);
  tp_text_free(&alone);
  tp_text_free(&shared);
}

static bool count_down(void *context, uint64_t done, uint64_t total) {
  require(done <= total);
  return --*(int *)context > 0;
}

TEST(stops_when_asked) {
  for (unsigned threads = 1; threads <= 2; threads++) {
    int reports = 3;
    minimax_game game;
    assert_int_equal(
        minimax_solve_game(6, &(tp_control){count_down, &reports, threads}, &game, NULL),
        TP_CANCELLED);
    minimax_game_free(&game);
  }
}

TEST(refuses_what_it_cannot_solve) {
  minimax_solution *solution;
  minimax_game game;
  tp_fault fault;
  assert_int_equal(minimax_solve_game(7, NULL, &game, &fault), TP_OVER_LIMIT);
  assert_contains(fault.message, "3 to 6 colours");
  assert_int_equal(minimax_solve(4, (int[]){3, 3, 0, 0}, NULL, &solution, &fault), TP_BAD_INPUT);
  assert_contains(fault.message, "5 coins");
  assert_int_equal(minimax_solve(4, (int[]){3, 3, -1, 0}, NULL, &solution, &fault), TP_BAD_INPUT);
  assert_int_equal(minimax_solve(4, (int[]){4, 1, 0, 0}, NULL, &solution, &fault), TP_BAD_INPUT);
  assert_contains(fault.message, "no layout");
}

TEST(linear_systems_may_need_their_rows_swapped) {
  const uint32_t rows[] = {0, 2, 1, 7, 3, 0, 1, 6, 1, 1, 0, 3}; // solved by 1, 2, 3
  mpz_t solution[3];
  mpz_inits(solution[0], solution[1], solution[2], NULL);
  require(minimax_solve_linear(3, rows, solution));
  long scale = mpz_get_si(solution[0]);
  require(scale > 0 && mpz_get_si(solution[1]) == 2 * scale);
  require(mpz_get_si(solution[2]) == 3 * scale);
  mpz_clears(solution[0], solution[1], solution[2], NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(values_match_the_unfolded_game),
      cmocka_unit_test(the_chances_of_each_opening_turn_add_up),
      cmocka_unit_test(threads_change_nothing),
      cmocka_unit_test(stops_when_asked),
      cmocka_unit_test(refuses_what_it_cannot_solve),
      cmocka_unit_test(linear_systems_may_need_their_rows_swapped),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
