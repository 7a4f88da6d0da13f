// What Tenpenny's solving commands share.
#ifndef CLI_TENPENNY_TENPENNY_H
#define CLI_TENPENNY_TENPENNY_H

#include "base/bigint.h"
#include "base/fraction.h"
#include "base/json.h"
#include "base/ratio.h"
#include "cli/command.h"
#include "prove/answers/answers.h"
#include "prove/minimax/minimax.h"
#include "tenpenny/explain/explain.h"
#include "tenpenny/rules/pattern.h"
#include "tenpenny/strategy/strategy.h"

// question.c: reading a position and a model, and naming them.
#define CLI_MODEL_OPTION                                                                           \
  { "model", "toss|even|minimax", "how the layout is drawn (default toss)" }

#define CLI_POSITION_HELP                                                                          \
  "A position lists the coins: R for an unturned red top, G/B for a green top\n"                   \
  "with blue beneath. The colours are R G B O Y P W K (K is black), or their\n"                    \
  "names. With no position, it is read from standard input.\n"

#define CLI_BEST_REPLY_WARNING                                                                     \
  "This is a best reply to the constructor's mix. It is not itself safe: a constructor who knew "  \
  "it might do better. `tuppence tenpenny minimax` gives the guesser's safe mix."

// Reads the operands, or standard input if there are none. A question has --model too.
tp_status cli_read_position(const cli_arguments *arguments, tp_position *position, tp_fault *fault);
tp_status cli_read_question(const cli_arguments *arguments, tp_position *position, tp_model *model,
                            tp_fault *fault);

// Reads --model, offering those up to `last`. Leaves `model` alone if it was not given.
tp_status cli_read_model(const cli_arguments *arguments, tp_model last, tp_model *model,
                         tp_fault *fault);

const char *cli_model_meaning(tp_model model); // "every layout is equally likely"
void cli_print_question(const tp_position *position, tp_model model);

// ratio.c: showing exact fractions that may be too long for a tp_fraction.

// As tp_fraction_show; "about 8.125000" if the fraction would not fit on a line.
tp_shown_fraction cli_show_ratio(const mpq_t ratio);

// values.c: minimax values, as `minimax` and `verify` both list them.

// The counts may come in any order.
tp_pattern cli_pattern_of(int colors, const int counts[]);

void cli_print_values_heading(void);

// A fraction that is too long for one line goes on over more.
void cli_print_value(const tp_pattern *pattern, const mpq_t value);

// Adds the keys "pattern" and "value" to the open object.
void cli_json_value(tp_json *json, const tp_pattern *pattern, const mpq_t value);

// mixes.c: a minimax solution, for people, and as JSON.

// A paragraph and a table each, in 80 columns.
void cli_print_constructor_mix(const minimax_solution *solution);
void cli_print_guesser_mix(const minimax_solution *solution);

// Adds the keys "constructor" and "guesser" to the open object.
void cli_json_mixes(tp_json *json, const minimax_solution *solution);

// card.c: a card, as `card` and `answers` both print it.
void cli_print_card(const tp_card *card, const tp_card_figures *figures);

// rule.c: a rule for the guesser, as `rule` and `answers` both print it.
void cli_print_rule(const tp_guess_rule *rule);

// strategy_print.c: a strategy as numbered steps, and as a picture in Graphviz's DOT language.
void cli_print_strategy_text(const tp_strategy *strategy);
void cli_print_strategy_dot(const tp_strategy *strategy);

// answers_text.c: the three answers in plain words.
void cli_print_answers(const answers *all);

#endif
