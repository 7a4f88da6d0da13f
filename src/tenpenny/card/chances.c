#include "tenpenny/card/card.h"

#include <stdlib.h>

#include "base/fraction.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/position.h"

// The chance that what a node has seen is there to be found, in the order that it was turned.
static tp_fraction chance_of_finding(const tp_reply *reply, const tp_node *node) {
  mpz_t part, whole;
  mpz_init(part);
  mpz_init(whole);
  tp_reply_weigh(reply, node->seen, NULL, part);
  tp_reply_weigh(reply, 0, NULL, whole);
  tp_fraction chance = tp_fraction_of_big(part, whole);
  mpz_clear(part);
  mpz_clear(whole);
  return chance;
}

tp_status tp_card_chances(tp_solver *solver, const tp_card *card, tp_turn_chances *chances,
                          tp_fault *fault) {
  tp_card_tree game;
  TP_TRY(tp_card_tree_of(solver, card, &game, fault));
  const tp_tree *tree = game.reply->tree;
  // For each node, the chance that the lots ask for its coins, summed over the ways there.
  tp_fraction *asked = calloc(tree->node_count + 1, sizeof *asked);
  if (!asked) return TP_OUT_OF_MEMORY(fault);
  *chances = tp_chances_begin();
  for (uint32_t i = 0; i < tree->node_count; i++)
    asked[i] = tp_fraction_of(i == 0, 1);
  for (uint32_t i = 0; i < tree->node_count; i++) {
    if (tp_fraction_is_zero(&asked[i])) continue;
    const tp_node *node = &tree->nodes[i];
    tp_fraction found = chance_of_finding(game.reply, node);
    tp_fraction reached = tp_fraction_multiply(&asked[i], &found);
    tp_chances_go_on(chances, __builtin_popcountll(node->seen), &reached);
    unsigned colors = tp_card_colors_at(&game, node);
    tp_fraction lot = tp_fraction_of(1, (uint64_t)__builtin_popcount(colors));
    tp_fraction each = tp_fraction_multiply(&asked[i], &lot);
    for (; colors; colors &= colors - 1) {
      tp_children children = tp_children_of(tree, node, __builtin_ctz(colors));
      for (const uint32_t *child = children.first; child < children.end; child++)
        asked[*child] = tp_fraction_add(&asked[*child], &each);
    }
  }
  free(asked);
  return TP_OK;
}

tp_status tp_card_figure(tp_solver *solver, const tp_card *card, tp_card_figures *figures,
                         tp_fault *fault) {
  tp_card plain = {card->tops, card->pattern, card->lines, .exception_count = 0};
  TP_TRY(tp_card_chances(solver, &plain, &figures->chances, fault));
  figures->lines_alone = figures->chances.expected;
  return tp_card_chances(solver, card, &figures->chances, fault);
}

int tp_card_play(const tp_card *card, tp_random *random) {
  tp_position layout = tp_layout_even(&card->tops, random), position = card->tops;
  int turns = 0;
  for (unsigned colors; (colors = tp_card_apply(card, &position).colors); turns++) {
    for (uint64_t lot = tp_random_below(random, (uint64_t)__builtin_popcount(colors)); lot; lot--)
      colors &= colors - 1;
    int coin = __builtin_ctz(tp_coins_showing(&position, 1U << __builtin_ctz(colors)));
    position.under[coin] = layout.under[coin];
  }
  return turns;
}
