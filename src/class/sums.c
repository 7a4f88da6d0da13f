#include "class/mark.h"

bool tp_move_has_sum(const tp_game_setup *setup, int move_index) {
  return setup->game == TP_GAME_ROW && !tp_is_computers_move(setup, move_index);
}

tp_status tp_sum_after_move(const tp_match *match, int move_index, const char *typed,
                            tp_answered_sum *sum, tp_fault *fault) {
  tp_match then = tp_match_for_sharing(match, move_index + 1);
  tp_game_view view = tp_view_of(&then);
  const tp_row_game_setup *row = &view.setup.row;
  *sum = (tp_answered_sum){.before = tp_row_game_after(&view, move_index).totals[move_index % 2],
                           .coin = row->coins[view.row.taken[move_index] - 1],
                           .typed = typed};
  return tp_judge_sum(&then, typed, &sum->judged, fault);
}
