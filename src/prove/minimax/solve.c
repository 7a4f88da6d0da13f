// Column generation: the guesser's plans are found as best replies, first in doubles and then
// exactly, until what the constructor can force meets what the guesser can guarantee.
#include "prove/minimax/steps.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/weighted/reply.h"

typedef struct {
  const tp_tree *tree;
  const tp_control *control;
  minimax_plans plans;
  minimax_program *program;
  minimax_mixes mixes;
  tp_reply reply;
} solver;

// At an optimal basis its classes cost the guesser's mix the same, and its plans cost the same
// against the constructor's mix: two square systems, one the other's transpose.
static tp_status solve_basis(solver *work, tp_fault *fault) {
  minimax_mixes *mixes = &work->mixes;
  int classes[TP_MAX_CLASSES], size;
  TP_TRY(minimax_program_basis(work->program, mixes->plans, classes, &size, fault));
  mixes->plan_count = size;
  uint32_t by_class[TP_MAX_CLASSES * (TP_MAX_CLASSES + 1)], by_plan[TP_COUNT(by_class)];
  for (int c = 0; c < size; c++) {
    for (int p = 0; p < size; p++)
      by_class[c * (size + 1) + p] = by_plan[p * (size + 1) + c] =
          work->plans.all[mixes->plans[p]].costs[classes[c]];
    by_class[c * (size + 1) + size] = work->tree->layouts.class_size[classes[c]];
    by_plan[c * (size + 1) + size] = 1;
  }
  for (int c = size; c < TP_MAX_CLASSES; c++)
    mpz_set_ui(mixes->weights[c], 0);
  if (!minimax_solve_linear(size, by_class, mixes->amounts) ||
      !minimax_solve_linear(size, by_plan, mixes->weights))
    return TP_OUT_OF_MEMORY(fault);
  for (int c = size; c-- > 0;) // each weight moves up to its class's place
    mpz_swap(mixes->weights[c], mixes->weights[classes[c]]);
  return TP_OK;
}

// Whether the best reply to the constructor's mix does better than the plans of the basis.
static bool reply_gains(solver *work) {
  const minimax_costed_plan *basic = &work->plans.all[work->mixes.plans[0]];
  mpz_t cost;
  mpz_init(cost);
  for (int c = 0; c < work->tree->layouts.class_count; c++) {
    mpz_set(work->reply.weights[c], work->mixes.weights[c]);
    mpz_addmul_ui(cost, work->mixes.weights[c], basic->costs[c]);
  }
  tp_reply_solve(&work->reply);
  bool gains = mpz_cmp(work->reply.turns[0], cost) < 0;
  mpz_clear(cost);
  return gains;
}

static tp_status find_mixes(solver *work, tp_fault *fault) {
  if (work->tree->node_count == 0) { // the tops give the coin away: any mix, and no turn
    for (int c = 0; c < work->tree->layouts.class_count; c++)
      mpz_set_ui(work->mixes.weights[c], 1);
    work->mixes.plans[work->mixes.plan_count++] = 0;
    mpz_set_ui(work->mixes.amounts[0], 1);
    return minimax_plans_add(&work->plans, work->tree, NULL, fault);
  }
  TP_TRY(minimax_guide(work->tree, work->control, &work->plans, work->program, fault));
  TP_TRY(tp_reply_init(&work->reply, work->tree, fault));
  for (;;) {
    TP_TRY(solve_basis(work, fault));
    if (!reply_gains(work)) return TP_OK;
    TP_TRY(tp_progress(work->control, (uint64_t)work->plans.count, 0, fault));
    TP_TRY(minimax_plans_add(&work->plans, work->tree, work->reply.moves, fault));
    minimax_program_add(work->program, work->plans.all[work->plans.count - 1].costs);
  }
}

static tp_status solve_graph(const tp_tree *tree, const tp_control *control,
                             minimax_solution **solution, tp_fault *fault) {
  if (tree->layouts.count == 0)
    return TP_REFUSE(fault, FAULT_PATTERN_IMPOSSIBLE, "no layout has that pattern");
  solver work = {tree, control, .program = minimax_program_new(&tree->layouts)};
  if (!work.program) return TP_OUT_OF_MEMORY(fault);
  minimax_mixes_init(&work.mixes);
  tp_status status = find_mixes(&work, fault);
  if (status == TP_OK)
    status = minimax_solution_new(tree, &work.plans, &work.mixes, solution, fault);
  tp_reply_free(&work.reply);
  minimax_mixes_clear(&work.mixes);
  minimax_program_free(work.program);
  minimax_plans_free(&work.plans);
  return status;
}

tp_status minimax_check_colors(int colors, tp_fault *fault) {
  if (colors >= TP_MIN_COLORS && colors <= MINIMAX_MAX_COLORS) return TP_OK;
  return TP_FAIL(fault, colors < TP_MIN_COLORS ? TP_BAD_INPUT : TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                 "minimax is solved for %d to %d colours, not %d", TP_MIN_COLORS,
                 MINIMAX_MAX_COLORS, colors);
}

static bool is_pattern(int colors, const int pattern[]) {
  int coins = 0;
  for (int i = 0; i < colors; i++) {
    if (pattern[i] < 0 || pattern[i] > TP_MAX_PAIRS) return false;
    coins += pattern[i];
  }
  return coins == tp_pair_count(colors) - 1;
}

tp_status minimax_solve(int colors, const int pattern[], const tp_control *control,
                        minimax_solution **solution, tp_fault *fault) {
  *solution = NULL;
  TP_TRY(minimax_check_colors(colors, fault));
  if (!is_pattern(colors, pattern))
    return TP_REFUSE(fault, FAULT_PATTERN_INVALID, "a pattern of %d colours counts %d coins",
                     colors, tp_pair_count(colors) - 1);
  tp_tree *tree;
  TP_TRY(tp_tree_new(colors, pattern, control, &tree, fault));
  tp_status status = solve_graph(tree, control, solution, fault);
  tp_tree_free(tree);
  return status;
}
