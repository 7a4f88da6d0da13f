#include "tenpenny/explain/explain.h"

#include <stdlib.h>

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"
#include "tenpenny/strategy/likeness.h"
#include "tenpenny/strategy/solver.h"

typedef struct {
  const tp_guess_rule *rule;
  tp_model model;
  tp_solver *solver;
  tp_likeness *likeness;
  int count, capacity;
  mpq_t *expected; // the rule's turns, by the likeness's numbers
  tp_fault *fault;
} trial;

static void forget(trial *in) {
  tp_likeness_free(in->likeness);
  in->likeness = NULL;
  while (in->count > 0)
    tp_ratio_clear(in->expected[--in->count]);
}

static tp_status add_number(trial *in) {
  if (in->count == in->capacity) {
    in->capacity = 2 * in->capacity + 16;
    mpq_t *grown = realloc(in->expected, (size_t)in->capacity * sizeof *grown);
    if (!grown) return TP_OUT_OF_MEMORY(in->fault);
    in->expected = grown;
  }
  tp_ratio_init(in->expected[in->count++]);
  return TP_OK;
}

static tp_status look_up(trial *in, const tp_position *position, int *number);

// Adds an outcome of turning any of so many coins: its weight, and that times the turns to come.
static tp_status add_outcome(trial *in, const tp_position *after, unsigned coins, mpz_t all_weight,
                             mpq_t all_turns) {
  mpq_t weight;
  mpz_t best_turns;
  tp_ratio_init(weight);
  mpz_init(best_turns);
  tp_status status =
      tp_solver_weigh(in->solver, after, in->model, mpq_numref(weight), best_turns, in->fault);
  mpz_mul_ui(mpq_numref(weight), mpq_numref(weight), coins);
  mpz_add(all_weight, all_weight, mpq_numref(weight));
  int number;
  if (status == TP_OK && mpz_sgn(best_turns) > 0 && // or it is proven, or impossible
      (status = look_up(in, after, &number)) == TP_OK)
    tp_ratio_add_product(all_turns, weight, in->expected[number]);
  tp_ratio_clear(weight);
  mpz_clear(best_turns);
  return status;
}

static tp_status add_outcomes(trial *in, const tp_position *position, mpz_t weight, mpq_t turns) {
  tp_unseen unseen = tp_unseen_of(position);
  unsigned chosen = in->rule->choose(position);
  for (int top = 0; top < position->colors; top++) {
    for (int under = 0; tp_has_color(chosen, top) && under < position->colors; under++) {
      if (!tp_has_color(unseen.partners[top], under)) continue;
      tp_position after = tp_position_after(position, top, under);
      TP_TRY(add_outcome(in, &after, unseen.tops[top], weight, turns));
    }
  }
  return TP_OK;
}

// The position must be possible, and not proven.
static tp_status look_up(trial *in, const tp_position *position, int *number) {
  TP_TRY(tp_likeness_number(in->likeness, position, number, NULL, in->fault));
  if (*number < in->count) return TP_OK;
  TP_TRY(add_number(in));
  mpz_t weight;
  mpq_t turns;
  mpz_init(weight);
  tp_ratio_init(turns);
  tp_status status = add_outcomes(in, position, weight, turns);
  if (status == TP_OK) { // this turn, and the mean of those to come
    mpz_mul(mpq_denref(turns), mpq_denref(turns), weight);
    tp_ratio_set(in->expected[*number], 1, 1);
    tp_ratio_add_share(in->expected[*number], turns, 1, 1);
  }
  mpz_clear(weight);
  tp_ratio_clear(turns);
  return status;
}

static tp_status score_row(trial *in, const tp_pattern_row *best, tp_rule_cost *cost) {
  if (mpz_sgn(mpq_numref(best->expected)) == 0) return TP_OK;
  tp_position opening = tp_pattern_opening(&best->pattern);
  if (in->model != TP_MODEL_TOSS) forget(in);
  bool suspects_only = in->rule >= &tp_guess_rules[TP_THREE_LINES];
  if (!in->likeness)
    TP_TRY(tp_likeness_new(&opening, in->model, suspects_only, &in->likeness, in->fault));
  int number;
  TP_TRY(look_up(in, &opening, &number));
  tp_ratio_add_share(cost->expected, in->expected[number], 1, 1);
  tp_ratio_add_share(cost->loss, best->expected, 1, 1);
  mpz_neg(mpq_numref(cost->loss), mpq_numref(cost->loss));
  tp_ratio_add_share(cost->loss, cost->expected, 1, 1);
  return TP_OK;
}

static void init_cost(tp_rule_cost *cost) {
  tp_ratio_init(cost->expected);
  tp_ratio_init(cost->loss);
}

static void clear_cost(tp_rule_cost *cost) {
  tp_ratio_clear(cost->expected);
  tp_ratio_clear(cost->loss);
}

tp_status tp_score_rule(const tp_guess_rule *rule, const tp_pattern_table *best, tp_solver *solver,
                        tp_rule_score *score, tp_fault *fault) {
  trial in = {rule, best->model, solver, .fault = fault};
  score->count = score->dearest = 0;
  init_cost(&score->mean);
  tp_status status = TP_OK;
  for (int row = 0; status == TP_OK && row < best->count; row++) {
    tp_rule_cost *cost = &score->rows[score->count++];
    init_cost(cost);
    status = tp_progress(tp_solver_control(solver), (uint64_t)row, (uint64_t)best->count, fault);
    if (status == TP_OK) status = score_row(&in, &best->rows[row], cost);
    tp_pattern_table_add_share(best, row, cost->expected, score->mean.expected);
    tp_pattern_table_add_share(best, row, cost->loss, score->mean.loss);
    if (tp_ratio_compare(cost->loss, score->rows[score->dearest].loss) > 0) score->dearest = row;
  }
  forget(&in);
  free(in.expected);
  return status;
}

void tp_rule_score_free(tp_rule_score *score) {
  if (score->count > 0) clear_cost(&score->mean);
  for (int row = 0; row < score->count; row++)
    clear_cost(&score->rows[row]);
}
