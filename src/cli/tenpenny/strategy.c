// tuppence tenpenny strategy
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "engine/json.h"

enum { TEXT, JSON, DOT };

static tp_status print(const tp_strategy *strategy, int format, tp_fault *fault) {
  if (format == TEXT) cli_print_strategy_text(strategy);
  if (format == DOT) cli_print_strategy_dot(strategy);
  if (format != JSON) return TP_OK;
  tp_json json = cli_begin_json();
  tp_json_strategy(&json, strategy);
  return cli_print_json(&json, fault);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  static const char *const formats[] = {[TEXT] = "text", [JSON] = "json", [DOT] = "dot"};
  int format = cli_has(arguments, "json") ? JSON : TEXT;
  TP_TRY(cli_choice(arguments, "format", formats, TP_COUNT(formats), &format, fault));
  if (cli_has(arguments, "json") && format != JSON)
    return TP_REFUSE(fault, FAULT_USAGE, "give --json or --format %s, not both", formats[format]);
  tp_position position;
  tp_model model;
  TP_TRY(cli_read_question(arguments, &position, &model, fault));
  cli_progress_begin("Solving");
  tp_strategy strategy;
  tp_status status = tp_strategy_new(arguments->solver, &position, model, &strategy, fault);
  cli_progress_end();
  if (status == TP_OK) status = print(&strategy, format, fault);
  tp_strategy_free(&strategy);
  return status;
}

const cli_command cli_tenpenny_strategy = {
    .group = "tenpenny",
    .name = "strategy",
    .operands = "[POSITION]",
    .summary = "Print a best strategy as a decision tree",
    .details = CLI_POSITION_HELP
    "\nThe toss model takes up to 7 colours and even up to 6. Minimax takes 5, and\n"
    "prints a best reply to the constructor's mix, which is not itself safe.\n"
    "\nExample: tuppence tenpenny strategy RRRGGBOOY --format dot | dot -Tsvg >a.svg\n",
    .options = {CLI_MODEL_OPTION,
                {"format", "text|json|dot", "dot is for Graphviz (default text)"},
                {"json", NULL, "the same as --format json"}},
    .run = run,
};
