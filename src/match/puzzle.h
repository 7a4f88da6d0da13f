// Endless puzzles, each with exactly one answer. A level and a number give the same one for ever.
#ifndef TP_MATCH_PUZZLE_H
#define TP_MATCH_PUZZLE_H

#include "match/match.h"

// Levels count from 1.
enum { TP_PUZZLE_LEVELS = 3 };

typedef struct {
  tp_game game;
  // Coins on which only taking `place` first wins; after any other, perfect play draws or loses.
  tp_row_game_setup row;
  int place;
  // A position in which just one coin can be `missing`, though several have not been seen.
  tp_position position;
  tp_pair missing;
} tp_puzzle;

// Row's levels that have real coins take them from `set`, or from the US coins if it is NULL.
tp_status tp_puzzle_new(tp_game game, int level, uint64_t number, const tp_coin_set *set,
                        tp_puzzle *puzzle, tp_fault *fault);

// An answer is a place, or a coin such as "B/Y". Anything else is refused.
tp_status tp_puzzle_judge(const tp_puzzle *puzzle, const char *answer, bool *right,
                          tp_fault *fault);

#endif
