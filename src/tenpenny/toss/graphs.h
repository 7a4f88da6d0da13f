// The toss solver's table: every graph of unseen coins up to renaming, in layers by the number of
// coins. A connected graph has a state for each way that its tops can be with every coin a suspect.
#ifndef TP_TENPENNY_TOSS_GRAPHS_H
#define TP_TENPENNY_TOSS_GRAPHS_H

#include "base/fault.h"
#include "tenpenny/rules/unseen.h"

// A colour's spare faces are its coins, less its tops, less one. They take three bits a colour, red
// lowest. A cost holds the two measures of tp_toss_value:
//
//    63     56 55                                    0
//   |  worst  |                 turns                 |
enum { TP_SPARE_BITS = 3, TP_WORST_SHIFT = 56 };
#define TP_TURNS_MASK ((UINT64_C(1) << TP_WORST_SHIFT) - 1)

typedef struct {
  uint64_t cost;
  uint32_t layouts;
  uint32_t spares;
} tp_toss_state;

static inline int tp_spare_faces(uint32_t spares, int color) {
  return (int)(spares >> TP_SPARE_BITS * color & ((1U << TP_SPARE_BITS) - 1));
}

// The ways to place so many unturned coins behind tops of one colour.
static inline uint64_t tp_toss_orders(int tops) {
  static const uint16_t factorial[] = {1, 1, 2, 6, 24, 120, 720, 5040};
  return factorial[tops];
}

// The layouts of a state's coins with none missing, once each colour in turn has one more top.
typedef struct {
  uint16_t with_top[TP_MAX_COLORS];
} tp_toss_whole_layouts;

typedef struct tp_toss_graph tp_toss_graph;

// A graph of the table, in other colours.
typedef struct {
  const tp_toss_graph *graph;
  uint8_t order[TP_MAX_COLORS]; // its colour i is our colour order[i]
} tp_toss_link;

typedef struct {
  uint8_t low, high;
  tp_toss_link rest; // what is left once it is found
} tp_toss_coin;

struct tp_toss_graph {
  tp_unseen unseen; // with no tops, and with the colours in order of their coins, most first
  uint8_t degrees[TP_MAX_COLORS]; // each colour's coins
  int colors;                     // that have a coin; 1 if none has
  bool connected;                 // those colours are
  int coin_count;
  tp_toss_coin *coins;
  tp_toss_link without[TP_MAX_COLORS]; // what is left without each colour's coins
  size_t state_count;
  tp_toss_state *states; // in order of `spares`; NULL while unsolved
  // One for each state, if the graph leaves two of the game's colours for a tight set.
  tp_toss_whole_layouts *whole_layouts;
};

typedef struct {
  size_t graph_count;
  tp_toss_graph *graphs;
  tp_toss_coin *coins;
} tp_toss_layer;

// Fills in layers[0] to layers[tp_pair_count(colors)], unsolved. They must start as zeros, and
// each needs tp_toss_layer_free whether or not this succeeds.
tp_status tp_toss_layers_build(int colors, tp_toss_layer layers[], const tp_control *control,
                               tp_fault *fault);
void tp_toss_layer_free(tp_toss_layer *layer);

// Frees the states of the graphs that have at least so many colours.
void tp_toss_layer_forget(tp_toss_layer *layer, int colors);

tp_toss_link tp_toss_find_graph(const tp_toss_layer layers[], const tp_unseen *unseen, int colors);

// What is left of a linked graph without the coins of one of our colours.
tp_toss_link tp_toss_link_without(const tp_toss_link *link, int color);

// step.c: solving all the states of one graph from smaller graphs. Nearly all the time is spent
// here.

// The slots that solving a graph takes; also a fair measure of the work.
size_t tp_toss_slot_count(const tp_toss_graph *graph);

// One thread's scratch space, for a game of so many colours. NULL if there is no memory for it.
typedef struct tp_toss_scratch tp_toss_scratch;
tp_toss_scratch *tp_toss_scratch_new(int colors);
void tp_toss_scratch_free(tp_toss_scratch *scratch);

// The graph must be connected, and those with fewer coins solved. False if memory runs out, and
// then the scratch space is of no more use.
bool tp_toss_step(tp_toss_scratch *scratch, tp_toss_graph *graph);

#endif
