// `tuppence resume` and `tuppence review`.
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/play/saving.h"
#include "cli/play/screen.h"
#include "cli/play/sitting.h"
#include "cli/tenpenny/tenpenny.h"
#include "engine/json.h"

static tp_status load(const cli_arguments *arguments, tp_match *match, tp_fault *fault) {
  if (arguments->operand_count != 1)
    return TP_REFUSE(fault, FAULT_USAGE, "%s takes one saved game: a file, a link or a game code",
                     arguments->command->name);
  return cli_load_match(arguments->operands[0], match, fault);
}

static tp_status resume(const cli_arguments *arguments, tp_fault *fault) {
  cli_sitting sitting = {.solver = arguments->solver, .autosave = cli_value(arguments, "save")};
  TP_TRY(load(arguments, &sitting.match, fault));
  if (!sitting.autosave && cli_can_save_back(arguments->operands[0])) {
    sitting.autosave = arguments->operands[0];
    sitting.autosave_is_kept = true;
    cli_remark("Your moves are saved in %s as you go.", tp_quote_string(sitting.autosave).text);
  }
  return cli_sitting_run(&sitting, fault);
}

static tp_status review(const cli_arguments *arguments, tp_fault *fault) {
  tp_match match;
  TP_TRY(load(arguments, &match, fault));
  tp_game_view view = tp_view_of(&match);
  tp_model model = view.tenpenny.model;
  TP_TRY(cli_read_model(arguments, TP_MODEL_EVEN, &model, fault));
  if (match.setup.game == TP_GAME_ROW && cli_has(arguments, "model"))
    cli_note("--model is for Tenpenny, and this game is Row");

  tp_review priced;
  TP_TRY(cli_price_game(&match, arguments->solver, model, &priced, fault));

  if (cli_has(arguments, "json")) {
    tp_json json = cli_begin_json();
    tp_json_review(&json, &view, model, &priced);
    return cli_print_json(&json, fault);
  }
  cli_print_review(&view, model, &priced);
  return TP_OK;
}

const cli_command cli_resume = {.name = "resume",
                                .operands = "FILE",
                                .summary = "Go on with a saved game",
                                .details =
                                    "FILE can also be a link or a game code from the page.\n"
                                    "Moves are saved back to FILE, unless --save names another.\n",
                                .options = {CLI_SAVE_OPTION},
                                .run = resume};

const cli_command cli_review = {
    .name = "review",
    .operands = "FILE",
    .summary = "Price every move of a saved game",
    .details = "FILE can also be a link or a game code from the page, or - for standard input.\n",
    .options = {{"model", "toss|even", "price Tenpenny so, not as it was dealt"},
                {"json", NULL, "print one JSON object"}},
    .run = review};
