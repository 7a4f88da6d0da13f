#include "tenpenny/strategy/table.h"

#include <assert.h>

#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"
#include "tenpenny/toss/toss.h"

static tp_status add_row(tp_pattern_table *table, tp_toss *toss, const tp_pattern *pattern,
                         const tp_control *control, tp_fault *fault) {
  tp_position opening = tp_pattern_opening(pattern);
  tp_unseen unseen = tp_unseen_of(&opening);
  tp_toss_value value;
  TP_TRY(tp_toss_solve(toss, &unseen, control, &value, fault));
  assert(table->count < TP_MAX_PATTERNS);
  tp_pattern_row *row = &table->rows[table->count++];
  *row = (tp_pattern_row){.pattern = *pattern, .layouts = value.layouts, .worst = value.worst};
  row->tosses = (uint64_t)value.layouts * tp_pattern_colorings(pattern);
  table->tosses += row->tosses;
  if (row->worst > table->worst) table->worst = row->worst;
  tp_ratio_init(row->expected);
  tp_ratio_set(row->expected, value.turns, value.worlds);
  return TP_OK;
}

// Every model's rows start from these, for their layouts and `worst`.
static tp_status solve_toss(tp_pattern_table *table, const tp_control *control, tp_fault *fault) {
  tp_toss *toss;
  TP_TRY(tp_toss_new(table->colors, true, control, &toss, fault));
  tp_status status = TP_OK;
  for (tp_pattern it = {.colors = table->colors}; status == TP_OK && tp_pattern_next(&it);)
    status = add_row(table, toss, &it, control, fault);
  tp_toss_free(toss);
  return status;
}

// Reports the rows done, whatever the solver of one row says.
typedef struct {
  const tp_control *control;
  int done, total;
} rows_progress;

static bool report_rows(void *context, uint64_t done, uint64_t total) {
  (void)done, (void)total;
  const rows_progress *rows = context;
  return tp_progress(rows->control, (uint64_t)rows->done, (uint64_t)rows->total, NULL) == TP_OK;
}

static tp_status solve_even(tp_pattern_table *table, const tp_control *control, tp_fault *fault) {
  rows_progress rows = {control, 0, table->count};
  tp_solver *solver;
  TP_TRY(tp_make_solver(&(tp_control){report_rows, &rows, 1}, &solver, fault));
  tp_status status = TP_OK;
  for (; status == TP_OK && rows.done < rows.total; rows.done++) {
    tp_pattern_row *row = &table->rows[rows.done];
    tp_position opening = tp_pattern_opening(&row->pattern);
    status = tp_solver_weigh(solver, &opening, TP_MODEL_EVEN, mpq_denref(row->expected),
                             mpq_numref(row->expected), fault);
    if (status == TP_OK) tp_ratio_reduce(row->expected);
  }
  tp_solver_free(solver);
  return status;
}

void tp_pattern_table_add_share(const tp_pattern_table *table, int row, const mpq_t value,
                                mpq_t mean) {
  tp_ratio_add_share(mean, value, table->rows[row].tosses, table->tosses);
}

void tp_pattern_table_sum_up(tp_pattern_table *table) {
  tp_ratio_set(table->mean, 0, 1);
  table->dearest = 0;
  for (int i = 0; i < table->count; i++) {
    tp_pattern_table_add_share(table, i, table->rows[i].expected, table->mean);
    if (tp_ratio_compare(table->rows[i].expected, table->rows[table->dearest].expected) > 0)
      table->dearest = i;
  }
}

tp_status tp_pattern_table_solve(int colors, tp_model model, const tp_control *control,
                                 tp_pattern_table *table, tp_fault *fault) {
  assert(model != TP_MODEL_MINIMAX);
  table->colors = 0;
  TP_TRY(tp_color_count_check(colors, fault));
  if (model != TP_MODEL_TOSS) TP_TRY(tp_model_check(model, colors, fault));
  *table = (tp_pattern_table){.colors = colors, .model = model};
  tp_ratio_init(table->mean);
  TP_TRY(solve_toss(table, control, fault));
  if (model == TP_MODEL_EVEN) TP_TRY(solve_even(table, control, fault));
  tp_pattern_table_sum_up(table);
  return TP_OK;
}

void tp_pattern_table_free(tp_pattern_table *table) {
  if (table->colors == 0) return; // refused, or never begun
  for (int i = 0; i < table->count; i++)
    tp_ratio_clear(table->rows[i].expected);
  tp_ratio_clear(table->mean);
}
