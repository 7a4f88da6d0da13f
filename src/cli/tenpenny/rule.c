// tuppence tenpenny rule
#include "cli/tenpenny/tenpenny.h"

#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "engine/json.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/toss/toss.h"

void cli_print_rule(const tp_guess_rule *rule) {
  cli_say("A suspect is a coin that can still be missing. Look only at colours that are on a "
          "suspect and that some unturned coin shows.\n");
  for (size_t i = 0; i < TP_COUNT(rule->lines) && rule->lines[i]; i++)
    cli_say("  %zu. %s", i + 1, rule->lines[i]);
  putchar('\n');
}

static tp_status print_json(const tp_guess_rule *rule, const tp_pattern_table *best,
                            const tp_rule_score *score, tp_fault *fault) {
  tp_json json = cli_begin_json();
  tp_json_rule_score(&json, rule, best, score);
  return cli_print_json(&json, fault);
}

static void print_text(const tp_guess_rule *rule, const tp_pattern_table *best,
                       const tp_rule_score *score) {
  cli_print_rule(rule);
  cli_say("Expected turns with %d colours, with any further tie broken at random.", best->colors);
  cli_say("Model: %s (%s)", tp_model_name(best->model), cli_model_meaning(best->model));
  printf("\n%-13s  %9s  %9s  %9s\n", "pattern", "best play", "the rule", "loss");
  int exact = 0;
  for (int row = 0; row < best->count; row++) {
    const tp_rule_cost *cost = &score->rows[row];
    exact += mpq_sgn(cost->loss) == 0;
    printf("%-13s  %9.6f  %9.6f  %9.*f\n", tp_name_pattern(&best->rows[row].pattern).text,
           mpq_get_d(best->rows[row].expected), mpq_get_d(cost->expected),
           mpq_sgn(cost->loss) ? 6 : 0, mpq_get_d(cost->loss));
  }
  putchar('\n');
  cli_say("The rule is best play in %d of the %d patterns.", exact, best->count);
  if (exact == best->count) return;
  cli_say("It loses most in %s: %s turns.",
          tp_name_pattern(&best->rows[score->dearest].pattern).text,
          cli_show_ratio(score->rows[score->dearest].loss).text);
  cli_say("Counting each pattern as often as a toss gives it, it loses %s.",
          cli_show_ratio(score->mean.loss).text);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  uint64_t colors = TP_USUAL_COLORS, lines = 3;
  tp_model model = TP_MODEL_TOSS;
  TP_TRY(cli_number(arguments, "colors", TP_MIN_COLORS, TP_TOSS_MAX_COLORS, &colors, fault));
  TP_TRY(cli_number(arguments, "lines", 2, 3, &lines, fault));
  TP_TRY(cli_read_model(arguments, TP_MODEL_EVEN, &model, fault));
  const tp_guess_rule *rule = &tp_guess_rules[lines == 3 ? TP_THREE_LINES : TP_TWO_LINES];
  tp_control control = cli_progress_begin("Following the rule");
  tp_pattern_table best;
  tp_rule_score score = {0};
  tp_status status = tp_pattern_table_solve((int)colors, model, &control, &best, fault);
  if (status == TP_OK) status = tp_score_rule(rule, &best, arguments->solver, &score, fault);
  cli_progress_end();
  if (status == TP_OK && cli_has(arguments, "json"))
    status = print_json(rule, &best, &score, fault);
  else if (status == TP_OK)
    print_text(rule, &best, &score);
  tp_rule_score_free(&score);
  tp_pattern_table_free(&best);
  return status;
}

const cli_command cli_tenpenny_rule = {
    .group = "tenpenny",
    .name = "rule",
    .summary = "Give a rule to play by hand, and what it costs",
    .details = "It follows the rule from every opening, and compares that with best play.\n"
               "The toss model takes up to 7 colours and even up to 6.\n",
    .options = {{"colors", "K", "the number of colours, from 3 to 7 (default 5)"},
                {"model", "toss|even", "how the layout is drawn (default toss)"},
                {"lines", "N", "3 for the usual rule (default), 2 for a shorter"},
                {"json", NULL, "print one JSON object"}},
    .run = run,
};
