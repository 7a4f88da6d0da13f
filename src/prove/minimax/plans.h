// The guesser's plans found so far, each with its exact cost against every class of layouts.
#ifndef PROVE_MINIMAX_PLANS_H
#define PROVE_MINIMAX_PLANS_H

#include "base/fault.h"
#include "tenpenny/weighted/tree.h"

typedef struct {
  char *written; // in the form of tenpenny/mix/plan.h
  // Expected turns, summed over the class's layouts, times the opening's orders: a whole number.
  uint32_t costs[TP_MAX_CLASSES];
} minimax_costed_plan;

// Start from {0}.
typedef struct {
  minimax_costed_plan *all;
  int count, room;
} minimax_plans;

// Adds the plan that turns moves[node] at each node that it reaches.
tp_status minimax_plans_add(minimax_plans *plans, const tp_tree *tree, const uint8_t moves[],
                            tp_fault *fault);
void minimax_plans_drop_last(minimax_plans *plans);
void minimax_plans_free(minimax_plans *plans);

#endif
