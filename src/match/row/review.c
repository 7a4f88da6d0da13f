// Prices each move against perfect play.
#include "base/fraction.h"
#include "match/row/row.h"

tp_status tp_row_review(const tp_game_view *view, tp_solver *solver, tp_model model,
                        tp_review *review, tp_fault *fault) {
  (void)solver, (void)model;
  uint64_t unit = tp_power_of_ten(view->setup.row.decimals);
  tp_row_game game = tp_row_game_after(view, 0);
  for (int i = 0; i == 0 || i < view->move_count; i++) {
    tp_row_moves moves;
    TP_TRY(tp_row_value_moves(&game, &moves, fault));
    tp_valued_move best = moves.all[moves.best], played = best;
    if (i == 0) review->par = tp_fraction_of(best.margin, unit);
    if (i == view->move_count) break;
    for (int move = 0; move < moves.count; move++)
      if (moves.all[move].place == view->row.taken[i]) played = moves.all[move];
    int side = i % 2 ? -1 : 1;
    review->moves[i] = (tp_priced_move){.move = played.place,
                                        .better = played.margin < best.margin ? best.place : 0,
                                        .loss = tp_fraction_of(best.margin - played.margin, unit),
                                        .before = tp_fraction_of(side * best.margin, unit),
                                        .after = tp_fraction_of(side * played.margin, unit)};
    tp_row_take(&game, played.place);
  }
  return TP_OK;
}
