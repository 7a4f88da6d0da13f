// `row solve --explain` in words.
#ifndef CLI_ROW_EXPLANATION_H
#define CLI_ROW_EXPLANATION_H

#include "row/by_hand.h"
#include "row/stream.h"
#include "tuppence/row.h"

// Fuses the row, and prints the steps and how its margin is read off.
tp_valley_reading cli_explain_margin(tp_hand_row *row, int decimals);

// The result must have its coins, and no more than TP_HAND_COINS.
void cli_print_explanation(const tp_solved_game *result, bool loop);

#endif
