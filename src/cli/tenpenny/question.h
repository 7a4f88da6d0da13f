// What the commands that solve Tenpenny share: reading a position and a model, and naming them.
#ifndef CLI_TENPENNY_QUESTION_H
#define CLI_TENPENNY_QUESTION_H

#include "base/json.h"
#include "cli/command.h"
#include "tenpenny/rules/pattern.h"

#define CLI_MODEL_OPTION                                                                           \
  { "model", "toss|even|minimax", "how the layout is drawn (default toss)" }

#define CLI_POSITION_HELP                                                                          \
  "A position lists the coins: R for an unturned red top, G/B for a green top\n"                   \
  "with blue beneath. The colours are R G B O Y P W K (K is black), or their\n"                    \
  "names. With no position, it is read from standard input.\n"

#define CLI_BEST_REPLY_WARNING                                                                     \
  "This is a best reply to the constructor's mix. It is not itself safe: a constructor who knew "  \
  "it might do better. `tuppence tenpenny minimax` gives the guesser's safe mix."

// Reads --model and the operands, or standard input if there are none.
tp_status cli_read_question(const cli_arguments *arguments, tp_position *position, tp_model *model,
                            tp_fault *fault);

// Reads --model, offering those up to `last`. Leaves `model` alone if it was not given.
tp_status cli_read_model(const cli_arguments *arguments, tp_model last, tp_model *model,
                         tp_fault *fault);

const char *cli_model_meaning(tp_model model); // "every layout is equally likely"
void cli_print_question(const tp_position *position, tp_model model);

#endif
