#include "tenpenny/rules/deal.h"

#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

tp_status tp_layout_check(const tp_position *layout, tp_fault *fault) {
  TP_TRY(tp_position_check(layout, fault));
  for (int i = 0; i < layout->count; i++)
    if (layout->under[i] == TP_UNSEEN)
      return TP_REFUSE_COINS(fault, FAULT_LAYOUT_INCOMPLETE, 1U << i, 1U << layout->top[i],
                             "coin %d has no underside: a layout gives every coin as top/bottom",
                             i + 1);
  return TP_OK;
}

tp_position tp_layout_without(int colors, tp_pair missing) {
  tp_position layout = {.colors = colors};
  for (int low = 0; low < colors; low++) {
    for (int high = low + 1; high < colors; high++) {
      if (tp_pair_equal(missing, (tp_pair){low, high})) continue;
      layout.top[layout.count] = low;
      layout.under[layout.count++] = high;
    }
  }
  return layout;
}

void tp_layout_flip(tp_position *layout, int index) {
  int top = layout->top[index];
  layout->top[index] = layout->under[index];
  layout->under[index] = top;
}

void tp_layout_shuffle(tp_position *layout, tp_random *random) {
  tp_random same_order = *random;
  tp_random_shuffle(random, layout->top, layout->count);
  tp_random_shuffle(&same_order, layout->under, layout->count);
}

tp_position tp_layout_toss(int colors, tp_random *random) {
  int one = (int)tp_random_below(random, (uint64_t)colors);
  int other = (one + 1 + (int)tp_random_below(random, (uint64_t)colors - 1)) % colors;
  tp_position layout = tp_layout_without(colors, tp_pair_of(one, other));
  for (int i = 0; i < layout.count; i++)
    if (tp_random_below(random, 2)) tp_layout_flip(&layout, i);
  tp_layout_shuffle(&layout, random);
  return layout;
}

// Each underside is as likely as the number of layouts that it leaves.
static int draw_underside(const tp_unseen *table, int top, tp_random *random) {
  uint64_t lot =
      tp_random_below(random, (uint64_t)table->tops[top] * tp_unseen_whole_layouts(table));
  for (unsigned unders = table->partners[top];; unders &= unders - 1) {
    tp_unseen rest = *table;
    tp_unseen_remove(&rest, top, __builtin_ctz(unders));
    rest.tops[top]--;
    uint32_t layouts = tp_unseen_whole_layouts(&rest);
    if (lot < layouts) return __builtin_ctz(unders);
    lot -= layouts;
  }
}

tp_position tp_layout_even(const tp_position *tops, tp_random *random) {
  tp_position layout = tp_position_opening(tops);
  tp_deduction fitting;
  tp_deduce(&layout, &fitting);
  tp_pair missing = fitting.candidates[tp_random_below(random, (uint64_t)fitting.candidate_count)];
  for (int i = 0; i < layout.count; i++) {
    tp_unseen table = tp_unseen_of(&layout);
    tp_unseen_remove(&table, missing.low, missing.high);
    layout.under[i] = draw_underside(&table, layout.top[i], random);
  }
  return layout;
}
