// All that the rest of a game depends on: the coins not yet seen, and the tops not yet turned.
// Colours are the vertices of a graph, and the unseen coins are its edges.
#ifndef TP_TENPENNY_RULES_UNSEEN_H
#define TP_TENPENNY_RULES_UNSEEN_H

#include "tuppence/tenpenny.h"

typedef struct {
  uint8_t partners[TP_MAX_COLORS]; // a bit for each colour that shares an unseen coin with this one
  uint8_t tops[TP_MAX_COLORS];     // unturned coins that show this colour
} tp_unseen;

// The position's colours must be in range.
tp_unseen tp_unseen_of(const tp_position *position);

void tp_unseen_remove(tp_unseen *unseen, int one_color, int other_color);

static inline bool tp_has_color(unsigned set, int color) {
  return set >> color & 1;
}

// Sets of colours have a bit for each.
int tp_unseen_inside(const tp_unseen *unseen, unsigned set);  // coins made only of those colours
int tp_unseen_showing(const tp_unseen *unseen, unsigned set); // unturned coins that show them

int tp_unseen_faced(const tp_unseen *unseen, unsigned set); // coins with a face among them

unsigned tp_unseen_shown(const tp_unseen *unseen); // the colours that some unturned coin shows

// Only the coins made of the set's colours, and only its tops.
tp_unseen tp_unseen_within(const tp_unseen *unseen, unsigned set);

// The smallest tight set (see deduce.h); 0 if no layout fits.
unsigned tp_unseen_tight(const tp_unseen *unseen, int colors);

// Only the suspects, and the tops of their colours. Some layout must fit the position.
tp_unseen tp_suspects_of(const tp_position *position);

// A smallest set of colours that more coins show than have such a face; 0 if some layout fits.
unsigned tp_unseen_overdrawn(const tp_unseen *unseen, int colors);

// In how many ways the coins can lie if they are all on the table, with a top for each.
uint32_t tp_unseen_whole_layouts(const tp_unseen *unseen);

// How many layouts fit, of those that lack the given unseen coin.
uint32_t tp_unseen_layouts_without(const tp_unseen *unseen, tp_pair missing);

#endif
