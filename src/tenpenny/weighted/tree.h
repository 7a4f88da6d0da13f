// The game tree of one pattern: every position in which the coin is not yet proven, with one node
// for all the positions that a renaming turns into each other. Which way up the turned coins lay is
// kept, since that tells layouts of different weights apart.
#ifndef TP_TENPENNY_WEIGHTED_TREE_H
#define TP_TENPENNY_WEIGHTED_TREE_H

#include "base/fault.h"
#include "tenpenny/weighted/layouts.h"

typedef struct {
  tp_coin_bits seen; // in the position that stands for the others
  uint32_t orders;   // tp_orders_left
  uint32_t first_fit, first_child;
  uint16_t fit_count;
  uint8_t turnable; // a bit for each colour that an unturned coin shows
  // Turning colour c has the children from bounds[c] up to bounds[c + 1], counted from first_child.
  // An outcome that proves the coin has no node.
  uint8_t bounds[TP_WEIGHTED_COLORS + 1];
} tp_node;

typedef struct {
  tp_coin_bits key; // the least of a position's renamings; 0 in an empty slot
  uint32_t node;
} tp_node_slot;

typedef struct {
  tp_layouts layouts;
  uint32_t node_count; // 0 if the tops give the coin away
  tp_node *nodes;      // the opening first, and every node before its children
  uint16_t *fits;      // the layouts that fit each node
  uint32_t *children;
  tp_node_slot *slots;
  uint32_t slot_count;
} tp_tree;

// The stored mixes rely on the order of the nodes.
tp_status tp_tree_new(int colors, const int pattern[], const tp_control *control, tp_tree **tree,
                      tp_fault *fault);
void tp_tree_free(tp_tree *tree);

// No two positions have the same place.
typedef struct {
  uint32_t node;
  int renaming; // the first that turns the position into the node's own
} tp_tree_place;

// False if the position is proven or impossible.
bool tp_tree_find(const tp_tree *tree, tp_coin_bits seen, tp_tree_place *place);

static inline const tp_layout *tp_fit_of(const tp_tree *tree, const tp_node *node, uint32_t i) {
  return &tree->layouts.all[tree->fits[node->first_fit + i]];
}

typedef struct {
  const uint32_t *first, *end;
} tp_children;

static inline tp_children tp_children_of(const tp_tree *tree, const tp_node *node, int color) {
  const uint32_t *all = tree->children + node->first_child;
  return (tp_children){all + node->bounds[color], all + node->bounds[color + 1]};
}

#endif
