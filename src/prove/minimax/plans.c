#include "prove/minimax/steps.h"

#include "base/text.h"

#include <stdlib.h>

// Each path to a node has the chance node->orders / opening->orders, against any layout that fits.
static void follow(const tp_tree *tree, const uint8_t moves[], uint32_t paths[], tp_text *written,
                   uint32_t costs[]) {
  paths[0] = 1;
  for (uint32_t index = 0; index < tree->node_count; index++) {
    if (paths[index] == 0) continue;
    const tp_node *node = &tree->nodes[index];
    tp_text_add(written, &(char){(char)('0' + moves[index])}, 1);
    for (uint32_t i = 0; i < node->fit_count; i++)
      costs[tp_fit_of(tree, node, i)->class] += paths[index] * node->orders;
    tp_children children = tp_children_of(tree, node, moves[index]);
    for (const uint32_t *child = children.first; child < children.end; child++)
      paths[*child] += paths[index];
  }
}

tp_status minimax_plans_add(minimax_plans *plans, const tp_tree *tree, const uint8_t moves[],
                            tp_fault *fault) {
  if (plans->count == plans->room) {
    int room = 2 * plans->room + 16;
    minimax_costed_plan *all = realloc(plans->all, (size_t)room * sizeof *all);
    if (!all) return TP_OUT_OF_MEMORY(fault);
    *plans = (minimax_plans){all, plans->count, room};
  }
  uint32_t *paths = calloc(tree->node_count + 1, sizeof *paths);
  if (!paths) return TP_OUT_OF_MEMORY(fault);
  minimax_costed_plan *plan = &plans->all[plans->count++];
  *plan = (minimax_costed_plan){.written = NULL};
  tp_text written = {0};
  tp_text_add(&written, "", 0); // the plan of no turns is a string too
  follow(tree, moves, paths, &written, plan->costs);
  free(paths);
  plan->written = written.bytes;
  return tp_text_status(&written, fault);
}

void minimax_plans_drop_last(minimax_plans *plans) {
  free(plans->all[--plans->count].written);
}

void minimax_plans_free(minimax_plans *plans) {
  while (plans->count > 0)
    minimax_plans_drop_last(plans);
  free(plans->all);
}
