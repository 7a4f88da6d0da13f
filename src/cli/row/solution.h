// How `row solve` prints a solved game.
#ifndef CLI_ROW_SOLUTION_H
#define CLI_ROW_SOLUTION_H

#include "base/fault.h"
#include "row/stream.h"
#include "tuppence/row.h"

// In a batch, a result is one line that says where its game was.
tp_status cli_print_row_json(const tp_solved_game *result, unsigned flags, bool batch,
                             tp_fault *fault);
void cli_print_row_brief(const tp_solved_game *result);
void cli_print_row_text(const tp_solved_game *result, unsigned flags);

#endif
