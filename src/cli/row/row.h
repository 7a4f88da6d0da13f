// How `row solve` words its results and its faults.
#ifndef CLI_ROW_ROW_H
#define CLI_ROW_ROW_H

#include "base/fault.h"
#include "base/text.h"
#include "row/by_hand.h"
#include "row/stream.h"
#include "tuppence/row.h"

// advice.c: telling the user of the reader's faults and notes.

// Adds the flag that settles the report, or that lowered its limit. The library never names flags.
void cli_advise(tp_fault *report, bool batch, unsigned flags);

// A fault that every game of a batch shares is said once. So while the games from the first on have
// one kind of fault, all but the first are held back. Start from {0}, and free `held_back`.
typedef struct {
  uint64_t count, last_line;
  tp_fault_code kind;
  bool mixed; // something else has happened, so each fault is said as it comes
  tp_text held_back;
} cli_refusals;

void cli_report_refusal(cli_refusals *refusals, const tp_fault *refusal);
void cli_report_held_back(cli_refusals *refusals); // and holds back no more

// explanation.c: `row solve --explain` in words.

// Fuses the row, and prints the steps and how its margin is read off.
tp_valley_reading cli_explain_margin(tp_hand_row *row, int decimals);

// The result must have its coins, and no more than TP_HAND_COINS.
void cli_print_explanation(const tp_solved_game *result, bool loop);

// solution.c: how `row solve` prints a solved game.

// In a batch, a result is one line that says where its game was.
tp_status cli_print_row_json(const tp_solved_game *result, unsigned flags, bool batch,
                             tp_fault *fault);
void cli_print_row_brief(const tp_solved_game *result);
void cli_print_row_text(const tp_solved_game *result, unsigned flags);

#endif
