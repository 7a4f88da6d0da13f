// Prices each turn against the best one.
#include "base/fraction.h"
#include "match/tenpenny/tenpenny.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"

static void price_turn(const tp_position *position, const tp_analysis *analysis, int color,
                       tp_priced_move *move) {
  move->needless = analysis->turn_count == 0;
  move->loss = tp_fraction_of(1, 1);
  for (int i = 0; i < analysis->turn_count; i++) {
    const tp_turn *turn = &analysis->turns[i];
    if (turn->color != color) continue;
    move->loss = tp_fraction_subtract(&turn->expected, &analysis->expected);
    move->better = turn->best ? 0 : tp_first_best_coin(position, analysis);
  }
}

tp_status tp_tenpenny_review(const tp_game_view *view, tp_solver *solver, tp_model model,
                             tp_review *review, tp_fault *fault) {
  const tp_tenpenny_view *game = &view->tenpenny;
  tp_position position = tp_position_opening(&game->position);
  tp_analysis analysis;
  TP_TRY(tp_analyze(solver, &position, model, &analysis, fault));
  review->par = analysis.expected;
  for (int i = 0; i < view->move_count; i++) {
    int index = game->turned[i] - 1;
    tp_priced_move *move = &review->moves[i];
    *move = (tp_priced_move){.move = index + 1, .before = i ? move[-1].after : review->par};
    price_turn(&position, &analysis, position.top[index], move);
    position.under[index] = game->position.under[index];
    TP_TRY(tp_analyze(solver, &position, model, &analysis, fault));
    tp_fraction spent = tp_fraction_of(i + 1, 1);
    move->after = tp_fraction_add(&spent, &analysis.expected);
  }
  return TP_OK;
}
