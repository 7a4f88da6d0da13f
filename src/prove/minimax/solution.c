#include "prove/minimax/steps.h"

#include <stdlib.h>
#include <string.h>

void minimax_mixes_init(minimax_mixes *mixes) {
  mixes->plan_count = 0;
  for (int i = 0; i < TP_MAX_CLASSES; i++)
    mpz_inits(mixes->weights[i], mixes->amounts[i], NULL);
}

void minimax_mixes_clear(minimax_mixes *mixes) {
  for (int i = 0; i < TP_MAX_CLASSES; i++)
    mpz_clears(mixes->weights[i], mixes->amounts[i], NULL);
}

static void set_ratio(mpq_t ratio, const mpz_t top, unsigned times, const mpz_t bottom,
                      unsigned over) {
  mpz_mul_ui(mpq_numref(ratio), top, times);
  mpz_mul_ui(mpq_denref(ratio), bottom, over);
  mpq_canonicalize(ratio);
}

static void add_classes(minimax_solution *solution, const tp_layouts *layouts,
                        const minimax_plans *plans, const minimax_mixes *mixes,
                        const mpz_t all_amounts) {
  mpz_t all_weights, cost;
  mpz_inits(all_weights, cost, NULL);
  for (int c = 0; c < layouts->class_count; c++)
    mpz_addmul_ui(all_weights, mixes->weights[c], layouts->class_size[c]);
  for (const tp_layout *layout = layouts->all; layout < layouts->all + layouts->count; layout++) {
    if (layout->class < solution->class_count) continue;
    int c = solution->class_count++;
    minimax_class *class = &solution->classes[c];
    *class = (minimax_class){tp_layout_position(layout, layouts->colors),
                             {layout->low, layout->high},
                             .size = layouts->class_size[c],
                             .number = c};
    mpq_inits(class->chance, class->cost, NULL);
    set_ratio(class->chance, mixes->weights[c], layouts->class_size[c], all_weights, 1);
    mpz_set_ui(cost, 0);
    for (int i = 0; i < mixes->plan_count; i++)
      mpz_addmul_ui(cost, mixes->amounts[i], plans->all[mixes->plans[i]].costs[c]);
    set_ratio(class->cost, cost, 1, all_amounts,
              layouts->class_size[c] * tp_orders_left(layouts, 0));
    if (mpq_cmp(class->cost, solution->value) > 0) mpq_set(solution->value, class->cost);
  }
  mpz_clears(all_weights, cost, NULL);
}

static bool add_plans(minimax_solution *solution, const minimax_plans *plans,
                      const minimax_mixes *mixes, const mpz_t all_amounts) {
  for (int i = 0; i < mixes->plan_count; i++) {
    if (mpz_sgn(mixes->amounts[i]) == 0) continue;
    char *written = strdup(plans->all[mixes->plans[i]].written);
    if (!written) return false;
    minimax_plan *plan = &solution->plans[solution->plan_count++];
    *plan = (minimax_plan){.first = *written ? *written - '0' : TP_UNSEEN, .written = written};
    mpq_init(plan->chance);
    set_ratio(plan->chance, mixes->amounts[i], 1, all_amounts, 1);
  }
  return true;
}

// Ties are broken too, since qsort is not stable.
static int compare_classes(const void *one, const void *other) {
  const minimax_class *a = one, *b = other;
  int order = mpq_cmp(b->chance, a->chance);
  return order ? order : a->number - b->number;
}

static int compare_plans(const void *one, const void *other) {
  const minimax_plan *a = one, *b = other;
  int order = mpq_cmp(b->chance, a->chance);
  return order ? order : strcmp(a->written, b->written);
}

static bool fill(minimax_solution *solution, const tp_layouts *layouts, const minimax_plans *plans,
                 const minimax_mixes *mixes) {
  solution->classes = calloc((size_t)layouts->class_count, sizeof *solution->classes);
  solution->plans = calloc((size_t)mixes->plan_count, sizeof *solution->plans);
  if (!solution->classes || !solution->plans) return false;
  mpz_t all_amounts;
  mpz_init(all_amounts);
  for (int i = 0; i < mixes->plan_count; i++)
    mpz_add(all_amounts, all_amounts, mixes->amounts[i]);
  add_classes(solution, layouts, plans, mixes, all_amounts);
  bool added = add_plans(solution, plans, mixes, all_amounts);
  mpz_clear(all_amounts);
  qsort(solution->classes, (size_t)solution->class_count, sizeof(minimax_class), compare_classes);
  qsort(solution->plans, (size_t)solution->plan_count, sizeof(minimax_plan), compare_plans);
  return added;
}

static void each_ratio(minimax_solution *solution, void (*visit)(mpq_t)) {
  visit(solution->value);
  for (int color = 0; color < TP_MAX_COLORS; color++)
    visit(solution->first_turn[color]);
  for (int top = 0; top < MINIMAX_MAX_COLORS; top++)
    for (int under = 0; under < MINIMAX_MAX_COLORS; under++)
      for (int color = 0; color < MINIMAX_MAX_COLORS; color++)
        visit(solution->second_turn[top][under][color]);
}

tp_status minimax_solution_new(const tp_tree *tree, const minimax_plans *plans,
                               const minimax_mixes *mixes, minimax_solution **solution,
                               tp_fault *fault) {
  minimax_solution *made = calloc(1, sizeof *made);
  if (!made) return TP_OUT_OF_MEMORY(fault);
  made->colors = tree->layouts.colors;
  memcpy(made->pattern, tree->layouts.pattern, sizeof made->pattern);
  each_ratio(made, mpq_init);
  if (!fill(made, &tree->layouts, plans, mixes) || !minimax_add_openings(made, tree)) {
    minimax_free(made);
    return TP_OUT_OF_MEMORY(fault);
  }
  *solution = made;
  return TP_OK;
}

void minimax_free(minimax_solution *solution) {
  if (!solution) return;
  for (int c = 0; c < solution->class_count; c++)
    mpq_clears(solution->classes[c].chance, solution->classes[c].cost, NULL);
  for (int i = 0; i < solution->plan_count; i++) {
    mpq_clear(solution->plans[i].chance);
    free(solution->plans[i].written);
  }
  each_ratio(solution, mpq_clear);
  free(solution->classes);
  free(solution->plans);
  free(solution);
}
