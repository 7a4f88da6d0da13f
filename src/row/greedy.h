// Best play against a second player who always takes the larger end, and the left one on a tie.
// It takes O(n^2) time. Margins are the first player's.
#ifndef TP_ROW_GREEDY_H
#define TP_ROW_GREEDY_H

#include "base/fault.h"
#include "tuppence/row.h"

// Fills in each legal first move, in order of place. It needs O(n) memory.
tp_status tp_greedy_moves(const int64_t *coins, size_t count, bool loop, const tp_control *control,
                          tp_row_move *moves, tp_fault *fault);

// Writes the places of one best game that starts with the coin at `opening`. It needs n^2/4 bits.
tp_status tp_greedy_line(const int64_t *coins, size_t count, size_t opening,
                         const tp_control *control, size_t *line, tp_fault *fault);

#endif
