#include "tenpenny/strategy/solver.h"

#include <stdlib.h>

#include "base/fraction.h"
#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/toss/toss.h"
#include "tenpenny/weighted/weighted.h"

// Each part is made when it is first needed.
struct tp_solver {
  tp_control control;
  tp_toss *toss[TP_TOSS_MAX_COLORS + 1]; // by the number of colours
  tp_weighted *weighted;
};

tp_status tp_make_solver(const tp_control *control, tp_solver **solver, tp_fault *fault) {
  *solver = calloc(1, sizeof **solver);
  if (!*solver) return TP_OUT_OF_MEMORY(fault);
  if (control) (*solver)->control = *control;
  return TP_OK;
}

void tp_solver_free(tp_solver *solver) {
  if (!solver) return;
  for (size_t i = 0; i < TP_COUNT(solver->toss); i++)
    tp_toss_free(solver->toss[i]);
  tp_weighted_free(solver->weighted);
  free(solver);
}

const tp_control *tp_solver_control(const tp_solver *solver) {
  return &solver->control;
}

tp_status tp_model_check(tp_model model, int colors, tp_fault *fault) {
  if ((unsigned)model > TP_MODEL_MINIMAX)
    return TP_REFUSE(fault, FAULT_MODEL_UNKNOWN, "%d is not a model", (int)model);
  if (model == TP_MODEL_MINIMAX && colors != TP_MIX_COLORS)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                   "the minimax mix is stored for %d colours only, not %d", TP_MIX_COLORS, colors);
  int most = model == TP_MODEL_TOSS ? TP_TOSS_MAX_COLORS : TP_EVEN_MAX_COLORS;
  if (colors > most)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                   "the %s model takes positions of up to %d colours, not %d", tp_model_name(model),
                   most, colors);
  return TP_OK;
}

static tp_status solve_toss(tp_solver *solver, const tp_position *position, tp_toss_value *value,
                            tp_fault *fault) {
  tp_toss **toss = &solver->toss[position->colors];
  if (!*toss) TP_TRY(tp_toss_new(position->colors, false, &solver->control, toss, fault));
  tp_unseen unseen = tp_unseen_of(position);
  return tp_toss_solve(*toss, &unseen, &solver->control, value, fault);
}

tp_status tp_solver_weigh(tp_solver *solver, const tp_position *position, tp_model model,
                          mpz_t weight, mpz_t turns, tp_fault *fault) {
  if (model != TP_MODEL_TOSS) {
    if (!solver->weighted) TP_TRY(tp_weighted_new(&solver->weighted, fault));
    return tp_weighted_solve(solver->weighted, position, model, &solver->control, weight, turns,
                             fault);
  }
  tp_toss_value value;
  TP_TRY(solve_toss(solver, position, &value, fault));
  tp_mpz_set_u64(weight, value.worlds);
  tp_mpz_set_u64(turns, value.turns);
  return TP_OK;
}

tp_status tp_solver_reply(tp_solver *solver, const tp_position *position, tp_model model,
                          const tp_reply **reply, tp_fault *fault) {
  if (!solver->weighted) TP_TRY(tp_weighted_new(&solver->weighted, fault));
  return tp_weighted_reply(solver->weighted, position, model, &solver->control, reply, fault);
}

tp_fraction tp_solver_chance(const tp_solver *solver, const tp_position *position, tp_model model,
                             tp_pair coin, const mpz_t weight) {
  tp_unseen unseen = tp_unseen_of(position);
  mpz_t part;
  mpz_init(part);
  if (model == TP_MODEL_TOSS)
    tp_mpz_set_u64(part, tp_toss_worlds_without(&unseen, coin));
  else
    tp_weighted_missing(solver->weighted, position, coin, part);
  tp_fraction chance = tp_fraction_of_big(part, weight);
  mpz_clear(part);
  return chance;
}

tp_status tp_solver_worst(tp_solver *solver, const tp_position *position, int *worst,
                          tp_fault *fault) {
  tp_toss_value value;
  TP_TRY(solve_toss(solver, position, &value, fault));
  *worst = value.worst;
  return TP_OK;
}
