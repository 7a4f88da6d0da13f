// The weighted recursion against one that keeps no memo and folds nothing.
#include "check.h"
#include "literal.h"

#include "base/random.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/pattern.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/weighted/layouts.h"
#include "tenpenny/weighted/weighted.h"

#include <math.h>

typedef struct {
  literal_layouts layouts;
  double chances[LITERAL_LAYOUTS];
} mix;

static double table_weight(const tp_position *opening, const literal_layout *layout) {
  static tp_layouts listed;
  int pattern[TP_MAX_COLORS];
  tp_renaming sorted = tp_sort_tops(opening, pattern);
  if (memcmp(listed.pattern, pattern, sizeof pattern) != 0)
    tp_list_layouts(opening->colors, pattern, &listed);
  tp_coin_bits faces = 0;
  for (int top = 0; top < opening->colors; top++)
    for (int under = 0; under < opening->colors; under++)
      if (layout->lies[top][under]) faces |= tp_coin_bit(sorted.to[top], sorted.to[under]);
  int at = 0;
  while (listed.all[at].faces != faces)
    at++;
  return (double)tp_mixes_for(pattern)->weights[listed.all[at].class];
}

static mix opening_mix(const tp_position *opening, tp_model model) {
  mix drawn = {.layouts = literal_fitting(opening)};
  for (int i = 0; i < drawn.layouts.count; i++) {
    int alike = 0;
    for (int j = 0; j < drawn.layouts.count; j++)
      alike += tp_pair_equal(drawn.layouts.all[i].missing, drawn.layouts.all[j].missing);
    drawn.chances[i] =
        model == TP_MODEL_EVEN ? 1.0 / alike : table_weight(opening, &drawn.layouts.all[i]);
  }
  return drawn;
}

// The layouts in which one of the `left` coins that show `top` is turned and hides `under`.
static mix after_turn(const mix *before, int top, int under, int left) {
  mix after = {.layouts.count = 0};
  for (int i = 0; i < before->layouts.count; i++) {
    if (!before->layouts.all[i].lies[top][under]) continue;
    after.chances[after.layouts.count] = before->chances[i] / left;
    after.layouts.all[after.layouts.count] = before->layouts.all[i];
    after.layouts.all[after.layouts.count++].lies[top][under] = false;
  }
  return after;
}

static int unturned(const mix *now, int top) {
  int left = 0;
  for (int under = 0; under < LITERAL_COLORS; under++)
    left += now->layouts.all[0].lies[top][under];
  return left;
}

static double chance_of(const mix *now, const tp_pair *missing) {
  double chance = 0;
  for (int i = 0; i < now->layouts.count; i++)
    if (!missing || tp_pair_equal(now->layouts.all[i].missing, *missing)) chance += now->chances[i];
  return chance;
}

// The position's chance times its expected turns.
static double literal_turns(const mix *now) {
  if (literal_proven(&now->layouts)) return 0;
  double least = INFINITY;
  for (int top = 0; top < LITERAL_COLORS; top++) {
    int left = unturned(now, top);
    double sum = left ? 0 : INFINITY;
    for (int under = 0; left && under < LITERAL_COLORS; under++) {
      mix next = after_turn(now, top, under, left);
      sum += literal_turns(&next);
    }
    least = fmin(least, sum);
  }
  return chance_of(now, NULL) + least;
}

static void assert_share(const mpz_t part, const mpz_t whole, double expected) {
  require(fabs(mpz_get_d(part) / mpz_get_d(whole) - expected) < 1e-12);
}

static void compare(tp_weighted *memo, const tp_position *position, tp_model model,
                    const mix *now) {
  mpz_t weight, turns, part;
  mpz_inits(weight, turns, part, NULL);
  assert_ok(tp_weighted_solve(memo, position, model, NULL, weight, turns, NULL));
  double chance = chance_of(now, NULL);
  assert_int_equal(mpz_sgn(weight), chance > 0);
  if (chance > 0) assert_share(turns, weight, literal_turns(now) / chance);
  for (int i = 0; chance > 0 && i < now->layouts.count; i++) {
    const tp_pair *coin = &now->layouts.all[i].missing;
    tp_weighted_missing(memo, position, *coin, part);
    assert_share(part, weight, chance_of(now, coin) / chance);
  }
  mpz_clears(weight, turns, part, NULL);
}

static void compare_all(tp_weighted *memo, const tp_position *position, const mix *now, int from) {
  compare(memo, position, TP_MODEL_EVEN, now);
  for (int coin = from; now->layouts.count && coin < LITERAL_COLORS * LITERAL_COLORS; coin++) {
    int top = coin / LITERAL_COLORS, under = coin % LITERAL_COLORS;
    mix next = after_turn(now, top, under, unturned(now, top));
    if (next.layouts.count == 0) continue;
    tp_position after = tp_position_after(position, top, under);
    compare_all(memo, &after, &next, coin + 1);
  }
}

static tp_position shuffled_opening(tp_pattern pattern, tp_random *random) {
  tp_random_shuffle(random, pattern.counts, pattern.colors);
  return tp_pattern_opening(&pattern);
}

TEST(every_position_of_three_and_four_colours) {
  tp_weighted *memo;
  assert_ok(tp_weighted_new(&memo, NULL));
  tp_random random = tp_random_new(1, 0);
  for (int colors = 3; colors <= 4; colors++) {
    for (tp_pattern pattern = {.colors = colors}; tp_pattern_next(&pattern);) {
      tp_position opening = shuffled_opening(pattern, &random);
      mix start = opening_mix(&opening, TP_MODEL_EVEN);
      compare_all(memo, &opening, &start, 0);
    }
  }
  tp_weighted_free(memo);
}

static void compare_random_game(tp_weighted *memo, tp_position position, tp_model model,
                                tp_random *random) {
  mix now = opening_mix(&position, model);
  for (int turned = 0; turned < position.count - 1;) {
    int top = (int)tp_random_below(random, 5), under = (int)tp_random_below(random, 5);
    mix next = after_turn(&now, top, under, unturned(&now, top));
    if (next.layouts.count == 0) continue;
    now = next;
    position = tp_position_after(&position, top, under);
    if (++turned >= 3) compare(memo, &position, model, &now);
  }
}

TEST(sampled_positions_of_five_colours) {
  tp_weighted *memo;
  assert_ok(tp_weighted_new(&memo, NULL));
  tp_random random = tp_random_new(2, 0);
  for (tp_pattern pattern = {.colors = 5}; tp_pattern_next(&pattern);)
    for (int game = 0; game < 12; game++)
      compare_random_game(memo, shuffled_opening(pattern, &random),
                          game % 2 ? TP_MODEL_EVEN : TP_MODEL_MINIMAX, &random);
  tp_weighted_free(memo);
}

static bool refuse(void *context, uint64_t done, uint64_t total) {
  (void)context, (void)done, (void)total;
  return false;
}

TEST(the_memo_outlives_a_stop) {
  tp_weighted *memo;
  assert_ok(tp_weighted_new(&memo, NULL));
  tp_position opening = tp_pattern_opening(&(tp_pattern){5, {3, 3, 1, 1, 1}});
  mpz_t weight, turns;
  mpz_inits(weight, turns, NULL);
  assert_int_equal(tp_weighted_solve(memo, &opening, TP_MODEL_EVEN,
                                     &(tp_control){.progress = refuse}, weight, turns, NULL),
                   TP_CANCELLED);
  assert_ok(tp_weighted_solve(memo, &opening, TP_MODEL_EVEN, NULL, weight, turns, NULL));
  assert_share(turns, weight, 5.9);
  mpz_clears(weight, turns, NULL);
  tp_weighted_free(memo);
  tp_weighted_free(NULL);
}

TEST(the_limits_on_layouts_hold_for_every_pattern) {
  static tp_layouts layouts;
  uint64_t tosses = 0;
  for (tp_pattern pattern = {.colors = TP_WEIGHTED_COLORS}; tp_pattern_next(&pattern);) {
    tp_list_layouts(pattern.colors, pattern.counts, &layouts);
    tosses += (uint64_t)layouts.count * tp_pattern_colorings(&pattern);
  }
  assert_int_equal(tosses, 15 << 14);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_position_of_three_and_four_colours),
      cmocka_unit_test(sampled_positions_of_five_colours),
      cmocka_unit_test(the_memo_outlives_a_stop),
      cmocka_unit_test(the_limits_on_layouts_hold_for_every_pattern),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
