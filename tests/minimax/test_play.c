// The stored mixes, and the constructor and the guesser that play from it.
#include "check.h"
#include "literal.h"

#include "prove/minimax/minimax.h"
#include "prove/minimax/steps.h"
#include "prove/verify/verify.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/pattern.h"
#include "tenpenny/rules/position.h"

#include <math.h>

static tp_tree *graph_of(const tp_stored_mixes *entry) {
  tp_tree *tree;
  assert_ok(tp_tree_new(TP_MIX_COLORS, entry->pattern, NULL, &tree, NULL));
  return tree;
}

static minimax_solution *solution_of(const tp_stored_mixes *entry) {
  tp_tree *tree = graph_of(entry);
  uint8_t *moves = malloc(tree->node_count + 1);
  minimax_plans plans = {0};
  minimax_mixes mixes;
  minimax_mixes_init(&mixes);
  for (int c = 0; c < tree->layouts.class_count; c++)
    tp_mpz_set_u64(mixes.weights[c], entry->weights[c]);
  for (int i = 0; i < entry->plan_count; i++) {
    tp_plan_read(tree, entry->plans[i].written, moves);
    assert_ok(minimax_plans_add(&plans, tree, moves, NULL));
    assert_string_equal(plans.all[i].written, entry->plans[i].written);
    mixes.plans[mixes.plan_count++] = i;
    tp_mpz_set_u64(mixes.amounts[i], entry->plans[i].weight);
  }
  minimax_solution *solution;
  assert_ok(minimax_solution_new(tree, &plans, &mixes, &solution, NULL));
  minimax_mixes_clear(&mixes);
  minimax_plans_free(&plans);
  free(moves);
  tp_tree_free(tree);
  return solution;
}

TEST(the_table_is_a_true_certificate) {
  minimax_solution *solutions[TP_MIX_PATTERNS];
  for (int i = 0; i < TP_MIX_PATTERNS; i++)
    solutions[i] = solution_of(&tp_mixes[i]);
  tp_text text = {0};
  verify_report report;
  assert_ok(minimax_write_certificate(solutions, TP_MIX_PATTERNS, NULL, &text, NULL));
  assert_ok(verify_certificate(text.bytes, text.length, NULL, &report, NULL));
  assert_true(report.complete);
  assert_int_equal(report.dearest, tp_mix_dearest);
  assert_null(tp_mixes_for((int[]){5, 4, 0, 0, 0}));
  verify_report_clear(&report);
  tp_text_free(&text);
  for (int i = 0; i < TP_MIX_PATTERNS; i++)
    minimax_free(solutions[i]);
}

// A class that costs the guesser's mix less than the value is in no optimal mix at all.
TEST(the_table_uses_every_layout_that_an_optimal_mix_can) {
  for (int i = 0; i < TP_MIX_PATTERNS; i++) {
    minimax_solution *solution = solution_of(&tp_mixes[i]);
    for (int c = 0; c < solution->class_count; c++)
      assert_int_equal(mpq_sgn(solution->classes[c].chance) > 0,
                       mpq_equal(solution->classes[c].cost, solution->value) != 0);
    minimax_free(solution);
  }
}

// Every game that one draw of the guesser's can lead to. Chances are in units of 1 / CERTAIN.
enum { CERTAIN = 24 * 6 * 2 * 3 * 2 };

typedef struct {
  const tp_tree *tree;
  tp_mix_draw draw;
  literal_layouts layouts;
  unsigned turns[LITERAL_LAYOUTS];
} games;

static void play_out(games *all, const tp_position *position, const int fitting[], int count,
                     unsigned chance) {
  bool proven = true;
  for (int i = 1; i < count; i++)
    proven &=
        tp_pair_equal(all->layouts.all[fitting[i]].missing, all->layouts.all[fitting[0]].missing);
  if (proven) return;
  int top;
  assert_ok(tp_mix_follow(all->tree, all->draw, position, &top, NULL));
  unsigned unturned = 0, seen = 0;
  for (int i = 0; i < position->count; i++) {
    if (position->top[i] != top) continue;
    if (position->under[i] == TP_UNSEEN)
      unturned++;
    else
      seen |= 1U << position->under[i];
  }
  require(unturned > 0 && chance % unturned == 0);
  for (int i = 0; i < count; i++)
    all->turns[fitting[i]] += chance;
  for (int under = 0; under < TP_MIX_COLORS; under++) {
    int still[LITERAL_LAYOUTS], still_count = 0;
    for (int i = 0; i < count && !(seen >> under & 1); i++)
      if (all->layouts.all[fitting[i]].lies[top][under]) still[still_count++] = fitting[i];
    tp_position after = tp_position_after(position, top, under);
    play_out(all, &after, still, still_count, chance / unturned);
  }
}

// The most turns that any layout behind these tops costs, over all of the guesser's draws.
static void dearest_layout(const tp_stored_mixes *entry, const tp_position *opening, mpq_t most) {
  tp_tree *tree = graph_of(entry);
  games all = {tree, .layouts = literal_fitting(opening)};
  int every[LITERAL_LAYOUTS];
  mpz_t sums[LITERAL_LAYOUTS], weight;
  mpz_init(weight);
  for (int i = 0; i < LITERAL_LAYOUTS; i++) {
    every[i] = i;
    mpz_init(sums[i]);
  }
  mpz_set_ui(mpq_numref(most), 0);
  mpz_set_ui(mpq_denref(most), 0);
  for (int draw = 0; draw < entry->plan_count * tree->layouts.renaming_count; draw++) {
    all.draw = (tp_mix_draw){draw % entry->plan_count, draw / entry->plan_count};
    memset(all.turns, 0, sizeof all.turns);
    play_out(&all, opening, every, all.layouts.count, CERTAIN);
    tp_mpz_set_u64(weight, entry->plans[all.draw.plan].weight);
    mpz_addmul_ui(mpq_denref(most), weight, CERTAIN);
    for (int i = 0; i < LITERAL_LAYOUTS; i++)
      mpz_addmul_ui(sums[i], weight, all.turns[i]);
  }
  for (int i = 0; i < LITERAL_LAYOUTS; i++) {
    if (mpz_cmp(sums[i], mpq_numref(most)) > 0) mpz_set(mpq_numref(most), sums[i]);
    mpz_clear(sums[i]);
  }
  mpq_canonicalize(most);
  mpz_clear(weight);
  tp_tree_free(tree);
}

TEST(no_layout_of_any_pattern_costs_the_guesser_more_than_the_value) {
  tp_random random = tp_random_new(3, 0);
  mpq_t most;
  mpq_init(most);
  for (tp_pattern next = {.colors = TP_MIX_COLORS}; tp_pattern_next(&next);) {
    tp_pattern tops = next;
    tp_random_shuffle(&random, tops.counts, tops.colors);
    tp_position opening = tp_pattern_opening(&tops);
    tp_random_shuffle(&random, opening.top, opening.count);
    dearest_layout(tp_mixes_for(next.counts), &opening, most);
    minimax_solution *afresh;
    assert_ok(minimax_solve(tops.colors, tops.counts, NULL, &afresh, NULL));
    assert_true(mpq_equal(most, afresh->value));
    minimax_free(afresh);
  }
  mpq_clear(most);
}

enum { DRAWS = 20000 };

static void assert_as_often_as(int count, double chance) {
  require(fabs(count - DRAWS * chance) <= 5 * sqrt(DRAWS * chance));
}

TEST(the_guesser_draws_plans_by_weight_and_shuffles_evenly) {
  const tp_stored_mixes *entry = &tp_mixes[tp_mix_dearest];
  tp_tree *tree = graph_of(entry);
  int counts[TP_MAX_CLASSES][TP_MAX_RENAMINGS] = {{0}};
  for (uint64_t seed = 0; seed < DRAWS; seed++) {
    tp_mix_draw draw = tp_mix_choose(tp_random_new(seed, 0), &tree->layouts);
    counts[draw.plan][draw.renaming]++;
  }
  double total = 0;
  for (int i = 0; i < entry->plan_count; i++)
    total += (double)entry->plans[i].weight * tree->layouts.renaming_count;
  for (int i = 0; i < entry->plan_count; i++)
    for (int r = 0; r < tree->layouts.renaming_count; r++)
      assert_as_often_as(counts[i][r], (double)entry->plans[i].weight / total);
  tp_tree_free(tree);
}

TEST(deals_follow_the_mix_with_colours_and_order_shuffled) {
  const tp_stored_mixes *entry = &tp_mixes[tp_mix_dearest];
  tp_tree *tree = graph_of(entry);
  const tp_layouts *layouts = &tree->layouts;
  int counts[LITERAL_LAYOUTS] = {0}, rarest[TP_MAX_COLORS] = {0}, rarest_at[TP_MAX_PAIRS] = {0};
  tp_random random = tp_random_new(4, 0);
  for (int deal = 0; deal < DRAWS; deal++) {
    tp_position dealt;
    int pattern[TP_MAX_COLORS];
    assert_ok(tp_mix_deal(&random, &dealt, NULL));
    tp_renaming sorted = tp_sort_tops(&dealt, pattern);
    tp_coin_bits faces = tp_coin_bits_renamed(tp_coin_bits_seen(&dealt), &sorted);
    for (int i = 0; i < layouts->count; i++)
      counts[i] += layouts->all[i].faces == faces;
    int color = tp_renaming_undo(&sorted, TP_MIX_COLORS - 1);
    rarest[color]++;
    for (int i = 0; i < dealt.count; i++)
      rarest_at[i] += dealt.top[i] == color;
  }
  double total = 0;
  for (int i = 0; i < layouts->count; i++)
    total += (double)entry->weights[layouts->all[i].class];
  for (int i = 0; i < layouts->count; i++)
    assert_as_often_as(counts[i], (double)entry->weights[layouts->all[i].class] / total);
  for (int color = 0; color < TP_MIX_COLORS; color++)
    assert_as_often_as(rarest[color], 1.0 / TP_MIX_COLORS);
  for (int place = 0; place < 9; place++)
    assert_as_often_as(rarest_at[place], 1.0 / 9);
  tp_tree_free(tree);
}

static tp_position parsed(const char *text) {
  tp_position position;
  assert_ok(tp_position_parse(text, strlen(text), &position, NULL));
  return position;
}

TEST(seeds_keep_their_meaning) {
  tp_random random = tp_random_new(1, 0);
  tp_position dealt, opening = parsed("R R R G G B O O Y");
  assert_ok(tp_mix_deal(&random, &dealt, NULL));
  assert_string_equal(tp_name_position(&dealt).text, "O/Y G/B R/B B/O R/Y Y/G G/O O/R B/Y");
  char firsts[17] = "";
  for (int seed = 0; seed < 16; seed++) {
    int color;
    assert_ok(tp_mix_guess(tp_random_new((uint64_t)seed, 0), &opening, &color, NULL));
    firsts[seed] = tp_color_letter(color);
  }
  assert_string_equal(firsts, "ROOGGRGRROOROGRG");
}

// No plan for these tops opens with a colour that shows once.
TEST(off_its_plan_the_guesser_plays_best_against_a_toss) {
  tp_position position = parsed("R R R G G B/Y O O Y/G");
  tp_solver *solver;
  tp_analysis analysis;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  assert_ok(tp_tenpenny_analyze(solver, &position, TP_MODEL_TOSS, &analysis, NULL));
  tp_solver_free(solver);
  for (uint64_t seed = 0; seed < 20; seed++) {
    int color;
    assert_ok(tp_mix_guess(tp_random_new(seed, 0), &position, &color, NULL));
    bool best = false;
    for (int i = 0; i < analysis.turn_count; i++)
      best |= analysis.turns[i].color == color && analysis.turns[i].best;
    assert_true(best);
  }
}

TEST(the_guesser_refuses_a_proven_coin_and_other_colours) {
  int color;
  tp_fault fault;
  tp_position proven = parsed("R R R G G G B B B"), small = parsed("R G");
  assert_int_equal(tp_mix_guess((tp_random){0}, &proven, &color, &fault), TP_BAD_INPUT);
  assert_contains(fault.message, "proven");
  assert_int_equal(tp_mix_guess((tp_random){0}, &small, &color, &fault), TP_OVER_LIMIT);
  assert_contains(fault.message, "5 colours");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_table_is_a_true_certificate),
      cmocka_unit_test(the_table_uses_every_layout_that_an_optimal_mix_can),
      cmocka_unit_test(no_layout_of_any_pattern_costs_the_guesser_more_than_the_value),
      cmocka_unit_test(the_guesser_draws_plans_by_weight_and_shuffles_evenly),
      cmocka_unit_test(deals_follow_the_mix_with_colours_and_order_shuffled),
      cmocka_unit_test(seeds_keep_their_meaning),
      cmocka_unit_test(off_its_plan_the_guesser_plays_best_against_a_toss),
      cmocka_unit_test(the_guesser_refuses_a_proven_coin_and_other_colours),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
