#include "prove/answers/answers.h"

#include <stdlib.h>

#include "tenpenny/strategy/solver.h"

static tp_status study_opening(answers *all, tp_solver *solver, int row, tp_fault *fault) {
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS];
  TP_TRY(tp_progress(tp_solver_control(solver), (uint64_t)row, (uint64_t)toss->count, fault));
  tp_position position = tp_pattern_opening(&toss->rows[row].pattern);
  answers_opening *opening = &all->openings[row];
  tp_analysis analysis;
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_EVEN; model++) {
    TP_TRY(tp_analyze_turns(solver, &position, model, &analysis, fault));
    opening->best[model] = tp_best_colors(&analysis);
  }
  opening->given_away = analysis.candidate_count == 1;
  opening->missing = analysis.candidates[0].coin;
  mpq_t counted;
  mpq_init(counted);
  mpq_set_ui(counted, opening->given_away, 1);
  tp_pattern_table_add_share(toss, row, counted, all->giveaway_chance);
  mpq_clear(counted);
  return TP_OK;
}

static tp_status fill_in(answers *all, const tp_control *control, tp_fault *fault) {
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++)
    TP_TRY(minimax_solve_table(ANSWERS_COLORS, model, control, &all->tables[model], &all->game,
                               fault));
  tp_solver *solver;
  TP_TRY(tp_make_solver(control, &solver, fault));
  tp_status status = TP_OK;
  for (int row = 0; status == TP_OK && row < all->tables[TP_MODEL_TOSS].count; row++)
    status = study_opening(all, solver, row, fault);
  for (int rule = 0; rule < TP_GUESS_RULE_COUNT; rule++)
    for (int model = 0; status == TP_OK && model < ANSWERS_RANDOM_MODELS; model++)
      status = tp_score_rule(&tp_guess_rules[rule], &all->tables[model], solver,
                             &all->scores[rule][model], fault);
  tp_solver_free(solver);
  return status;
}

tp_status answers_solve(const tp_control *control, answers **all, tp_fault *fault) {
  answers *made = calloc(1, sizeof *made);
  if (!made) return TP_OUT_OF_MEMORY(fault);
  mpq_init(made->giveaway_chance);
  tp_status status = fill_in(made, control, fault);
  if (status == TP_OK)
    *all = made;
  else
    answers_free(made);
  return status;
}

void answers_free(answers *all) {
  mpq_clear(all->giveaway_chance);
  for (int rule = 0; rule < TP_GUESS_RULE_COUNT; rule++)
    for (int model = 0; model < ANSWERS_RANDOM_MODELS; model++)
      tp_rule_score_free(&all->scores[rule][model]);
  for (size_t i = 0; i < TP_COUNT(all->tables); i++)
    tp_pattern_table_free(&all->tables[i]);
  minimax_game_free(&all->game);
  free(all);
}
