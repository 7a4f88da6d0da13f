#include "prove/answers/answers.h"

#include <stdlib.h>
#include <string.h>

#include "tenpenny/read/parse.h"
#include "tenpenny/strategy/solver.h"

static tp_status study_opening(tp_solver *solver, const tp_position *tops, answers_opening *opening,
                               tp_fault *fault) {
  tp_analysis analysis;
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_EVEN; model++) {
    TP_TRY(tp_analyze_turns(solver, tops, model, &analysis, fault));
    opening->best[model] = tp_best_colors(&analysis);
  }
  opening->given_away = analysis.candidate_count == 1;
  opening->missing = analysis.candidates[0].coin;
  TP_TRY(tp_card_new(solver, tops, &opening->card, fault));
  return tp_card_figure(solver, &opening->card, &opening->figures, fault);
}

static void add_share(const tp_pattern_table *table, int row, const char *fraction, mpq_t mean) {
  mpq_t value;
  mpq_init(value);
  mpq_set_str(value, fraction, 10);
  tp_pattern_table_add_share(table, row, value, mean);
  mpq_clear(value);
}

static tp_status study_openings(answers *all, tp_solver *solver, tp_fault *fault) {
  const tp_pattern_table *toss = &all->tables[TP_MODEL_TOSS];
  for (int row = 0; row < toss->count; row++) {
    TP_TRY(tp_progress(tp_solver_control(solver), (uint64_t)row, (uint64_t)toss->count, fault));
    tp_position tops = tp_pattern_opening(&toss->rows[row].pattern);
    TP_TRY(study_opening(solver, &tops, &all->openings[row], fault));
    add_share(toss, row, all->openings[row].given_away ? "1" : "0", all->giveaway_chance);
    tp_turn_chances chances;
    TP_TRY(tp_card_chances(solver, &(tp_card){tops, .lines = tp_inventors_lines}, &chances, fault));
    add_share(toss, row, chances.expected.text, all->two_lines);
  }
  mpq_sub(all->two_lines_loss, all->two_lines, all->tables[TP_MODEL_EVEN].mean);
  tp_position tops;
  TP_TRY(tp_position_read(ANSWERS_OPENING, strlen(ANSWERS_OPENING), &tops, NULL, fault));
  return study_opening(solver, &tops, &all->inventors, fault);
}

static tp_status fill_in(answers *all, const tp_control *control, tp_fault *fault) {
  for (tp_model model = TP_MODEL_TOSS; model <= TP_MODEL_MINIMAX; model++)
    TP_TRY(minimax_solve_table(ANSWERS_COLORS, model, control, &all->tables[model], &all->game,
                               fault));
  const minimax_solution *dearest = all->game.solutions[all->game.dearest];
  TP_TRY(answers_share_die(dearest, DIE_FACES, &all->die, fault));
  TP_TRY(answers_share_die(dearest, 1, &all->one_kind, fault));
  mpq_set_str(all->die_loss, all->die.expected.text, 10);
  mpq_sub(all->die_loss, dearest->value, all->die_loss);
  tp_solver *solver;
  TP_TRY(tp_make_solver(control, &solver, fault));
  tp_status status = study_openings(all, solver, fault);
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
  mpq_inits(made->giveaway_chance, made->two_lines, made->two_lines_loss, made->die_loss, NULL);
  tp_status status = fill_in(made, control, fault);
  if (status == TP_OK)
    *all = made;
  else
    answers_free(made);
  return status;
}

void answers_free(answers *all) {
  mpq_clears(all->giveaway_chance, all->two_lines, all->two_lines_loss, all->die_loss, NULL);
  for (int rule = 0; rule < TP_GUESS_RULE_COUNT; rule++)
    for (int model = 0; model < ANSWERS_RANDOM_MODELS; model++)
      tp_rule_score_free(&all->scores[rule][model]);
  for (size_t i = 0; i < TP_COUNT(all->tables); i++)
    tp_pattern_table_free(&all->tables[i]);
  minimax_game_free(&all->game);
  free(all);
}
