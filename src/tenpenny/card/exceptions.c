// Walks best play from the opening. Where all that the lines allow is best, they may be followed;
// anywhere, a best move may be made an exception. Each node takes whichever needs least to be
// written down from there on.
#include "tenpenny/card/card.h"

#include <assert.h>
#include <stdlib.h>

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"
#include "tenpenny/strategy/solver.h"

enum { TOO_MANY = TP_CARD_EXCEPTIONS + 1 };

// The exceptions that a node needs, as nodes in the tree's order.
typedef struct {
  int count, coins;
  uint32_t nodes[TOO_MANY];
  bool known;
  int turn; // if the node is one of them itself
} needs;

typedef struct {
  tp_card_tree game;
  needs *by_node;
} search;

tp_status tp_card_tree_of(tp_solver *solver, const tp_card *card, tp_card_tree *tree,
                          tp_fault *fault) {
  int pattern[TP_MAX_COLORS];
  *tree = (tp_card_tree){card, .sorted = tp_sort_tops(&card->tops, pattern)};
  for (int color = 0; color < TP_MAX_COLORS; color++)
    tree->unsorted.to[tree->sorted.to[color]] = (uint8_t)color;
  return tp_solver_reply(solver, &card->tops, TP_MODEL_EVEN, &tree->reply, fault);
}

unsigned tp_card_colors_at(const tp_card_tree *tree, const tp_node *node) {
  tp_position position = tree->card->tops;
  tp_pair seen[TP_MAX_PAIRS];
  for (int i = tp_coin_bits_list(tp_coin_bits_renamed(node->seen, &tree->unsorted), seen); i-- > 0;)
    position = tp_position_after(&position, seen[i].low, seen[i].high);
  unsigned colors = tp_card_apply(tree->card, &position).colors, renamed = 0;
  for (int color = 0; color < TP_CARD_COLORS; color++)
    renamed |= (unsigned)tp_has_color(colors, color) << tree->sorted.to[color];
  return renamed;
}

static void add_need(const tp_tree *tree, needs *list, uint32_t node) {
  for (int i = 0; i < list->count; i++)
    if (list->nodes[i] == node) return;
  if (list->count == TOO_MANY) return;
  int at = list->count++;
  for (; at > 0 && list->nodes[at - 1] > node; at--)
    list->nodes[at] = list->nodes[at - 1];
  list->nodes[at] = node;
  list->coins += __builtin_popcountll(tree->nodes[node].seen);
}

static const needs *needs_of(search *in, uint32_t index);

static needs needs_after(search *in, const tp_node *node, unsigned colors) {
  const tp_tree *tree = in->game.reply->tree;
  needs all = {.known = true};
  for (; colors; colors &= colors - 1) {
    tp_children children = tp_children_of(tree, node, __builtin_ctz(colors));
    for (const uint32_t *child = children.first; child < children.end; child++) {
      const needs *later = needs_of(in, *child);
      for (int i = 0; i < later->count; i++)
        add_need(tree, &all, later->nodes[i]);
    }
  }
  return all;
}

static const needs *needs_of(search *in, uint32_t index) {
  needs *least = &in->by_node[index];
  if (least->known) return least;
  const tp_tree *tree = in->game.reply->tree;
  const tp_node *node = &tree->nodes[index];
  unsigned best = tp_reply_best_colors(in->game.reply, index);
  unsigned allowed = tp_card_colors_at(&in->game, node);
  if (!(allowed & ~best)) *least = needs_after(in, node, allowed);
  for (; best && (!least->known || least->count > 0); best &= best - 1) {
    int turn = __builtin_ctz(best);
    needs other = needs_after(in, node, 1U << turn);
    other.turn = turn;
    add_need(tree, &other, index);
    if (!least->known || other.count < least->count ||
        (other.count == least->count && other.coins < least->coins))
      *least = other;
  }
  return least;
}

static tp_card_exception rename_every_way(const tp_card_tree *game, tp_coin_bits seen, int turn) {
  const tp_layouts *layouts = &game->reply->tree->layouts;
  tp_card_exception exception = {.count = 0};
  for (const tp_renaming *it = layouts->renamings;
       it < layouts->renamings + layouts->renaming_count; it++) {
    tp_coin_bits image = tp_coin_bits_renamed(tp_coin_bits_renamed(seen, it), &game->unsorted);
    int at = 0;
    while (at < exception.count && exception.cases[at].seen != image)
      at++;
    exception.count += at == exception.count;
    exception.cases[at].seen = image;
    exception.cases[at].colors |= 1U << game->unsorted.to[it->to[turn]];
  }
  return exception;
}

tp_status tp_card_new(tp_solver *solver, const tp_position *tops, tp_card *card, tp_fault *fault) {
  if (tops->colors != TP_CARD_COLORS)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                   "cards are for nine coins of five colours, and these coins have %s",
                   tp_number_name(tops->colors));
  for (int i = 0; i < tops->count; i++)
    if (tops->under[i] != TP_UNSEEN)
      return TP_REFUSE_COINS(fault, FAULT_MOVE_TURNED, 1U << i, 0,
                             "coin %d has been turned, and a card is for the tops alone", i + 1);
  *card = (tp_card){*tops, .pattern.colors = TP_CARD_COLORS};
  tp_sort_tops(tops, card->pattern.counts);
  card->lines = tp_card_lines_for(&card->pattern);
  if (card->lines.count == 0) return TP_OK;

  search in;
  TP_TRY(tp_card_tree_of(solver, card, &in.game, fault));
  const tp_tree *tree = in.game.reply->tree;
  in.by_node = calloc(tree->node_count, sizeof *in.by_node);
  if (!in.by_node) return TP_OUT_OF_MEMORY(fault);
  const needs *all = needs_of(&in, 0);
  assert(all->count < TOO_MANY);
  for (const uint32_t *node = all->nodes; node < all->nodes + all->count; node++)
    card->exceptions[card->exception_count++] =
        rename_every_way(&in.game, tree->nodes[*node].seen, in.by_node[*node].turn);
  free(in.by_node);
  return TP_OK;
}

tp_status tp_card_consult(tp_solver *solver, const tp_position *position, tp_model model,
                          tp_card_working *working, tp_fault *fault) {
  *working = (tp_card_working){.colors = 0};
  if (!tp_has_card(position, model)) return TP_OK;
  tp_position tops = tp_position_opening(position);
  tp_card card;
  TP_TRY(tp_card_new(solver, &tops, &card, fault));
  *working = tp_card_apply(&card, position);
  return TP_OK;
}
