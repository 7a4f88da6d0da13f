#include "tenpenny/mix/mix.h"

#include "tenpenny/rules/position.h"
#include "tenpenny/weighted/reply.h"

#include <stdlib.h>
#include <string.h>

const tp_stored_mixes *tp_mixes_for(const int pattern[]) {
  for (int i = 0; i < TP_MIX_PATTERNS; i++)
    if (memcmp(tp_mixes[i].pattern, pattern, sizeof tp_mixes[i].pattern) == 0) return &tp_mixes[i];
  return NULL;
}

static const tp_layout *draw_layout(tp_random *random, const tp_layouts *layouts,
                                    const uint64_t weights[]) {
  uint64_t total = 0;
  for (int i = 0; i < layouts->count; i++)
    total += weights[layouts->all[i].class];
  const tp_layout *layout = layouts->all;
  for (uint64_t lot = tp_random_below(random, total); lot >= weights[layout->class]; layout++)
    lot -= weights[layout->class];
  return layout;
}

static void shuffle_places(tp_random *random, int places[], int count) {
  for (int i = 0; i < count; i++)
    places[i] = i;
  tp_random_shuffle(random, places, count);
}

tp_status tp_mix_deal(tp_random *random, tp_position *layout, tp_fault *fault) {
  const tp_stored_mixes *entry = &tp_mixes[tp_mix_dearest];
  tp_layouts *layouts = malloc(sizeof *layouts);
  if (!layouts) return TP_OUT_OF_MEMORY(fault);
  tp_list_layouts(TP_MIX_COLORS, entry->pattern, layouts);
  tp_position drawn =
      tp_layout_position(draw_layout(random, layouts, entry->weights), TP_MIX_COLORS);
  free(layouts);

  int names[TP_MIX_COLORS], places[TP_MAX_PAIRS];
  shuffle_places(random, names, TP_MIX_COLORS);
  shuffle_places(random, places, drawn.count);
  *layout = drawn;
  for (int i = 0; i < drawn.count; i++) {
    layout->top[places[i]] = names[drawn.top[i]];
    layout->under[places[i]] = names[drawn.under[i]];
  }
  return TP_OK;
}

tp_mix_draw tp_mix_choose(tp_random random, const tp_layouts *layouts) {
  const tp_stored_mixes *entry = tp_mixes_for(layouts->pattern);
  uint64_t total = 0;
  for (int i = 0; i < entry->plan_count; i++)
    total += entry->plans[i].weight;
  int plan = 0;
  for (uint64_t lot = tp_random_below(&random, total); lot >= entry->plans[plan].weight; plan++)
    lot -= entry->plans[plan].weight;
  return (tp_mix_draw){plan, (int)tp_random_below(&random, (uint64_t)layouts->renaming_count)};
}

tp_status tp_mix_follow(const tp_tree *tree, tp_mix_draw draw, const tp_position *position,
                        int *color, tp_fault *fault) {
  int pattern[TP_MAX_COLORS];
  tp_renaming sorted = tp_sort_tops(position, pattern);
  const tp_renaming *shuffled = &tree->layouts.renamings[draw.renaming];
  tp_coin_bits seen =
      tp_coin_bits_renamed(tp_coin_bits_renamed(tp_coin_bits_seen(position), &sorted), shuffled);
  tp_tree_place place;
  if (!tp_tree_find(tree, seen, &place))
    return TP_REFUSE(fault, FAULT_ALREADY_PROVEN,
                     "the missing coin is proven, so no turn is needed");

  tp_reply reply;
  TP_TRY(tp_reply_init(&reply, tree, fault));
  tp_plan_read(tree, tp_mixes_for(pattern)->plans[draw.plan].written, reply.moves);
  if (reply.moves[place.node] == TP_NOT_REACHED) {
    // Someone else's turns led here: do what is best against a toss.
    for (int c = 0; c < tree->layouts.class_count; c++)
      mpz_set_ui(reply.weights[c], 1);
    tp_reply_solve(&reply);
  }
  int planned = tp_plan_color(tree, reply.moves, place);
  tp_reply_free(&reply);
  *color = tp_renaming_undo(&sorted, tp_renaming_undo(shuffled, planned));
  return TP_OK;
}

tp_status tp_mix_guess(tp_random random, const tp_position *position, int *color, tp_fault *fault) {
  TP_TRY(tp_position_check(position, fault));
  if (position->colors != TP_MIX_COLORS)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_COLOR_COUNT,
                   "minimax play is for %d colours, not %d", TP_MIX_COLORS, position->colors);
  int pattern[TP_MAX_COLORS];
  tp_sort_tops(position, pattern);
  tp_tree *tree;
  TP_TRY(tp_tree_new(TP_MIX_COLORS, pattern, NULL, &tree, fault));
  tp_status status =
      tp_mix_follow(tree, tp_mix_choose(random, &tree->layouts), position, color, fault);
  tp_tree_free(tree);
  return status;
}
