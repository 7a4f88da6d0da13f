// The linear program over the plans found so far, and the only file that knows GLPK.
//
// With costs[p][c] the cost of plan p against class c: maximise the sum of the plans' amounts,
// while for each class the sum of amount[p] * costs[p][c] stays within the class's size. Scaled
// to add up to 1, the amounts are the guesser's mix; the dual prices weigh the classes' layouts.
#ifndef PROVE_MINIMAX_PROGRAM_H
#define PROVE_MINIMAX_PROGRAM_H

#include "base/fault.h"
#include "tenpenny/weighted/layouts.h"

typedef struct minimax_program minimax_program;

// Whether several threads may each have a program. GLPK can be built with one state for them all.
bool minimax_programs_suit_threads(void);

// A thread may have one at a time. GLPK, like GMP, aborts if it cannot allocate.
minimax_program *minimax_program_new(const tp_layouts *layouts);
void minimax_program_free(minimax_program *program);

void minimax_program_add(minimax_program *program, const uint32_t costs[]);

// Solves in doubles, from the last basis, and gives each class's price.
tp_status minimax_program_solve(minimax_program *program, double prices[], tp_fault *fault);

// Pivots in exact arithmetic until the basis is truly optimal. Lists its plans and the classes
// that are at their limits: `size` of each, and never more than there are classes.
tp_status minimax_program_basis(minimax_program *program, int plans[], int classes[], int *size,
                                tp_fault *fault);

#endif
