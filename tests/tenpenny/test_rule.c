// The rules for the guesser, and the witnesses, against the literal solver.
#include "check.h"
#include "literal.h"

#include "tenpenny/explain/explain.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/position.h"

static literal_world room[LITERAL_WORLDS];

static uint32_t suspects_in(literal_worlds worlds) {
  uint32_t suspects = 0;
  for (int i = 0; i < worlds.count; i++)
    suspects |= 1U << worlds.all[i].missing;
  return suspects;
}

static bool has_coin(uint32_t coins, int a, int b) {
  return coins >> (LITERAL_COLORS * a + b) & 1 || coins >> (LITERAL_COLORS * b + a) & 1;
}

static int unturned_showing(const tp_position *position, int color) {
  int count = 0;
  for (int coin = 0; coin < position->count; coin++)
    count += position->top[coin] == color && position->under[coin] == TP_UNSEEN;
  return count;
}

// Each rule as a rank, lowest first, with a decimal digit for each of its lines.
static int rank_of(int rule, const tp_position *position, uint32_t suspects, int color) {
  int unturned = unturned_showing(position, color), seen = 0, count = 0, unshown = 0;
  for (int coin = 0; coin < position->count; coin++)
    seen += position->top[coin] == color || position->under[coin] == color;
  for (int other = 0; other < position->colors; other++) {
    count += has_coin(suspects, color, other);
    unshown += has_coin(suspects, color, other) && unturned_showing(position, other) == 0;
  }
  if (unturned == 0 || (rule >= TP_THREE_LINES && count == 0)) return INT32_MAX;
  int ranks[TP_GUESS_RULE_COUNT] = {0,
                                    unturned,
                                    seen,
                                    10 * unturned + seen,
                                    -100 * (count - unturned) - 10 * (unshown > 0) + unturned,
                                    -10 * (count + unshown - unturned) + unturned};
  return ranks[rule];
}

static unsigned literal_choice(int rule, const tp_position *position, literal_worlds worlds) {
  int lowest = INT32_MAX;
  unsigned colors = 0;
  for (int color = 0; color < position->colors; color++) {
    int rank = rank_of(rule, position, suspects_in(worlds), color);
    if (rank < lowest) colors = 0;
    if (rank <= lowest) colors |= 1U << color;
    if (rank < lowest) lowest = rank;
  }
  return colors;
}

// Weight times the turns that a rule expects: with the best, the worst and random ties.
typedef struct {
  int64_t least, most;
  double mean;
} spread;

static spread known[LITERAL_PLACES];

static spread follow(int rule, tp_position position, literal_worlds worlds) {
  if (literal_proven(worlds)) return (spread){0, 0, 0};
  spread *found = &known[literal_place(&position)], all = {INT64_MAX, 0, 0};
  if (found->least) return *found;
  unsigned colors = literal_choice(rule, &position, worlds);
  assert_int_equal(tp_guess_rules[rule].choose(&position), colors);
  int choices = 0;
  for (int coin = 0; coin < position.count; coin++) {
    if (position.under[coin] != TP_UNSEEN || !(colors >> position.top[coin] & 1)) continue;
    choices++;
    int64_t least = 0, most = 0;
    tp_position after = position;
    for (after.under[coin] = 0; after.under[coin] < position.colors; after.under[coin]++) {
      spread rest = follow(rule, after, literal_where(worlds, coin, after.under[coin]));
      least += rest.least;
      most += rest.most;
      all.mean += rest.mean;
    }
    if (least < all.least) all.least = least;
    if (most > all.most) all.most = most;
  }
  int64_t weight = literal_weight(worlds);
  *found = (spread){weight + all.least, weight + all.most, (double)weight + all.mean / choices};
  return *found;
}

static spread play(int rule, tp_position opening, literal_worlds worlds) {
  memset(known, 0, sizeof known);
  return follow(rule, opening, worlds);
}

// No rule beats best play, so if the worst ties lose nothing, none do.
TEST(both_rules_are_best_play_under_toss_however_ties_fall) {
  int patterns = 0;
  for (int colors = 3; colors <= LITERAL_COLORS; colors++) {
    for (tp_pattern it = {.colors = colors}; tp_pattern_next(&it); patterns++) {
      tp_position opening = tp_pattern_opening(&it);
      literal_worlds worlds = literal_list(&opening, TP_MODEL_TOSS, room);
      int64_t best = play(0, opening, worlds).least; // "turn any coin", with the best ties
      assert_int_equal(play(TP_THREE_LINES, opening, worlds).most, best);
      assert_int_equal(play(TP_TWO_LINES, opening, worlds).most, best);
    }
  }
  assert_int_equal(patterns, 2 + 4 + 10);
}

static void check_score(int rule, tp_model model) {
  static tp_pattern_table best;
  static tp_rule_score score;
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  assert_ok(tp_pattern_table_solve(LITERAL_COLORS, model, NULL, &best, NULL));
  assert_ok(tp_score_rule(&tp_guess_rules[rule], &best, solver, &score, NULL));
  for (int row = 0; row < best.count; row++) {
    tp_position opening = tp_pattern_opening(&best.rows[row].pattern);
    literal_worlds worlds = literal_list(&opening, model, room);
    double turns = play(rule, opening, worlds).mean / (double)literal_weight(worlds);
    double error = mpq_get_d(score.rows[row].expected) - turns;
    assert_true(-1e-9 < error && error < 1e-9);
  }
  tp_rule_score_free(&score);
  tp_pattern_table_free(&best);
  tp_solver_free(solver);
}

TEST(rules_are_scored_as_they_play) {
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_EVEN; model++)
    for (int rule = 0; rule < TP_GUESS_RULE_COUNT; rule++)
      check_score(rule, model);
}

TEST(the_deciding_line_is_the_last_to_drop_a_color) {
  static const struct {
    const char *position;
    int line;
    unsigned colors;
  } cases[] = {{"R G", 0, 0x3}, {"RRRGGBBOY", 1, 0x18}, {"RRRRGGGBB", 0, 0}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    tp_position position;
    assert_ok(tp_position_parse(cases[i].position, strlen(cases[i].position), &position, NULL));
    tp_rule_working working = tp_rule_apply(&position);
    assert_int_equal(working.line, cases[i].line);
    assert_int_equal(working.colors, cases[i].colors);
  }
}

// Does the count as a child would. Returns the coins that it rules out.
static uint32_t check_witness(const tp_position *position, const tp_witness *witness) {
  int showing = 0, unseen = 0;
  uint32_t ruled_out = 0;
  for (int coin = 0; coin < position->count; coin++) {
    bool shows = position->under[coin] == TP_UNSEEN && witness->colors >> position->top[coin] & 1;
    assert_int_equal(witness->showing >> coin & 1, shows);
    showing += shows;
  }
  for (int low = 0; low < position->colors; low++) {
    for (int high = low + 1; high < position->colors; high++) {
      tp_pair coin = {low, high};
      if (tp_standing_of(position, coin).at || !(witness->colors & (1U << low | 1U << high)))
        continue;
      assert_true(tp_pair_equal(witness->unseen[unseen++], coin));
      ruled_out |= 1U << (LITERAL_COLORS * low + high);
    }
  }
  assert_int_equal(showing, witness->count);
  assert_int_equal(unseen, witness->count);
  return ruled_out;
}

TEST(every_coin_is_seen_or_a_suspect_or_has_a_witness) {
  tp_random random = tp_random_new(11, 0);
  int smaller = 0;
  for (int game = 0; game < 600; game++) {
    tp_position position = tp_layout_toss(3 + game % 3, &random);
    for (int coin = (int)tp_random_below(&random, (uint64_t)position.count); coin >= 0; coin--)
      position.under[coin] = TP_UNSEEN;
    uint32_t suspects = suspects_in(literal_list(&position, TP_MODEL_TOSS, room));
    tp_witness all = tp_witness_for_all(&position);
    uint32_t ruled_out = check_witness(&position, &all);
    for (int high = 0; high < position.colors; high++) {
      for (int low = 0; low < high; low++) {
        tp_coin_standing standing = tp_standing_of(&position, (tp_pair){low, high});
        tp_witness own = standing.witness;
        bool out = has_coin(ruled_out, low, high), seen = standing.status == TP_COIN_SEEN;
        assert_int_equal(standing.status == TP_COIN_RULED_OUT, out);
        assert_int_equal(standing.status == TP_COIN_MISSING,
                         suspects == 1U << (LITERAL_COLORS * low + high));
        assert_int_equal(seen + has_coin(suspects, low, high) + out, 1);
        assert_int_equal(has_coin(check_witness(&position, &own), low, high), out);
        assert_true(out ? own.count <= all.count : own.count == 0);
        smaller += out && own.count < all.count;
      }
    }
  }
  assert_true(smaller > 100);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_rules_are_best_play_under_toss_however_ties_fall),
      cmocka_unit_test(rules_are_scored_as_they_play),
      cmocka_unit_test(the_deciding_line_is_the_last_to_drop_a_color),
      cmocka_unit_test(every_coin_is_seen_or_a_suspect_or_has_a_witness),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
