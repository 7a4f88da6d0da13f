// Adding practice.
#include "base/fault.h"
#include "match/match.h"
#include "match/row/row.h"

#include <string.h>

tp_status tp_judge_sum(const tp_match *match, const char *answer, tp_sum *sum, tp_fault *fault) {
  if (match->setup.game != TP_GAME_ROW)
    return TP_REFUSE(fault, FAULT_SETUP, "only a game of Row has piles to add up");
  tp_game_view view = tp_view_of(match);
  sum->total = view.row.totals[!view.row.mover];
  return tp_judge_total(answer, strlen(answer), view.setup.row.set, sum->total,
                        view.setup.row.decimals, &sum->verdict, fault);
}
