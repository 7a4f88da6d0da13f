#include "prove/minimax/steps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The program's prices swing from one extreme to another, and replies to those teach little. So
// the reply is to a blend of them with the best weights yet (Wentges's smoothing).
static const double SMOOTHING = 0.9;
// No layout weighs nothing, so that a plan plays sensibly even where the constructor never goes.
static const double LEAST_WEIGHT = 1e-14;
static const double LEAST_GAIN = 1e-10;

typedef struct {
  const tp_tree *tree;
  minimax_plans *plans;
  double *turns;
  uint8_t *moves;
  double best_weights[TP_MAX_CLASSES], best_turns; // the dearest mix yet, and its best reply's cost
} guide;

// tp_reply_solve in doubles, which is many times as fast.
static void reply(guide *search, const double weights[]) {
  const tp_tree *tree = search->tree;
  for (uint32_t index = tree->node_count; index-- > 0;) {
    const tp_node *node = &tree->nodes[index];
    double weight = 0, least = INFINITY;
    for (uint32_t i = 0; i < node->fit_count; i++)
      weight += weights[tp_fit_of(tree, node, i)->class];
    int move = 0;
    for (unsigned colors = node->turnable; colors; colors &= colors - 1) {
      tp_children children = tp_children_of(tree, node, __builtin_ctz(colors));
      double sum = 0;
      for (const uint32_t *child = children.first; child < children.end; child++)
        sum += search->turns[*child];
      move = sum < least ? __builtin_ctz(colors) : move;
      least = sum < least ? sum : least;
    }
    search->moves[index] = (uint8_t)move;
    search->turns[index] = weight * node->orders + least;
  }
}

// Scales the weights so that all the layouts together weigh 1.
static void normalise(const tp_layouts *layouts, double weights[]) {
  double total = 0;
  for (int c = 0; c < layouts->class_count; c++)
    total += weights[c] * layouts->class_size[c];
  for (int c = 0; c < layouts->class_count; c++)
    weights[c] /= total;
}

static double cost_of(const guide *search, int plan, const double weights[]) {
  double cost = 0;
  for (int c = 0; c < search->tree->layouts.class_count; c++)
    cost += weights[c] * search->plans->all[plan].costs[c];
  return cost;
}

// Adds the best reply to a blend of the prices with a `share` of the best weights.
static tp_status add_reply(guide *search, const double prices[], double share, tp_fault *fault) {
  double weights[TP_MAX_CLASSES] = {0};
  for (int c = 0; c < search->tree->layouts.class_count; c++)
    weights[c] = share * search->best_weights[c] + (1 - share) * prices[c] + LEAST_WEIGHT;
  reply(search, weights);
  if (search->turns[0] > search->best_turns) {
    search->best_turns = search->turns[0];
    memcpy(search->best_weights, weights, sizeof weights);
  }
  return minimax_plans_add(search->plans, search->tree, search->moves, fault);
}

// Adds a plan that does better at these prices than any so far, if there is one.
static tp_status improve(guide *search, const double prices[], bool *found, tp_fault *fault) {
  int known = search->plans->count;
  double to_beat = INFINITY;
  for (int plan = 0; plan < known; plan++)
    to_beat = fmin(to_beat, cost_of(search, plan, prices) * (1 - LEAST_GAIN));
  for (int smooth = known > 0; smooth >= 0; smooth--) {
    TP_TRY(add_reply(search, prices, smooth * SMOOTHING, fault));
    *found = cost_of(search, known, prices) < to_beat;
    if (*found) break;
    minimax_plans_drop_last(search->plans);
  }
  return TP_OK;
}

static tp_status run(guide *search, const tp_control *control, minimax_program *program,
                     tp_fault *fault) {
  double prices[TP_MAX_CLASSES];
  for (int c = 0; c < TP_MAX_CLASSES; c++)
    prices[c] = 1;
  for (;;) {
    bool found = false;
    normalise(&search->tree->layouts, prices);
    TP_TRY(improve(search, prices, &found, fault));
    if (!found) return TP_OK;
    TP_TRY(tp_progress(control, (uint64_t)search->plans->count, 0, fault));
    minimax_program_add(program, search->plans->all[search->plans->count - 1].costs);
    TP_TRY(minimax_program_solve(program, prices, fault));
  }
}

tp_status minimax_guide(const tp_tree *tree, const tp_control *control, minimax_plans *plans,
                        minimax_program *program, tp_fault *fault) {
  guide search = {tree, plans, .turns = calloc(tree->node_count, sizeof *search.turns),
                  .moves = malloc(tree->node_count)};
  tp_status status = search.turns && search.moves ? run(&search, control, program, fault)
                                                  : TP_OUT_OF_MEMORY(fault);
  free(search.turns);
  free(search.moves);
  return status;
}
