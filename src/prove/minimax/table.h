// The table of patterns under any model, minimax included.
#ifndef PROVE_MINIMAX_TABLE_H
#define PROVE_MINIMAX_TABLE_H

#include "prove/minimax/minimax.h"
#include "tenpenny/strategy/table.h"

// As tp_pattern_table_solve. `game` gets the solutions behind a minimax table, and is otherwise
// empty. Free both whether or not it succeeds.
tp_status minimax_solve_table(int colors, tp_model model, const tp_control *control,
                              tp_pattern_table *table, minimax_game *game, tp_fault *fault);

#endif
