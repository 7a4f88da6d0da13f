// The cards, the even constructor and the die, against the literal solver.
#include "check.h"
#include "literal.h"

#include "prove/answers/answers.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/position.h"

enum { COLORS = LITERAL_COLORS, COINS = LITERAL_COINS, RENAMINGS = 120 };

static literal_world room[LITERAL_WORLDS];

// Each way to rename colours that leaves the count of every colour's tops alone.
static int list_renamings(const tp_position *tops, int names[RENAMINGS][COLORS]) {
  int showing[COLORS] = {0}, count = 0;
  for (int coin = 0; coin < COINS; coin++)
    showing[tops->top[coin]]++;
  for (int code = 0; code < COLORS * COLORS * COLORS * COLORS * COLORS; code++) {
    unsigned used = 0;
    for (int color = 0, rest = code; color < COLORS; color++, rest /= COLORS) {
      names[count][color] = rest % COLORS;
      if (showing[color] == showing[rest % COLORS]) used |= 1U << rest % COLORS;
    }
    count += used == (1U << COLORS) - 1;
  }
  return count;
}

// What a player at the table can see, and cross off with a pencil.
typedef struct {
  int start[COLORS], unturned[COLORS], beneath[COLORS];
  bool seen[COLORS][COLORS], suspect[COLORS][COLORS];
  int suspects[COLORS];
} notes;

static notes take_notes(const tp_position *position) {
  notes it = {.start = {0}};
  for (int coin = 0; coin < COINS; coin++) {
    int top = position->top[coin], under = position->under[coin];
    it.start[top]++;
    it.unturned[top] += under == TP_UNSEEN;
    if (under == TP_UNSEEN) continue;
    it.beneath[under]++;
    it.seen[top][under] = true;
  }
  for (int a = 0; a < COLORS; a++)
    for (int b = 0; b < COLORS; b++)
      it.suspects[a] += it.suspect[a][b] = a != b && !it.seen[a][b] && !it.seen[b][a];
  for (int round = 0; round < COLORS * COLORS; round++) {
    int a = round % COLORS;
    if (it.suspects[a] != it.unturned[a]) continue;
    for (int b = 0; b < COLORS; b++) {
      it.suspects[b] -= it.suspect[a][b];
      it.suspect[a][b] = it.suspect[b][a] = false;
    }
    it.suspects[a] = 0;
  }
  return it;
}

static bool is_stranded(const notes *it, int a, int b) {
  return a != b && !it->seen[a][b] && !it->seen[b][a] && it->unturned[b] == 0;
}

static bool says_stop(const notes *it) {
  for (int a = 0; a < COLORS; a++)
    for (int b = 0; b < COLORS; b++)
      if (it->unturned[a] == 0 && is_stranded(it, a, b)) return true;
  return false;
}

// Lowest first, with two decimal digits for each line.
static int rank_of(const tp_card_lines *lines, const notes *it, int color) {
  int partners = 0, stranded = 0, rank = 0;
  for (int other = 0; other < COLORS; other++) {
    partners += it->suspect[color][other] * it->unturned[other];
    stranded |= is_stranded(it, color, other);
  }
  const int ranks[] = {[TP_SEEN] = it->start[color] + it->beneath[color],
                       [TP_BENEATH] = it->beneath[color],
                       [TP_FEWEST] = it->unturned[color],
                       [TP_MOST] = -it->unturned[color],
                       [TP_START] = -it->start[color],
                       [TP_PARTNERS] = -partners,
                       [TP_STRANDED] = -stranded};
  for (int line = 0; line < lines->count; line++)
    rank = 100 * rank + ranks[lines->measures[line]];
  return rank;
}

static tp_card card;
static int names[RENAMINGS][COLORS], renamings;

// It reads only the first case of each exception, and renames that for itself.
static unsigned read_card(const notes *it) {
  unsigned colors = 0;
  for (int i = 0; i < card.exception_count * renamings; i++) {
    const tp_card_case *first = &card.exceptions[i / renamings].cases[0];
    const int *name = names[i % renamings];
    bool same = true;
    for (int a = 0; a < COLORS; a++)
      for (int b = 0; b < COLORS; b++)
        same &= it->seen[name[a]][name[b]] == (first->seen >> (8 * a + b) & 1);
    if (same) colors |= 1U << name[__builtin_ctz(first->colors)];
  }
  if (colors) return colors;
  for (int color = 0, lowest = INT32_MAX; color < COLORS; color++) {
    if (!it->unturned[color] || (card.lines.among_suspects && !it->suspects[color])) continue;
    int rank = rank_of(&card.lines, it, color);
    if (rank < lowest) colors = 0;
    if (rank <= lowest) colors |= 1U << color;
    if (rank < lowest) lowest = rank;
  }
  return colors;
}

static int64_t least_turns[LITERAL_PLACES];

// Weight times the expected turns of best play.
static int64_t best_play(tp_position position, literal_worlds worlds) {
  int64_t *least = &least_turns[literal_place(&position)];
  if (literal_proven(worlds)) return 0;
  for (int coin = 0, known = *least > 0; !known && coin < COINS; coin++) {
    if (position.under[coin] != TP_UNSEEN) continue;
    int64_t turns = 1 + literal_weight(worlds); // one more, so that 0 can stand for unknown
    tp_position after = position;
    for (after.under[coin] = 0; after.under[coin] < COLORS; after.under[coin]++)
      turns += best_play(after, literal_where(worlds, coin, after.under[coin]));
    if (!*least || turns < *least) *least = turns;
  }
  return *least - 1;
}

// Checks that every turn that the card allows is best, and adds up how long its games take.
static void follow(tp_position position, literal_worlds worlds, double lot, double lengths[]) {
  if (worlds.count == 0) return;
  notes it = take_notes(&position);
  assert_int_equal(says_stop(&it), literal_proven(worlds));
  unsigned colors = says_stop(&it) ? 0 : read_card(&it);
  assert_int_equal(tp_card_apply(&card, &position).colors, colors);
  if (says_stop(&it)) *lengths += lot * (double)literal_weight(worlds);
  for (unsigned left = colors; left; left &= left - 1) {
    int coin = 0;
    while (position.under[coin] != TP_UNSEEN || position.top[coin] != __builtin_ctz(left))
      coin++;
    int64_t turns = literal_weight(worlds);
    tp_position after = position;
    for (after.under[coin] = 0; after.under[coin] < COLORS; after.under[coin]++) {
      literal_worlds found = literal_where(worlds, coin, after.under[coin]);
      turns += best_play(after, found);
      follow(after, found, lot / __builtin_popcount(colors), lengths + 1);
    }
    assert_int_equal(turns, best_play(position, worlds));
  }
}

static tp_position parsed(const char *text) {
  tp_position position;
  assert_ok(tp_position_parse(text, strlen(text), &position, NULL));
  return position;
}

static void assert_fraction(const tp_fraction *fraction, int64_t top, int64_t bottom) {
  char *slash;
  int64_t numerator = strtoll(fraction->text, &slash, 10);
  assert_int_equal(numerator * bottom, top * (*slash ? strtoll(slash + 1, NULL, 10) : 1));
}

static void check_card(tp_solver *solver, tp_position tops) {
  static tp_card_figures figures;
  assert_ok(tp_card_new(solver, &tops, &card, NULL));
  assert_ok(tp_card_figure(solver, &card, &figures, NULL));
  renamings = list_renamings(&tops, names);
  literal_worlds worlds = literal_list(&tops, TP_MODEL_EVEN, room);
  memset(least_turns, 0, sizeof least_turns);
  double lengths[COINS + 1] = {0};
  follow(tops, worlds, 1 / (double)literal_weight(worlds), lengths);
  assert_fraction(&figures.chances.expected, best_play(tops, worlds), literal_weight(worlds));
  for (int turns = 0; turns <= COINS; turns++) {
    double error = figures.chances.of[turns].approx - lengths[turns];
    assert_true(-1e-9 < error && error < 1e-9);
  }
}

TEST(every_card_is_best_play_however_its_ties_fall) {
  tp_solver *solver;
  assert_ok(tp_solver_new(NULL, &solver, NULL));
  tp_random random = tp_random_new(20, 0);
  int patterns = 0, colors[COLORS] = {0, 1, 2, 3, 4};
  for (tp_pattern it = {.colors = COLORS}; tp_pattern_next(&it); patterns++) {
    tp_position tops = tp_pattern_opening(&it);
    tp_random_shuffle(&random, colors, COLORS);
    tp_random_shuffle(&random, tops.top, COINS);
    for (int coin = 0; coin < COINS; coin++)
      tops.top[coin] = colors[tops.top[coin]];
    check_card(solver, tops);
  }
  assert_int_equal(patterns, 10);
  check_card(solver, parsed(ANSWERS_OPENING));
  assert_int_equal(card.lines.count, 2);
  assert_false(card.lines.among_suspects);
  tp_solver_free(solver);
}

TEST(the_even_constructor_deals_each_world_by_its_weight) {
  enum { DEALS = 24000 };
  tp_position tops = parsed("G R B R G");
  literal_worlds worlds = literal_list(&tops, TP_MODEL_EVEN, room);
  int counts[LITERAL_WORLDS] = {0};
  tp_random random = tp_random_new(4, 0);
  for (int deal = 0; deal < DEALS; deal++) {
    tp_position layout = tp_layout_even(&tops, &random);
    assert_memory_equal(layout.top, tops.top, sizeof tops.top);
    int world = 0;
    while (world < worlds.count && memcmp(room[world].under, layout.under, 5 * sizeof(int)) != 0)
      world++;
    require(world < worlds.count);
    counts[world]++;
  }
  for (int world = 0; world < worlds.count; world++) {
    int64_t expected = DEALS * room[world].weight / literal_weight(worlds);
    assert_in_range(counts[world], expected * 85 / 100, expected * 115 / 100);
  }
}

// How many renamings turn the layout into the world, whose coins may lie in another order.
static int ways_to_deal(const tp_position *layout, const tp_position *tops,
                        const literal_world *world) {
  bool lies[COLORS][COLORS] = {{false}};
  for (int coin = 0; coin < COINS; coin++)
    lies[tops->top[coin]][world->under[coin]] = true;
  int ways = 0;
  for (int i = 0; i < renamings; i++) {
    bool same = true;
    for (int coin = 0; coin < COINS; coin++)
      same &= lies[names[i][layout->top[coin]]][names[i][layout->under[coin]]];
    ways += same;
  }
  return ways;
}

TEST(the_die_holds_the_best_guesser_to_what_it_claims) {
  tp_position tops = parsed("RRGGBBOOY");
  renamings = list_renamings(&tops, names);
  minimax_solution *solution;
  answers_die die;
  assert_ok(minimax_solve(COLORS, (int[TP_MAX_COLORS]){2, 2, 2, 2, 1}, NULL, &solution, NULL));
  assert_ok(answers_share_die(solution, DIE_FACES, &die, NULL));
  literal_worlds worlds = literal_list(&tops, TP_MODEL_TOSS, room);
  for (literal_world *world = room; world < room + worlds.count; world++) {
    world->weight = 0;
    for (int i = 0; i < solution->class_count; i++)
      world->weight +=
          (int64_t)die.faces[i] * ways_to_deal(&solution->classes[i].layout, &tops, world);
  }
  memset(least_turns, 0, sizeof least_turns);
  assert_fraction(&die.expected, best_play(tops, worlds), literal_weight(worlds));
  assert_string_equal(die.expected.text, "199/32");
  minimax_free(solution);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_card_is_best_play_however_its_ties_fall),
      cmocka_unit_test(the_even_constructor_deals_each_world_by_its_weight),
      cmocka_unit_test(the_die_holds_the_best_guesser_to_what_it_claims),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
