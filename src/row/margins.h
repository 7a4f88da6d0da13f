// The margins of many games of one length.
#ifndef TP_ROW_MARGINS_H
#define TP_ROW_MARGINS_H

#include "row/array.h"

tp_status tp_solve_margins(const tp_row_array *games, bool loop, const tp_control *control,
                           int64_t *margins, tp_fault *fault);

// margins_vector.c: the textbook's table, for a block of short games at once.

enum { TP_BLOCK_GAMES = 16 };

// Solves the block that starts at `game`. It returns false if the processor cannot, if fusion would
// be faster, or if the coins are large enough that they may be over the limit.
bool tp_margins_by_vectors(const tp_row_array *games, size_t game, bool loop, int64_t *margins);

#endif
