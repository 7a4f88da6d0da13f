// Every opening of a loop in O(n log n) time. docs/row-solving.md has the argument.
#ifndef TP_ROW_LOOP_H
#define TP_ROW_LOOP_H

#include "base/fault.h"
#include "tuppence/row.h"

// Fills in one move for each coin, in order of place.
tp_status tp_loop_moves(const int64_t *coins, size_t count, const tp_control *control,
                        tp_row_move *moves, tp_fault *fault);

#endif
