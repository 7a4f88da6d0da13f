#include "tenpenny/weighted/layouts.h"

#include <assert.h>
#include <string.h>

enum { NO_CLASS = UINT16_MAX };

tp_coin_bits tp_coin_bits_renamed(tp_coin_bits faces, const tp_renaming *renaming) {
  tp_coin_bits renamed = 0;
  for (; faces; faces &= faces - 1) {
    int bit = __builtin_ctzll(faces);
    renamed |= tp_coin_bit(renaming->to[bit / 8], renaming->to[bit % 8]);
  }
  return renamed;
}

int tp_renaming_undo(const tp_renaming *renaming, int color) {
  int old = 0;
  while (renaming->to[old] != color)
    old++;
  return old;
}

int tp_coin_bits_list(tp_coin_bits faces, tp_pair coins[TP_MAX_PAIRS]) {
  int count = 0;
  for (; faces; faces &= faces - 1)
    coins[count++] = (tp_pair){__builtin_ctzll(faces) / 8, __builtin_ctzll(faces) % 8};
  return count;
}

tp_coin_bits tp_coin_bits_seen(const tp_position *position) {
  tp_coin_bits seen = 0;
  for (int i = 0; i < position->count; i++)
    if (position->under[i] != TP_UNSEEN) seen |= tp_coin_bit(position->top[i], position->under[i]);
  return seen;
}

tp_renaming tp_sort_tops(const tp_position *position, int pattern[TP_MAX_COLORS]) {
  int showing[TP_MAX_COLORS] = {0};
  for (int i = 0; i < position->count; i++)
    showing[position->top[i]]++;
  tp_renaming sorted = {{0}};
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    for (int other = 0; other < TP_MAX_COLORS; other++)
      sorted.to[color] += showing[other] + (other < color) > showing[color];
    pattern[sorted.to[color]] = showing[color];
  }
  return sorted;
}

tp_position tp_layout_position(const tp_layout *layout, int colors) {
  tp_pair coins[TP_MAX_PAIRS];
  tp_position position = {colors, .count = tp_coin_bits_list(layout->faces, coins)};
  for (int i = 0; i < position.count; i++) {
    position.top[i] = coins[i].low;
    position.under[i] = coins[i].high;
  }
  return position;
}

int tp_tops_left(const tp_layouts *layouts, tp_coin_bits seen, int color) {
  int left = layouts->pattern[color];
  for (unsigned turned = seen >> 8 * color & 0xFF; turned; turned &= turned - 1)
    left--;
  return left;
}

uint32_t tp_orders_left(const tp_layouts *layouts, tp_coin_bits seen) {
  uint32_t orders = 1;
  for (int color = 0; color < layouts->colors; color++)
    for (int left = tp_tops_left(layouts, seen, color); left > 1; left--)
      orders *= (uint32_t)left;
  return orders;
}

static void list_renamings(tp_layouts *layouts, tp_renaming renaming, int color, unsigned used) {
  if (color == layouts->colors) {
    assert(layouts->renaming_count < TP_MAX_RENAMINGS);
    layouts->renamings[layouts->renaming_count++] = renaming;
    return;
  }
  for (int name = 0; name < layouts->colors; name++) {
    if (used >> name & 1 || layouts->pattern[name] != layouts->pattern[color]) continue;
    renaming.to[color] = (uint8_t)name;
    list_renamings(layouts, renaming, color + 1, used | 1U << name);
  }
}

// Lays the coin low/high and all later ones in every way that the pattern allows.
static void lay_coins(tp_layouts *layouts, tp_layout layout, int low, int high) {
  if (high == layouts->colors) high = ++low + 1;
  if (high == layouts->colors) {
    assert(layouts->count < TP_MAX_LAYOUTS);
    layouts->all[layouts->count++] = layout;
    return;
  }
  if (low == layout.low && high == layout.high) {
    lay_coins(layouts, layout, low, high + 1);
    return;
  }
  for (int flipped = 0; flipped < 2; flipped++) {
    int top = flipped ? high : low;
    if (tp_tops_left(layouts, layout.faces, top) == 0) continue;
    tp_layout longer = layout;
    longer.faces |= tp_coin_bit(top, low + high - top);
    lay_coins(layouts, longer, low, high + 1);
  }
}

static void add_class(tp_layouts *layouts, int first) {
  assert(layouts->class_count < TP_MAX_CLASSES);
  int class = layouts->class_count++;
  for (int r = 0; r < layouts->renaming_count; r++) {
    tp_coin_bits image = tp_coin_bits_renamed(layouts->all[first].faces, &layouts->renamings[r]);
    tp_layout *same = &layouts->all[first];
    while (same->faces != image)
      same++;
    layouts->class_size[class] += same->class == NO_CLASS;
    same->class = (uint16_t) class;
  }
}

void tp_list_layouts(int colors, const int pattern[], tp_layouts *layouts) {
  assert(colors <= TP_WEIGHTED_COLORS);
  memset(layouts, 0, sizeof *layouts);
  layouts->colors = colors;
  memcpy(layouts->pattern, pattern, (size_t)colors * sizeof *pattern);
  list_renamings(layouts, (tp_renaming){{0}}, 0, 0);
  for (int low = 0; low < colors; low++)
    for (int high = low + 1; high < colors; high++)
      lay_coins(layouts, (tp_layout){0, (uint8_t)low, (uint8_t)high, NO_CLASS}, 0, 1);
  for (int i = 0; i < layouts->count; i++)
    if (layouts->all[i].class == NO_CLASS) add_class(layouts, i);
}
