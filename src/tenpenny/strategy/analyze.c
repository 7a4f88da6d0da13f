#include "tenpenny/strategy/solver.h"

#include <string.h>

#include "base/fraction.h"
#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

typedef struct {
  tp_solver *solver;
  const tp_position *position;
  tp_model model;
  tp_fault *fault;
  mpz_t weight, turns;                 // of the position
  mpz_t outcome_weight, outcome_turns; // of one outcome
  mpz_t sum;                           // the turns that one move leads to
} study;

static tp_status price_turn(study *in, const tp_unseen *unseen, int color, tp_turn *turn) {
  *turn = (tp_turn){.color = color};
  mpz_set(in->sum, in->weight);
  for (int under = 0; under < in->position->colors; under++) {
    if (!tp_has_color(unseen->partners[color], under)) continue;
    tp_position after = tp_position_after(in->position, color, under);
    TP_TRY(tp_solver_weigh(in->solver, &after, in->model, in->outcome_weight, in->outcome_turns,
                           in->fault));
    if (mpz_sgn(in->outcome_weight) == 0) continue;
    mpz_add(in->sum, in->sum, in->outcome_turns);
    turn->outcomes[turn->outcome_count++] =
        (tp_outcome){under, tp_fraction_of_big(in->outcome_weight, in->weight),
                     tp_fraction_of_big(in->outcome_turns, in->outcome_weight)};
  }
  turn->expected = tp_fraction_of_big(in->sum, in->weight);
  turn->best = mpz_cmp(in->sum, in->turns) == 0;
  return TP_OK;
}

static tp_status fill_in(study *in, bool with_chances, tp_analysis *analysis) {
  memset(analysis, 0, sizeof *analysis);
  TP_TRY(tp_solver_weigh(in->solver, in->position, in->model, in->weight, in->turns, in->fault));
  if (mpz_sgn(in->weight) == 0)
    return TP_REFUSE_COINS(
        in->fault, FAULT_NEVER_DEALT,
        ((1U << in->position->count) - 1) & ~tp_coins_showing(in->position, UINT8_MAX), 0,
        "the minimax mix for these tops never deals a layout with these undersides");
  analysis->expected = tp_fraction_of_big(in->turns, in->weight);
  tp_deduction deduction;
  tp_deduce(in->position, &deduction);
  analysis->candidate_count = deduction.candidate_count;
  for (int i = 0; i < deduction.candidate_count; i++) {
    tp_candidate *candidate = &analysis->candidates[i];
    candidate->coin = deduction.candidates[i];
    if (with_chances)
      candidate->chance =
          tp_solver_chance(in->solver, in->position, in->model, candidate->coin, in->weight);
  }
  if (deduction.candidate_count == 1) return TP_OK;
  tp_unseen unseen = tp_unseen_of(in->position);
  for (int color = 0; color < in->position->colors; color++)
    if (unseen.tops[color])
      TP_TRY(price_turn(in, &unseen, color, &analysis->turns[analysis->turn_count++]));
  return TP_OK;
}

static tp_status analyze(tp_solver *solver, const tp_position *position, tp_model model,
                         bool with_chances, tp_analysis *analysis, tp_fault *fault) {
  study in = {.solver = solver, .position = position, .model = model, .fault = fault};
  mpz_ptr numbers[] = {in.weight, in.turns, in.outcome_weight, in.outcome_turns, in.sum, NULL};
  for (mpz_ptr *number = numbers; *number; number++)
    mpz_init(*number);
  tp_status status = fill_in(&in, with_chances, analysis);
  for (mpz_ptr *number = numbers; *number; number++)
    mpz_clear(*number);
  return status;
}

tp_status tp_analyze_turns(tp_solver *solver, const tp_position *position, tp_model model,
                           tp_analysis *analysis, tp_fault *fault) {
  return analyze(solver, position, model, false, analysis, fault);
}

const tp_turn *tp_best_turn(const tp_analysis *analysis) {
  const tp_turn *turn = analysis->turns;
  while (!turn->best)
    turn++;
  return turn;
}

unsigned tp_best_colors(const tp_analysis *analysis) {
  unsigned best = 0;
  for (int i = 0; i < analysis->turn_count; i++)
    best |= (unsigned)analysis->turns[i].best << analysis->turns[i].color;
  return best;
}

tp_status tp_analyze(tp_solver *solver, const tp_position *position, tp_model model,
                     tp_analysis *analysis, tp_fault *fault) {
  if (!solver) return TP_REFUSE(fault, FAULT_USAGE, "Tenpenny needs a solver");
  TP_TRY(tp_position_check(position, fault));
  TP_TRY(tp_model_check(model, position->colors, fault));
  TP_TRY(analyze(solver, position, model, true, analysis, fault));
  return tp_solver_worst(solver, position, &analysis->worst, fault);
}
