// The sums of adding practice, found again by replaying a game.
#ifndef TP_CLASS_SUMS_H
#define TP_CLASS_SUMS_H

#include "match/match.h"
#include "match/row/row.h"

typedef struct {
  int64_t before, coin;
  const char *typed; // borrowed
  tp_sum judged;
} tp_answered_sum;

bool tp_move_has_sum(const tp_game_setup *setup, int move_index);

// The move must have been played, and have a sum.
tp_status tp_sum_after_move(const tp_match *match, int move_index, const char *typed,
                            tp_answered_sum *sum, tp_fault *fault);

#endif
