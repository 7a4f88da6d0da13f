#include "tenpenny/rules/unseen.h"

void tp_unseen_remove(tp_unseen *unseen, int one_color, int other_color) {
  unseen->partners[one_color] &= (uint8_t) ~(1U << other_color);
  unseen->partners[other_color] &= (uint8_t) ~(1U << one_color);
}

tp_unseen tp_unseen_of(const tp_position *position) {
  tp_unseen unseen = {0};
  unsigned all = (1U << position->colors) - 1;
  for (int color = 0; color < position->colors; color++)
    unseen.partners[color] = (uint8_t)(all & ~(1U << color));
  for (int i = 0; i < position->count; i++) {
    int top = position->top[i], under = position->under[i];
    if (under == TP_UNSEEN)
      unseen.tops[top]++;
    else
      tp_unseen_remove(&unseen, top, under);
  }
  return unseen;
}

int tp_unseen_inside(const tp_unseen *unseen, unsigned set) {
  int faces = 0;
  for (int color = 0; set >> color; color++)
    if (tp_has_color(set, color)) faces += __builtin_popcount(unseen->partners[color] & set);
  return faces / 2;
}

int tp_unseen_showing(const tp_unseen *unseen, unsigned set) {
  int showing = 0;
  for (int color = 0; set >> color; color++)
    if (tp_has_color(set, color)) showing += unseen->tops[color];
  return showing;
}

int tp_unseen_faced(const tp_unseen *unseen, unsigned set) {
  return tp_unseen_inside(unseen, UINT8_MAX) - tp_unseen_inside(unseen, UINT8_MAX & ~set);
}

unsigned tp_unseen_shown(const tp_unseen *unseen) {
  unsigned shown = 0;
  for (int color = 0; color < TP_MAX_COLORS; color++)
    shown |= (unsigned)(unseen->tops[color] > 0) << color;
  return shown;
}

tp_unseen tp_unseen_within(const tp_unseen *unseen, unsigned set) {
  tp_unseen within = {0};
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    if (!tp_has_color(set, color)) continue;
    within.partners[color] = (uint8_t)(unseen->partners[color] & set);
    within.tops[color] = unseen->tops[color];
  }
  return within;
}

// Tight sets are closed under intersection, so the smallest is what they all share.
unsigned tp_unseen_tight(const tp_unseen *unseen, int colors) {
  int surplus[1 << TP_MAX_COLORS]; // the coins inside each set, less its tops
  unsigned all = (1U << colors) - 1, tight = all;
  surplus[0] = 0;
  for (unsigned set = 1; set <= all; set++) {
    int color = __builtin_ctz(set);
    surplus[set] = surplus[set & (set - 1)] + __builtin_popcount(unseen->partners[color] & set) -
                   unseen->tops[color];
    if (surplus[set] > 1) return 0;
    if (surplus[set] == 1) tight &= set;
  }
  return tight;
}

tp_unseen tp_suspects_of(const tp_position *position) {
  tp_unseen unseen = tp_unseen_of(position);
  return tp_unseen_within(&unseen, tp_unseen_tight(&unseen, position->colors));
}

// By Hall's marriage theorem, every top can be given a coin of its own unless there is such a set.
unsigned tp_unseen_overdrawn(const tp_unseen *unseen, int colors) {
  unsigned all = (1U << colors) - 1, smallest = 0;
  for (unsigned set = 1; set <= all; set++) {
    if (tp_unseen_showing(unseen, set) <= tp_unseen_faced(unseen, set)) continue;
    if (!smallest || __builtin_popcount(set) < __builtin_popcount(smallest)) smallest = set;
  }
  return smallest;
}

// Lays the coins down in colour order, each way up that the tops still allow.
static uint32_t count_layouts(tp_unseen unseen, int low) {
  for (; low < TP_MAX_COLORS && !unseen.partners[low]; low++)
    if (unseen.tops[low]) return 0;
  if (low == TP_MAX_COLORS) return 1;
  if (unseen.tops[low] > __builtin_popcount(unseen.partners[low])) return 0;
  int faces[] = {low, __builtin_ctz(unseen.partners[low])};
  tp_unseen_remove(&unseen, faces[0], faces[1]);
  uint32_t count = 0;
  for (int i = 0; i < 2; i++) {
    if (!unseen.tops[faces[i]]) continue;
    tp_unseen rest = unseen;
    rest.tops[faces[i]]--;
    count += count_layouts(rest, low);
  }
  return count;
}

uint32_t tp_unseen_whole_layouts(const tp_unseen *unseen) {
  return count_layouts(*unseen, 0);
}

uint32_t tp_unseen_layouts_without(const tp_unseen *unseen, tp_pair missing) {
  tp_unseen table = *unseen;
  tp_unseen_remove(&table, missing.low, missing.high);
  return count_layouts(table, 0);
}
