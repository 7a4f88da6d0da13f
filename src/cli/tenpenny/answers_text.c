#include "cli/tenpenny/tenpenny.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/output.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

#define PARAGRAPH(...) (putchar('\n'), cli_say(__VA_ARGS__))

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
          "count turns until the missing coin is proven, and depend on how the layout is drawn:");
  putchar('\n');
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++)
    printf("  %-9s%s\n", tp_model_name(model), cli_model_meaning(model));
}

static void print_openings(const answers *all) {
  printf("\n  %-11s%-11s%-19s%-7s%-19s%s\n", "pattern", "tops", "even: turns", "first",
         "toss: turns", "first");
  for (int i = 0; i < all->tables[TP_MODEL_EVEN].count; i++) {
    const tp_pattern_row *even = &all->tables[TP_MODEL_EVEN].rows[i];
    const unsigned *best = all->openings[i].best;
    printf("  %-11s%-11s%-19s%-7s%-19s%s\n", tp_name_pattern(&even->pattern).text,
           tops_of(even).text, cli_show_ratio(even->expected).text,
           letters_of(best[TP_MODEL_EVEN]).text,
           cli_show_ratio(all->tables[TP_MODEL_TOSS].rows[i].expected).text,
           letters_of(best[TP_MODEL_TOSS]).text);
  }
  PARAGRAPH("Where the best first move differs:");
  for (int i = 0; i < all->tables[TP_MODEL_EVEN].count; i++) {
    const unsigned *best = all->openings[i].best;
    if (best[TP_MODEL_EVEN] == best[TP_MODEL_TOSS]) continue;
    cli_say("  %s: %s under even, but %s under toss.",
            tops_of(&all->tables[TP_MODEL_EVEN].rows[i]).text,
            tp_name_colors(best[TP_MODEL_EVEN], " or ").text,
            tp_name_colors(best[TP_MODEL_TOSS], " or ").text);
  }
}

static void print_rule_cost(const answers *all, tp_model model) {
  const tp_pattern_table *best = &all->tables[model];
  const tp_rule_score *score = &all->scores[TP_THREE_LINES][model];
  if (mpq_sgn(score->mean.loss) == 0) {
    PARAGRAPH("Under %s it is exactly best play from every opening, however those ties fall: %s "
              "turns on average.",
              tp_model_name(model), cli_show_ratio(best->mean).text);
    return;
  }
  int exact = 0;
  for (int row = 0; row < score->count; row++)
    exact += mpq_sgn(score->rows[row].loss) == 0;
  PARAGRAPH("Under %s it is best play in %d of the %d patterns of tops. It expects %s turns, which "
            "is %s more than best play. It loses most in %s: %s turns.",
            tp_model_name(model), exact, score->count, cli_show_ratio(score->mean.expected).text,
            cli_show_ratio(score->mean.loss).text,
            tp_name_pattern(&best->rows[score->dearest].pattern).text,
            cli_show_ratio(score->rows[score->dearest].loss).text);
}

static void print_headline(const answers *all) {
  PARAGRAPH("This rule needs no computer. It is close to best play, and for tossed coins it is "
            "best play.");
  putchar('\n');
  cli_print_rule_terms();
  cli_print_rule_lines(&tp_guess_rules[TP_THREE_LINES]);
  cli_say("Any tie after that is free. The inventor asked about even. In the averages, each "
          "pattern counts as often as a toss gives it, and free ties fall at random.");
  print_rule_cost(all, TP_MODEL_EVEN);
  print_rule_cost(all, TP_MODEL_TOSS);
  PARAGRAPH("`tuppence tenpenny rule` gives its cost in each pattern, and with more colours.");
}

static void print_other_rules(const answers *all) {
  PARAGRAPH("A shorter rule is as exact under toss, and loses less under even:");
  cli_print_rule_lines(&tp_guess_rules[TP_TWO_LINES]);
  cli_say("And these rules of thumb need no suspects:");
  putchar('\n');
  for (int i = 0; i < TP_THREE_LINES; i++)
    printf("  %-12s%s\n", tp_guess_rules[i].name, tp_guess_rules[i].lines[0]);
  PARAGRAPH("Best play expects %s turns under even and %s under toss. Each rule adds this many:",
            cli_show_ratio(all->tables[TP_MODEL_EVEN].mean).text,
            cli_show_ratio(all->tables[TP_MODEL_TOSS].mean).text);
  printf("\n  %-12s%-30s%s\n", "rule", "even", "toss");
  for (int i = 0; i < TP_GUESS_RULE_COUNT; i++)
    printf("  %-12s%-30s%s\n", tp_guess_rules[i].name,
           cli_show_ratio(all->scores[i][TP_MODEL_EVEN].mean.loss).text,
           cli_show_ratio(all->scores[i][TP_MODEL_TOSS].mean.loss).text);
}

static void print_strategy_answer(const answers *all) {
  const tp_pattern_table *even = &all->tables[TP_MODEL_EVEN];
  PARAGRAPH("1. WHICH STRATEGY NEEDS THE FEWEST TURNS?");
  print_headline(all);
  PARAGRAPH("His picture of the tops is lost, so here is every pattern that the tops can make: "
            "the turns that best play expects, and the colours that it can turn first.");
  print_openings(all);
  PARAGRAPH("For the whole decision tree of any row, give its tops:");
  printf("  tuppence tenpenny strategy %s --model even\n",
         tops_of(&even->rows[even->dearest]).text);
  print_other_rules(all);
}

static void print_giveaway_answer(const answers *all) {
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS];
  PARAGRAPH("2. CAN THE TOPS ALONE GIVE THE COIN AWAY?");
  PARAGRAPH("Yes, exactly when two colours show nowhere. The coin with those two colours would "
            "have to show one of them, so it is the missing one.");
  putchar('\n');
  for (int i = 0; i < toss->count; i++) {
    const tp_pattern_row *row = &toss->rows[i];
    if (!all->openings[i].given_away) continue;
    cli_say("  %s: %s lacks %s. Of the %" PRIu64 " tosses, %" PRIu64 " have this pattern.",
            tp_name_pattern(&row->pattern).text, tops_of(row).text,
            tp_name_pair(all->openings[i].missing).text, toss->tosses, row->tosses);
  }
  PARAGRAPH("So the chance that a toss gives the coin away is %s.",
            tp_fraction_show(&all->giveaway_chance).text);
}

static void print_constructor_answer(const answers *all) {
  const tp_pattern_table *minimax = &all->tables[TP_MODEL_MINIMAX];
  const tp_pattern_row *dearest = &minimax->rows[minimax->dearest];
  PARAGRAPH("3. HOW SHOULD THE CONSTRUCTOR PLAY?");
  PARAGRAPH("Show the pattern %s, and draw the layout from the mix below. Then no guesser can "
            "expect fewer than %s turns, and against the guesser's mix no constructor can get "
            "more. That is the minimax value. For each pattern it is:",
            tp_name_pattern(&dearest->pattern).text, cli_show_ratio(dearest->expected).text);
  putchar('\n');
  for (const tp_pattern_row *row = minimax->rows; row < minimax->rows + minimax->count; row++)
    printf("  %-11s%s\n", tp_name_pattern(&row->pattern).text, cli_show_ratio(row->expected).text);
  putchar('\n');
  cli_print_constructor_mix(all->game.solutions[minimax->dearest]);
  putchar('\n');
  cli_print_guesser_mix(all->game.solutions[minimax->dearest]);
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS], *even = &all->tables[TP_MODEL_EVEN];
  PARAGRAPH("On a simpler reading the constructor picks only the pattern, and the layout behind it "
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
