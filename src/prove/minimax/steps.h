// The steps that minimax_solve takes.
#ifndef PROVE_MINIMAX_STEPS_H
#define PROVE_MINIMAX_STEPS_H

#include "base/bigint.h"
#include "prove/minimax/minimax.h"
#include "tenpenny/weighted/layouts.h"
#include "tenpenny/weighted/tree.h"

// program.c: the linear program over the plans found so far, and the only file that knows GLPK.
//
// With costs[p][c] the cost of plan p against class c: maximise the sum of the plans' amounts,
// while for each class the sum of amount[p] * costs[p][c] stays within the class's size. Scaled
// to add up to 1, the amounts are the guesser's mix; the dual prices weigh the classes' layouts.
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

// plans.c: the guesser's plans found so far, each with its exact cost against every class of
// layouts.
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

// guide.c: the search in doubles. It only proposes plans: no result rests on it.

// Adds best replies to both the plans and the program, until doubles can show no gain.
tp_status minimax_guide(const tp_tree *tree, const tp_control *control, minimax_plans *plans,
                        minimax_program *program, tp_fault *fault);

// linear.c: a square system of linear equations, solved in whole numbers.

// `rows` holds `size` equations, each as `size` coefficients and then its right side; they must
// have just one solution. Sets `solution` to that, times some positive number. False if memory
// runs out.
bool minimax_solve_linear(int size, const uint32_t rows[], mpz_t solution[]);

// shares.c: a mix as the smallest whole numbers in the same proportions.
typedef struct {
  int count;
  mpz_t each[TP_MAX_CLASSES];
  mpz_t total; // what they are out of
} minimax_shares;

// For one layout of each class, by the class's `number`. Clear the shares afterwards.
void minimax_layout_shares(const minimax_solution *solution, minimax_shares *shares);
void minimax_plan_shares(const minimax_solution *solution, minimax_shares *shares);
void minimax_shares_clear(minimax_shares *shares);

// openings.c: the first two turns of the guesser's mix, with all its plans and shuffles taken
// together.

// Fills in first_turn and second_turn, which start at 0. False if memory runs out.
bool minimax_add_openings(minimax_solution *solution, const tp_tree *tree);

// solution.c: turning both sides' whole-number weights into a minimax_solution.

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
