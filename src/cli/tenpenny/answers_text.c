#include "cli/tenpenny/tenpenny.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/output.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

typedef struct {
  char text[TP_MAX_PAIRS];
} letters;

static letters tops_of(const tp_pattern_row *row) {
  tp_position opening = tp_pattern_opening(&row->pattern);
  letters tops = {""};
  for (int i = 0; i < opening.count; i++)
    tops.text[i] = tp_color_letter(opening.top[i]);
  return tops;
}

static letters letters_of(unsigned colors) {
  letters list = {"-"};
  for (int color = 0, used = 0; color < ANSWERS_COLORS; color++)
    if (tp_has_color(colors, color)) list.text[used++] = tp_color_letter(color);
  return list;
}

static void print_models(void) {
  cli_say("Tenpenny's inventor asked three questions about his five-colour game. The answers "
          "count turns until the missing coin is proven, and depend on how the layout is drawn:\n");
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++)
    printf("  %-9s%s\n", tp_model_name(model), cli_model_meaning(model));
}

static void print_openings(const answers *all) {
  printf("  %-11s%-11s%-19s%-7s%-19s%s\n", "pattern", "tops", "even: turns", "first", "toss: turns",
         "first");
  for (int i = 0; i < all->tables[TP_MODEL_EVEN].count; i++) {
    const tp_pattern_row *even = &all->tables[TP_MODEL_EVEN].rows[i];
    const unsigned *best = all->openings[i].best;
    printf("  %-11s%-11s%-19s%-7s%-19s%s\n", tp_name_pattern(&even->pattern).text,
           tops_of(even).text, cli_show_ratio(even->expected).text,
           letters_of(best[TP_MODEL_EVEN]).text,
           cli_show_ratio(all->tables[TP_MODEL_TOSS].rows[i].expected).text,
           letters_of(best[TP_MODEL_TOSS]).text);
  }
}

static void print_strategy_answer(const answers *all) {
  cli_say("\n1. WHICH STRATEGY NEEDS THE FEWEST TURNS?");
  cli_say("\nHe asked about even. His picture of the tops is lost, so we take those of the example "
          "just before his question.\n");
  cli_print_card(&all->inventors.card, &all->inventors.figures);
  cli_say("\nEvery pattern of tops has such a card, and `tuppence tenpenny card TOPS` prints it. "
          "These are the turns that best play expects, and the colours that it can turn first:\n");
  print_openings(all);
  cli_say(
      "\nCounting each pattern as often as a toss gives it, the cards take %s turns under even. "
      "His card's two lines, used for all tops with no exceptions, take %s more.",
      cli_show_ratio(all->tables[TP_MODEL_EVEN].mean).text,
      cli_show_ratio(all->two_lines_loss).text);
  cli_say("\nFor tossed coins, one rule serves all tops.\n");
  cli_print_rule(&tp_guess_rules[TP_THREE_LINES]);
  const tp_rule_score *scores = all->scores[TP_THREE_LINES];
  cli_say("Under toss it takes %s turns, where best play takes %s. Under even it loses %s.",
          cli_show_ratio(scores[TP_MODEL_TOSS].mean.expected).text,
          cli_show_ratio(all->tables[TP_MODEL_TOSS].mean).text,
          cli_show_ratio(scores[TP_MODEL_EVEN].mean.loss).text);
}

static void print_giveaway_answer(const answers *all) {
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS];
  cli_say("\n2. CAN THE TOPS ALONE GIVE THE COIN AWAY?");
  cli_say("\nYes, exactly when two colours show nowhere. The coin with those two colours would "
          "have to show one of them, so it is the missing one.\n");
  for (int i = 0; i < toss->count; i++) {
    const tp_pattern_row *row = &toss->rows[i];
    if (!all->openings[i].given_away) continue;
    cli_say("  %s: %s lacks %s. Of the %" PRIu64 " tosses, %" PRIu64 " have this pattern.",
            tp_name_pattern(&row->pattern).text, tops_of(row).text,
            tp_name_pair(all->openings[i].missing).text, toss->tosses, row->tosses);
  }
  cli_say("\nSo the chance that a toss gives the coin away is %s.",
          cli_show_ratio(all->giveaway_chance).text);
}

static void print_die(const answers *all, const minimax_solution *solution) {
  cli_say("\nRoll a die for the layout (top/underside). Then shuffle the names of the colours that "
          "show equally often, and shuffle the coins.\n");
  for (int i = 0, face = 1; i < solution->class_count; face += all->die.faces[i++])
    if (all->die.faces[i])
      printf("  %d to %d  hide %s, and lay  %s\n", face, face + all->die.faces[i] - 1,
             tp_name_pair(solution->classes[i].missing).text,
             tp_name_position(&solution->classes[i].layout).text);
  cli_say("\nNo guesser can then expect fewer than %s turns. The best single layout gives %s.",
          tp_fraction_show(&all->die.expected).text,
          tp_fraction_show(&all->one_kind.expected).text);
}

static void print_constructor_answer(const answers *all) {
  const tp_pattern_table *minimax = &all->tables[TP_MODEL_MINIMAX];
  const tp_pattern_row *dearest = &minimax->rows[minimax->dearest];
  cli_say("\n3. HOW SHOULD THE CONSTRUCTOR PLAY?");
  const minimax_solution *solution = all->game.solutions[minimax->dearest];
  cli_say("\nShow the pattern %s, and vary what is behind it.",
          tp_name_pattern(&dearest->pattern).text);
  print_die(all, solution);
  cli_say(
      "\nThe exact mix, below, gives %s turns, and against the guesser's mix no constructor can "
      "get more. That is the minimax value. For each pattern it is:\n",
      cli_show_ratio(dearest->expected).text);
  for (const tp_pattern_row *row = minimax->rows; row < minimax->rows + minimax->count; row++)
    printf("  %-11s%s\n", tp_name_pattern(&row->pattern).text, cli_show_ratio(row->expected).text);
  putchar('\n');
  cli_print_constructor_mix(solution);
  putchar('\n');
  cli_print_guesser_mix(solution);
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS], *even = &all->tables[TP_MODEL_EVEN];
  cli_say("\nOn a simpler reading the constructor picks only the pattern, and the layout behind it "
          "is random. The dearest is then %s under toss, at %s turns, and %s under even, at %s.",
          tp_name_pattern(&toss->rows[toss->dearest].pattern).text,
          cli_show_ratio(toss->rows[toss->dearest].expected).text,
          tp_name_pattern(&even->rows[even->dearest].pattern).text,
          cli_show_ratio(even->rows[even->dearest].expected).text);
}

void cli_print_answers(const answers *all) {
  print_models();
  print_strategy_answer(all);
  print_giveaway_answer(all);
  print_constructor_answer(all);
}
