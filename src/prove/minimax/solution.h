// Turning both sides' whole-number weights into a minimax_solution.
#ifndef PROVE_MINIMAX_SOLUTION_H
#define PROVE_MINIMAX_SOLUTION_H

#include "prove/minimax/minimax.h"
#include "prove/minimax/plans.h"

// Each side's weights may be scaled by any positive number.
typedef struct {
  mpz_t weights[TP_MAX_CLASSES]; // of one layout of each class
  int plan_count;
  int plans[TP_MAX_CLASSES]; // indices into a minimax_plans
  mpz_t amounts[TP_MAX_CLASSES];
} minimax_mixes;

// Starts with every number 0, and no plans.
void minimax_mixes_init(minimax_mixes *mixes);
void minimax_mixes_clear(minimax_mixes *mixes);

// The value that it gives is the most that any class costs the guesser's mix.
tp_status minimax_solution_new(const tp_tree *tree, const minimax_plans *plans,
                               const minimax_mixes *mixes, minimax_solution **solution,
                               tp_fault *fault);

#endif
