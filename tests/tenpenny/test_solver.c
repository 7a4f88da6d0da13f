#include "check.h"

#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/pattern.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"
#include "tenpenny/strategy/strategy.h"

static tp_position parsed(const char *text) {
  tp_position position;
  assert_ok(tp_position_parse(text, strlen(text), &position, NULL));
  return position;
}

TEST(patterns_cover_every_toss) {
  for (int colors = TP_MIN_COLORS; colors <= 6; colors++) {
    uint64_t tosses = 0;
    for (tp_pattern it = {.colors = colors}; tp_pattern_next(&it);) {
      tp_position opening = tp_pattern_opening(&it);
      assert_ok(tp_position_check(&opening, NULL));
      tp_unseen unseen = tp_unseen_of(&opening);
      for (int high = 0; high < colors; high++)
        for (int low = 0; low < high; low++)
          tosses += (uint64_t)tp_pattern_colorings(&it) *
                    tp_unseen_layouts_without(&unseen, (tp_pair){low, high});
    }
    int coins = tp_pair_count(colors);
    assert_int_equal(tosses, (uint64_t)coins << (coins - 1));
  }
}

TEST(limits_are_named) {
  static const struct {
    const char *position;
    int model;
    tp_status status;
    const char *message;
  } cases[] = {
      {"RRRRGGGGBBBBOOOYYYPPPWWWKKK", TP_MODEL_TOSS, TP_OVER_LIMIT, "up to 7 colours"},
      {"RRRGGGBBBOOOYYYPPPWW", TP_MODEL_EVEN, TP_OVER_LIMIT, "up to 6 colours"},
      {"RG", TP_MODEL_MINIMAX, TP_OVER_LIMIT, "5 colours only"},
      {"RG", 3, TP_BAD_INPUT, "not a model"},
  };
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  for (size_t i = 0; i < TP_COUNT(cases); i++) {
    tp_position position = parsed(cases[i].position);
    tp_analysis analysis;
    tp_error error;
    assert_int_equal(tp_tenpenny_analyze(solver, &position, cases[i].model, &analysis, &error),
                     cases[i].status);
    assert_contains(error.message, cases[i].message);
  }
  tp_solver_free(solver);
}

static bool count_down(void *context, uint64_t done, uint64_t total) {
  assert_true(total == 0 || done <= total);
  return (*(int *)context)-- > 0;
}

TEST(a_stopped_solver_carries_on) {
  tp_position position = parsed("RRRGGGBBBOOOYYYPPPWW");
  tp_analysis resumed, straight;
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  assert_ok(tp_tenpenny_analyze(solver, &position, TP_MODEL_TOSS, &straight, NULL));
  tp_solver_free(solver);

  int reports, stops = 0;
  assert_ok(tp_solver_new(&(tp_control){count_down, &reports, 4}, &solver, NULL));
  for (int allowed = 1;; allowed *= 3, stops++) {
    reports = allowed;
    tp_error error;
    if (tp_tenpenny_analyze(solver, &position, TP_MODEL_TOSS, &resumed, &error) == TP_OK) break;
    assert_int_equal(error.status, TP_CANCELLED);
  }
  assert_true(stops > 3);
  assert_string_equal(resumed.expected.text, straight.expected.text);
  assert_int_equal(resumed.worst, straight.worst);

  tp_strategy strategy;
  reports = 5;
  assert_int_equal(tp_strategy_new(solver, &position, TP_MODEL_TOSS, &strategy, NULL),
                   TP_CANCELLED);
  assert_null(strategy.steps);
  tp_solver_free(solver);
}

// A player with real coins, whose colour c the tree calls name[c].
typedef struct {
  tp_position position;
  int name[TP_MAX_COLORS];
  double chance;
  double *lengths; // the chance of each number of turns from here
} player;

static const tp_branch *branch_for(const tp_step *step, int under) {
  int i = 0;
  while (i < step->branch_count && step->branches[i].under != under)
    i++;
  require(i < step->branch_count);
  return &step->branches[i];
}

// Follows every branch, unfolded, and returns the longest game.
static int walk(tp_solver *solver, const tp_strategy *strategy, int index, const player *at) {
  const tp_step *step = &strategy->steps[index];
  static tp_analysis analysis;
  assert_ok(tp_tenpenny_analyze(solver, &at->position, strategy->model, &analysis, NULL));
  int choice = 0, longest = 0;
  while (choice < analysis.turn_count && at->name[analysis.turns[choice].color] != step->color)
    choice++;
  require(choice < analysis.turn_count);
  tp_turn turn = analysis.turns[choice];
  assert_true(turn.best);
  assert_string_equal(step->expected.text, turn.expected.text);
  assert_int_equal(step->branch_count, turn.outcome_count);
  for (const tp_outcome *it = turn.outcomes; it < turn.outcomes + turn.outcome_count; it++) {
    const tp_branch *branch = branch_for(step, at->name[it->under]);
    assert_string_equal(branch->chance.text, it->chance.text);
    player next = {tp_position_after(&at->position, turn.color, it->under),
                   .chance = at->chance * it->chance.approx, .lengths = at->lengths + 1};
    for (int color = 0; color < TP_MAX_COLORS; color++)
      next.name[color] = branch->rename[at->name[color]];
    if (branch->next != TP_NO_STEP) {
      int turns = walk(solver, strategy, branch->next, &next);
      if (turns > longest) longest = turns;
      continue;
    }
    *next.lengths += next.chance;
    tp_deduction deduction;
    tp_deduce(&next.position, &deduction);
    assert_int_equal(deduction.candidate_count, 1);
    tp_pair coin = deduction.candidates[0];
    assert_true(
        tp_pair_equal(branch->missing, tp_pair_of(at->name[coin.low], at->name[coin.high])));
  }
  assert_int_equal(step->longest, longest + 1);
  return longest + 1;
}

static void check_strategy(tp_solver *solver, tp_position position, tp_model model) {
  tp_strategy strategy;
  assert_ok(tp_strategy_new(solver, &position, model, &strategy, NULL));
  tp_deduction deduction;
  tp_deduce(&position, &deduction);
  assert_int_equal(strategy.step_count == 0, deduction.candidate_count == 1);
  double lengths[TP_MAX_PAIRS] = {strategy.step_count == 0};
  player start = {position, {0, 1, 2, 3, 4, 5, 6, 7}, 1, lengths};
  int longest = strategy.step_count ? walk(solver, &strategy, 0, &start) : 0;
  assert_int_equal(strategy.chances.count, longest + 1);
  for (int turns = 0; turns <= longest; turns++) {
    double error = strategy.chances.of[turns].approx - lengths[turns];
    assert_true(-1e-9 < error && error < 1e-9);
  }
  tp_strategy_free(&strategy);
}

TEST(folded_trees_play_best_when_unfolded) {
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++) {
    for (tp_pattern it = {.colors = 5}; tp_pattern_next(&it);)
      check_strategy(solver, tp_pattern_opening(&it), model);
    check_strategy(solver, parsed("Y O/B G O R Y G Y B"), model);
  }
  check_strategy(solver, parsed("R/G R R G G/B G B B O/Y O Y Y P P"), TP_MODEL_TOSS);
  check_strategy(solver, parsed("R/G R R G G/B G B B O/Y O Y Y P P"), TP_MODEL_EVEN);
  tp_solver_free(solver);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(patterns_cover_every_toss),
      cmocka_unit_test(limits_are_named),
      cmocka_unit_test(a_stopped_solver_carries_on),
      cmocka_unit_test(folded_trees_play_best_when_unfolded),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
