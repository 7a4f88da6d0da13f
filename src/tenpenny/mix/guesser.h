// The two halves of tp_mix_guess, apart, so that the tests can play every draw.
#ifndef TP_TENPENNY_MIX_GUESSER_H
#define TP_TENPENNY_MIX_GUESSER_H

#include "tenpenny/mix/stored.h"
#include "tenpenny/weighted/tree.h"

// All that the guesser leaves to chance in one game.
typedef struct {
  int plan;     // of the table's entry, by its weight
  int renaming; // of the pattern's layouts, all equally likely
} tp_mix_draw;

tp_mix_draw tp_mix_choose(tp_random random, const tp_layouts *layouts);

// `tree` is that of the position's pattern.
tp_status tp_mix_follow(const tp_tree *tree, tp_mix_draw draw, const tp_position *position,
                        int *color, tp_fault *fault);

#endif
