#include "cli/tenpenny/tenpenny.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/output.h"
#include "tenpenny/read/faces.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"

tp_status cli_read_model(const cli_arguments *arguments, tp_model last, tp_model *model,
                         tp_fault *fault) {
  int choice = (int)*model;
  TP_TRY(cli_choice(arguments, "model", tp_model_names, (size_t)last + 1, &choice, fault));
  *model = (tp_model)choice;
  return TP_OK;
}

static tp_status read_text(const cli_arguments *arguments, tp_text *text, tp_fault *fault) {
  if (arguments->operand_count > 0) return cli_join_operands(arguments, text, fault);
  if (isatty(STDIN_FILENO)) cli_note("type the coins, like R R R G/B G B O O Y, then Ctrl-D");
  return cli_read_file("-", TP_MAX_POSITION_BYTES, text, fault);
}

tp_status cli_read_position(const cli_arguments *arguments, tp_position *position,
                            tp_fault *fault) {
  tp_text text = {0};
  tp_fault note = {0};
  tp_status status = read_text(arguments, &text, fault);
  if (status == TP_OK)
    status = tp_position_read(tp_text_string(&text), text.length, position, &note, fault);
  if (note.code) cli_print_fault(&note);
  tp_text_free(&text);
  return status;
}

tp_status cli_read_question(const cli_arguments *arguments, tp_position *position, tp_model *model,
                            tp_fault *fault) {
  *model = TP_MODEL_TOSS;
  TP_TRY(cli_read_model(arguments, TP_MODEL_MINIMAX, model, fault));
  return cli_read_position(arguments, position, fault);
}

const char *cli_model_meaning(tp_model model) {
  static const char *const meanings[] = {
      "every layout is equally likely",
      "every missing coin that fits the opening tops is equally likely",
      "the layout comes from the mix that is worst for the guesser",
  };
  return meanings[model];
}

void cli_print_question(const tp_position *position, tp_model model) {
  cli_say("Coins: %s", tp_name_position(position).text);
  cli_say("Model: %s (%s)", tp_model_name(model), cli_model_meaning(model));
  putchar('\n');
}
