#include "tenpenny/strategy/strategy.h"

#include <stdlib.h>

#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/likeness.h"
#include "tenpenny/strategy/solver.h"

typedef struct {
  tp_solver *solver;
  tp_strategy *strategy;
  tp_fault *fault;
  tp_likeness *likeness; // its numbers are the steps'
  int capacity;
  tp_analysis analysis;
} builder;

static tp_status make_room(builder *in) {
  if (in->strategy->step_count < in->capacity) return TP_OK;
  in->capacity = 2 * in->capacity + 16;
  tp_step *steps = realloc(in->strategy->steps, (size_t)in->capacity * sizeof *steps);
  if (!steps) return TP_OUT_OF_MEMORY(in->fault);
  in->strategy->steps = steps;
  return TP_OK;
}

static tp_status follow(builder *in, const tp_position *position, tp_branch *branch);

static tp_status add_step(builder *in, const tp_position *position) {
  tp_strategy *strategy = in->strategy;
  TP_TRY(tp_progress(tp_solver_control(in->solver), (uint64_t)strategy->step_count, 0, in->fault));
  TP_TRY(tp_analyze_turns(in->solver, position, strategy->model, &in->analysis, in->fault));
  TP_TRY(make_room(in));
  int index = strategy->step_count++;

  const tp_turn *turn = tp_best_turn(&in->analysis);
  tp_step step = {*position, turn->expected, 1, turn->color, turn->outcome_count, {{0}}};
  for (int i = 0; i < step.branch_count; i++)
    step.branches[i] = (tp_branch){.under = turn->outcomes[i].under, turn->outcomes[i].chance};
  for (tp_branch *branch = step.branches; branch < step.branches + step.branch_count; branch++) {
    tp_position after = tp_position_after(position, step.color, branch->under);
    TP_TRY(follow(in, &after, branch));
    if (branch->next != TP_NO_STEP && strategy->steps[branch->next].longest >= step.longest)
      step.longest = strategy->steps[branch->next].longest + 1;
  }
  strategy->steps[index] = step;
  return TP_OK;
}

// Points the branch at the position's step, which is added if there is none like it yet.
static tp_status follow(builder *in, const tp_position *position, tp_branch *branch) {
  for (int color = 0; color < TP_MAX_COLORS; color++)
    branch->rename[color] = (uint8_t)color;
  tp_deduction deduction;
  tp_deduce(position, &deduction);
  if (deduction.candidate_count == 1) {
    branch->next = TP_NO_STEP;
    branch->missing = deduction.candidates[0];
    return TP_OK;
  }
  TP_TRY(tp_likeness_number(in->likeness, position, &branch->next, branch->rename, in->fault));
  return branch->next < in->strategy->step_count ? TP_OK : add_step(in, position);
}

tp_status tp_strategy_new(tp_solver *solver, const tp_position *position, tp_model model,
                          tp_strategy *strategy, tp_fault *fault) {
  *strategy = (tp_strategy){.position = *position, .model = model};
  TP_TRY(tp_position_check(position, fault));
  TP_TRY(tp_model_check(model, position->colors, fault));
  builder *in = calloc(1, sizeof *in);
  if (!in) return TP_OUT_OF_MEMORY(fault);
  in->solver = solver;
  in->strategy = strategy;
  in->fault = fault;
  tp_status status = tp_likeness_new(position, model, true, &in->likeness, fault);
  if (status == TP_OK) status = follow(in, position, &(tp_branch){0});
  if (status == TP_OK) status = tp_strategy_add_chances(strategy, fault);
  tp_likeness_free(in->likeness);
  free(in);
  if (status != TP_OK) tp_strategy_free(strategy);
  return status;
}

void tp_strategy_free(tp_strategy *strategy) {
  free(strategy->steps);
  strategy->steps = NULL;
  strategy->step_count = 0;
}
