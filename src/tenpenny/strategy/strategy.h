// A best strategy as a folded decision tree: positions that play out alike share one step.
#ifndef TP_TENPENNY_STRATEGY_STRATEGY_H
#define TP_TENPENNY_STRATEGY_STRATEGY_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

enum { TP_NO_STEP = -1 };

typedef struct {
  int under;
  tp_fraction chance;
  int next;                      // the index of a step, or TP_NO_STEP once the coin is proven
  tp_pair missing;               // once proven
  uint8_t rename[TP_MAX_COLORS]; // from `next` on, colour c is called rename[c]
} tp_branch;

typedef struct {
  tp_position position; // the first of those that the step stands for
  tp_fraction expected; // turns to come, this one included
  int longest;          // the most turns that it can take from here
  int color;            // to turn
  int branch_count;     // only what has a chance, in colour order
  tp_branch branches[TP_MAX_COLORS - 1];
} tp_step;

typedef struct {
  int count;
  tp_fraction of[TP_MAX_PAIRS]; // the chance of exactly so many turns
  tp_fraction expected;
} tp_turn_chances;

typedef struct {
  tp_position position;
  tp_model model;
  int step_count; // 0 if the coin is proven already
  tp_step *steps; // depth first
  tp_turn_chances chances;
} tp_strategy;

// Under TP_MODEL_MINIMAX this is a best reply to the constructor's mix, which is not itself safe
// against another constructor. Free the strategy with tp_strategy_free.
tp_status tp_strategy_new(tp_solver *solver, const tp_position *position, tp_model model,
                          tp_strategy *strategy, tp_fault *fault);
void tp_strategy_free(tp_strategy *strategy);

// chances.c. Every game stops at once, until some chance of it is made to go on past `turns`.
tp_turn_chances tp_chances_begin(void);
void tp_chances_go_on(tp_turn_chances *chances, int turns, const tp_fraction *chance);

tp_status tp_strategy_add_chances(tp_strategy *strategy, tp_fault *fault);

#endif
