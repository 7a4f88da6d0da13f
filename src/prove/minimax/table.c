#include "prove/minimax/minimax.h"

#include <assert.h>

tp_status minimax_solve_table(int colors, tp_model model, const tp_control *control,
                              tp_pattern_table *table, minimax_game *game, tp_fault *fault) {
  *game = (minimax_game){.count = 0};
  table->colors = 0;
  if (model != TP_MODEL_MINIMAX)
    return tp_pattern_table_solve(colors, model, control, table, fault);
  TP_TRY(minimax_check_colors(colors, fault));
  TP_TRY(tp_pattern_table_solve(colors, TP_MODEL_TOSS, control, table, fault));
  TP_TRY(minimax_solve_game(colors, control, game, fault));
  assert(game->count == table->count);
  table->model = model;
  for (int i = 0; i < table->count; i++)
    mpq_set(table->rows[i].expected, game->solutions[i]->value);
  tp_pattern_table_sum_up(table);
  return TP_OK;
}
