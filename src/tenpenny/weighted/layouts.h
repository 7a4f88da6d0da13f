// Every layout of one pattern, and the renamings of colours that leave its tops alone.
#ifndef TP_TENPENNY_WEIGHTED_LAYOUTS_H
#define TP_TENPENNY_WEIGHTED_LAYOUTS_H

#include "tuppence/tenpenny.h"

enum {
  TP_WEIGHTED_COLORS = 6,
  TP_MAX_RENAMINGS = 120, // 4-2-2-2-2-2 has that many
  TP_MAX_LAYOUTS = 1112,  // 3-3-2-2-2-2 has that many
  TP_MAX_CLASSES = 69     // and 4-3-2-2-2-1 that many
};

// A set of coins as they lie: bit 8 * top + under.
typedef uint64_t tp_coin_bits;

static inline tp_coin_bits tp_coin_bit(int top, int under) {
  return (tp_coin_bits)1 << (8 * top + under);
}

// Colour c is now called to[c].
typedef struct {
  uint8_t to[TP_MAX_COLORS];
} tp_renaming;

tp_coin_bits tp_coin_bits_renamed(tp_coin_bits faces, const tp_renaming *renaming);
int tp_renaming_undo(const tp_renaming *renaming, int color);

// Lists the coins in colour order of their tops, with the top as `low`, and returns how many.
int tp_coin_bits_list(tp_coin_bits faces, tp_pair coins[TP_MAX_PAIRS]);

// The coins that have been turned.
tp_coin_bits tp_coin_bits_seen(const tp_position *position);

// The position's pattern, and the renaming under which colour i shows pattern[i] times.
tp_renaming tp_sort_tops(const tp_position *position, int pattern[TP_MAX_COLORS]);

typedef struct {
  tp_coin_bits faces;
  uint8_t low, high; // the missing coin
  uint16_t class;    // layouts share a class if a renaming turns one into the other
} tp_layout;

// The coins in colour order of their tops, each with its underside.
tp_position tp_layout_position(const tp_layout *layout, int colors);

typedef struct {
  int colors;
  int pattern[TP_MAX_COLORS];
  int renaming_count; // the first changes nothing
  tp_renaming renamings[TP_MAX_RENAMINGS];
  int count;                     // 0 if no layout has the pattern
  tp_layout all[TP_MAX_LAYOUTS]; // in colour order of the missing coin
  int class_count;               // numbered in the order that they first appear
  uint16_t class_size[TP_MAX_CLASSES];
} tp_layouts;

// For up to TP_WEIGHTED_COLORS. The stored mixes rely on the order of both lists.
void tp_list_layouts(int colors, const int pattern[], tp_layouts *layouts);

// The ways to place the coins still unturned behind their tops: the product of their factorials.
uint32_t tp_orders_left(const tp_layouts *layouts, tp_coin_bits seen);

// How many coins that show `color` are still unturned.
int tp_tops_left(const tp_layouts *layouts, tp_coin_bits seen, int color);

#endif
