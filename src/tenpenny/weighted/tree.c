#include "tenpenny/weighted/tree.h"

#include <stdlib.h>

enum { MAX_OUTCOMES = TP_WEIGHTED_COLORS * (TP_WEIGHTED_COLORS - 1), NODES_PER_REPORT = 4096 };

typedef struct {
  tp_tree *tree;
  uint32_t fit_count, child_count;
  uint32_t node_room, fit_room, child_room;
} builder;

static tp_node_slot *slot_of(const tp_tree *tree, tp_coin_bits key) {
  uint32_t last = tree->slot_count - 1;
  uint32_t at = (uint32_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 40) & last;
  while (tree->slots[at].key && tree->slots[at].key != key)
    at = (at + 1) & last;
  return &tree->slots[at];
}

static bool grow_slots(tp_tree *tree, uint32_t needed) {
  if (2 * needed <= tree->slot_count) return true;
  tp_node_slot *old = tree->slots;
  uint32_t old_count = tree->slot_count, count = old_count ? 2 * old_count : 1024;
  tp_node_slot *slots = calloc(count, sizeof *slots);
  if (!slots) return false;
  tree->slots = slots;
  tree->slot_count = count;
  for (uint32_t i = 0; i < old_count; i++)
    if (old[i].key) *slot_of(tree, old[i].key) = old[i];
  free(old);
  return true;
}

// The array, moved if it had to grow; NULL if it could not, and then the old one stands.
static void *with_room(void *items, size_t size, uint32_t *room, uint32_t needed) {
  if (needed <= *room) return items;
  void *grown = realloc(items, 2 * size * needed);
  if (grown) *room = 2 * needed;
  return grown;
}

// Room for all the children of a node that `fit_count` layouts fit.
static bool make_room(builder *build, uint32_t fit_count) {
  tp_tree *tree = build->tree;
  uint32_t node_count = tree->node_count + MAX_OUTCOMES;
  tp_node *nodes = with_room(tree->nodes, sizeof *nodes, &build->node_room, node_count);
  if (!nodes) return false;
  tree->nodes = nodes;
  uint16_t *fits = with_room(tree->fits, sizeof *fits, &build->fit_room,
                             build->fit_count + MAX_OUTCOMES * fit_count);
  if (!fits) return false;
  tree->fits = fits;
  uint32_t *children = with_room(tree->children, sizeof *children, &build->child_room,
                                 build->child_count + MAX_OUTCOMES);
  if (!children) return false;
  tree->children = children;
  return grow_slots(tree, node_count);
}

// The faces on which the node's layouts leave the missing coin in doubt: those that lie in two
// layouts with different coins missing. Layouts are grouped by that coin, in their list's order.
static tp_coin_bits doubtful_faces(const tp_tree *tree, const tp_node *node) {
  tp_coin_bits doubtful = 0, earlier = 0, group = 0;
  const tp_layout *previous = NULL;
  for (uint32_t i = 0; i < node->fit_count; i++) {
    const tp_layout *layout = tp_fit_of(tree, node, i);
    if (previous && (layout->low != previous->low || layout->high != previous->high))
      earlier = group;
    doubtful |= earlier & layout->faces;
    group |= layout->faces;
    previous = layout;
  }
  return doubtful;
}

// Adds the node for `seen`, with those of the parent's layouts that fit it.
static uint32_t add_node(builder *build, const tp_node *parent, tp_coin_bits seen) {
  tp_tree *tree = build->tree;
  tp_node node = {seen, tp_orders_left(&tree->layouts, seen), .first_fit = build->fit_count};
  for (uint32_t i = 0; i < parent->fit_count; i++) {
    uint16_t layout = tree->fits[parent->first_fit + i];
    tree->fits[node.first_fit + node.fit_count] = layout;
    node.fit_count += (tree->layouts.all[layout].faces & seen) == seen;
  }
  build->fit_count += node.fit_count;
  tree->nodes[tree->node_count] = node;
  return tree->node_count++;
}

// The key of the position with these renamings, once one more coin is turned.
static tp_coin_bits key_after(const tp_layouts *layouts, const tp_coin_bits images[], int top,
                              int under) {
  tp_coin_bits key = UINT64_MAX;
  for (int r = 0; r < layouts->renaming_count; r++) {
    const uint8_t *to = layouts->renamings[r].to;
    tp_coin_bits image = images[r] | tp_coin_bit(to[top], to[under]);
    if (image < key) key = image;
  }
  return key;
}

static void add_children(builder *build, tp_node *node) {
  tp_tree *tree = build->tree;
  const tp_layouts *layouts = &tree->layouts;
  tp_coin_bits images[TP_MAX_RENAMINGS] = {0}, doubtful = doubtful_faces(tree, node) & ~node->seen;
  for (int r = 0; r < layouts->renaming_count; r++)
    images[r] = tp_coin_bits_renamed(node->seen, &layouts->renamings[r]);
  node->first_child = build->child_count;
  for (int top = 0; top < layouts->colors; top++) {
    if (tp_tops_left(layouts, node->seen, top) > 0) node->turnable |= (uint8_t)(1U << top);
    for (unsigned unders = doubtful >> 8 * top & 0xFF; unders; unders &= unders - 1) {
      int under = __builtin_ctz(unders);
      tp_coin_bits key = key_after(layouts, images, top, under);
      tp_node_slot *slot = slot_of(tree, key);
      if (!slot->key)
        *slot = (tp_node_slot){key, add_node(build, node, node->seen | tp_coin_bit(top, under))};
      tree->children[build->child_count++] = slot->node;
    }
    node->bounds[top + 1] = (uint8_t)(build->child_count - node->first_child);
  }
}

static tp_status add_nodes(tp_tree *tree, const tp_control *control, tp_fault *fault) {
  const tp_layouts *layouts = &tree->layouts;
  if (layouts->count == 0) return TP_OK;
  const tp_layout *first = &layouts->all[0], *last = &layouts->all[layouts->count - 1];
  if (first->low == last->low && first->high == last->high) return TP_OK;

  builder build = {.tree = tree};
  if (!make_room(&build, (uint32_t)layouts->count)) return TP_OUT_OF_MEMORY(fault);
  for (; build.fit_count < (uint32_t)layouts->count; build.fit_count++)
    tree->fits[build.fit_count] = (uint16_t)build.fit_count;
  tree->nodes[tree->node_count++] =
      (tp_node){.orders = tp_orders_left(layouts, 0), .fit_count = (uint16_t)layouts->count};

  for (uint32_t i = 0; i < tree->node_count; i++) {
    if (i % NODES_PER_REPORT == 0) TP_TRY(tp_progress(control, i, 0, fault));
    if (!make_room(&build, tree->nodes[i].fit_count)) return TP_OUT_OF_MEMORY(fault);
    add_children(&build, &tree->nodes[i]);
  }
  return TP_OK;
}

tp_status tp_tree_new(int colors, const int pattern[], const tp_control *control, tp_tree **tree,
                      tp_fault *fault) {
  *tree = calloc(1, sizeof **tree);
  if (!*tree) return TP_OUT_OF_MEMORY(fault);
  tp_list_layouts(colors, pattern, &(*tree)->layouts);
  tp_status status = add_nodes(*tree, control, fault);
  if (status != TP_OK) {
    tp_tree_free(*tree);
    *tree = NULL;
  }
  return status;
}

void tp_tree_free(tp_tree *tree) {
  if (!tree) return;
  free(tree->nodes);
  free(tree->fits);
  free(tree->children);
  free(tree->slots);
  free(tree);
}

bool tp_tree_find(const tp_tree *tree, tp_coin_bits seen, tp_tree_place *place) {
  if (tree->node_count == 0) return false;
  const tp_layouts *layouts = &tree->layouts;
  tp_coin_bits key = seen;
  for (int r = 1; r < layouts->renaming_count; r++) {
    tp_coin_bits image = tp_coin_bits_renamed(seen, &layouts->renamings[r]);
    if (image < key) key = image;
  }
  // The opening, whose key is 0, has no slot: the empty one that it finds names node 0.
  const tp_node_slot *slot = slot_of(tree, key);
  if (slot->key != key) return false;
  *place = (tp_tree_place){slot->node, 0};
  while (tp_coin_bits_renamed(seen, &layouts->renamings[place->renaming]) !=
         tree->nodes[slot->node].seen)
    place->renaming++;
  return true;
}
