#include "tenpenny/mix/mix.h"

#include <string.h>

void tp_plan_read(const tp_tree *tree, const char *written, uint8_t moves[]) {
  memset(moves, TP_NOT_REACHED, tree->node_count);
  for (uint32_t i = 0; i < tree->node_count; i++) {
    if (i > 0 && moves[i] == TP_NOT_REACHED) continue;
    moves[i] = (uint8_t)(*written++ - '0');
    tp_children children = tp_children_of(tree, &tree->nodes[i], moves[i]);
    for (const uint32_t *child = children.first; child < children.end; child++)
      moves[*child] = 0; // reached; its own digit comes later
  }
}

int tp_plan_color(const tp_tree *tree, const uint8_t moves[], tp_tree_place place) {
  return tp_renaming_undo(&tree->layouts.renamings[place.renaming], moves[place.node]);
}
