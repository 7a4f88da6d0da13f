// tuppence tenpenny solve
#include <stdio.h>
#include <stdlib.h>

#include "base/fraction.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "engine/json.h"
#include "prove/minimax/minimax.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"
#include "tenpenny/weighted/layouts.h"

static void print_totals(tp_model model, const char *expected, int worst) {
  cli_say("Expected turns to come, under %s: %s.", tp_model_name(model), expected);
  cli_say("Fewest turns that some strategy never exceeds: %d. (The strategy that is best on "
          "average can take more.)",
          worst);
}

static void print_text(const tp_position *position, tp_model model, const tp_analysis *analysis,
                       const tp_card_working *card) {
  cli_print_question(position, model);
  if (analysis->candidate_count == 1) {
    cli_say("Proven: %s is missing. No other coin fits, so no more turns are needed.",
            tp_name_pair(analysis->candidates[0].coin).text);
    return;
  }
  cli_say("Turn a coin that shows %s.", tp_name_colors(tp_best_colors(analysis), " or ").text);
  unsigned rule = card->colors ? card->colors : tp_rule_apply(position).colors;
  cli_say("The %s turns %s%s.", card->colors ? "card" : "three-line rule",
          tp_name_colors(rule, " or ").text,
          rule & ~tp_best_colors(analysis) ? ", so it can lose here" : ", so it is best here");
  print_totals(model, tp_fraction_show(&analysis->expected).text, analysis->worst);
  puts("\n  turn     expected turns, this one included");
  for (const tp_turn *turn = analysis->turns; turn < analysis->turns + analysis->turn_count; turn++)
    printf("  %-7s  %s%s\n", tp_color_name(turn->color), tp_fraction_show(&turn->expected).text,
           turn->best ? "  best" : "");
  puts("\n  missing  chance");
  for (int i = 0; i < analysis->candidate_count; i++)
    printf("  %-7s  %s\n", tp_name_pair(analysis->candidates[i].coin).text,
           tp_fraction_show(&analysis->candidates[i].chance).text);
  if (model != TP_MODEL_MINIMAX) return;
  putchar('\n');
  cli_say(CLI_BEST_REPLY_WARNING);
}

static tp_status solve(tp_solver *solver, const tp_position *position, tp_model model, bool as_json,
                       tp_fault *fault) {
  tp_analysis analysis;
  TP_TRY(tp_analyze(solver, position, model, &analysis, fault));
  tp_card_working card;
  TP_TRY(tp_card_consult(solver, position, model, &card, fault));
  cli_progress_end();
  if (!as_json) {
    print_text(position, model, &analysis, &card);
    return TP_OK;
  }
  tp_json json = cli_begin_json();
  tp_json_analysis(&json, position, model, &analysis, &card);
  return cli_print_json(&json, fault);
}

static tp_status print_value(const tp_position *position, const mpq_t value, int worst,
                             bool as_json, tp_fault *fault) {
  if (!as_json) {
    cli_print_question(position, TP_MODEL_MINIMAX);
    print_totals(TP_MODEL_MINIMAX, cli_show_ratio(value).text, worst);
    cli_say("`tuppence tenpenny minimax` gives both sides' mixes.");
    return TP_OK;
  }
  tp_json json = cli_begin_json();
  char *expected = mpq_get_str(NULL, 10, value);
  tp_json_value(&json, position, TP_MODEL_MINIMAX, expected, worst);
  free(expected);
  return cli_print_json(&json, fault);
}

// Where no mix is stored, the game for the opening's pattern is solved afresh.
static tp_status solve_opening(tp_solver *solver, const tp_position *position, bool as_json,
                               tp_fault *fault) {
  for (int i = 0; i < position->count; i++)
    if (position->under[i] != TP_UNSEEN)
      return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                     "under minimax, coins may be turned only with %d colours; give the tops alone",
                     TP_MIX_COLORS);
  tp_pattern pattern = {.colors = position->colors};
  tp_sort_tops(position, pattern.counts);
  minimax_solution *solution;
  TP_TRY(
      minimax_solve(pattern.colors, pattern.counts, tp_solver_control(solver), &solution, fault));
  int worst;
  tp_status status = tp_solver_worst(solver, position, &worst, fault);
  cli_progress_end();
  if (status == TP_OK) status = print_value(position, solution->value, worst, as_json, fault);
  minimax_free(solution);
  return status;
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  tp_position position;
  tp_model model;
  TP_TRY(cli_read_question(arguments, &position, &model, fault));
  bool as_json = cli_has(arguments, "json");
  cli_progress_begin("Solving");
  if (model == TP_MODEL_MINIMAX && position.colors != TP_MIX_COLORS)
    return solve_opening(arguments->solver, &position, as_json, fault);
  return solve(arguments->solver, &position, model, as_json, fault);
}

const cli_command cli_tenpenny_solve = {
    .group = "tenpenny",
    .name = "solve",
    .operands = "[POSITION]",
    .summary = "Find the best turn, and what can be missing",
    .details = CLI_POSITION_HELP
    "\nThe toss model takes up to 7 colours and even up to 6. Minimax takes any\n"
    "position of 5 colours that its mix deals, and openings of up to 6.\n"
    "\nExample: tuppence tenpenny solve R R R G/B G/R B O O Y/G\n",
    .options = {CLI_MODEL_OPTION, {"json", NULL, "print one JSON object"}},
    .run = run,
};
