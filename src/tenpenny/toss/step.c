// Turning colour c finds a coin c/x, and one of two things follows (docs/tenpenny-solving.md):
//  - every other coin is still a suspect: a state of the graph without c/x, or
//  - the colours split into a tight set, which has c, and the rest, which have x: a state of each.
// Every such outcome comes from exactly one state of this graph. So the outcomes are listed, and
// each is added to the sum for the state and the colour that it came from.
//
// A state's slot has a digit for each colour's spare faces, so renaming colours and joining two
// states are both additions. Colour 0 needs no digit, as the total is known.
#include "tenpenny/toss/graphs.h"

#include <assert.h>
#include <stdlib.h>

enum { GROUP = 3, GROUPS = 3, GROUP_BITS = GROUP * TP_SPARE_BITS, GROUP_SIZE = 1 << GROUP_BITS };

struct tp_toss_scratch {
  int game_colors;
  const tp_toss_graph *graph;
  uint32_t strides[TP_MAX_COLORS];
  // States are numbered from 1 as they turn up. These three are all zeros between graphs.
  uint32_t *numbers;             // by slot
  uint32_t *layouts;             // by number: the sum over the outcomes of turning a counted colour
  uint64_t *sums[TP_MAX_COLORS]; // by number: the cost of the outcomes of turning the colour
  uint32_t state_count;
  uint32_t *slots[2];                     // of the states of one or two smaller graphs
  tp_toss_link parts[1 << TP_MAX_COLORS]; // the graph within each set of colours
};

// A smaller graph, with what each of its states adds to a slot.
typedef struct {
  const tp_toss_link *link;
  const uint32_t *slots;
  unsigned colors;
} part;

size_t tp_toss_slot_count(const tp_toss_graph *graph) {
  size_t count = graph->connected;
  for (int color = 1; color < graph->colors; color++)
    count *= graph->degrees[color];
  return count;
}

tp_toss_scratch *tp_toss_scratch_new(int colors) {
  // A graph has as many states as spanning trees, so Cayley's formula gives the most.
  size_t slots = (size_t)colors - 1, states = 1;
  for (int i = 2; i < colors; i++) {
    slots *= (size_t)colors - 1;
    states *= (size_t)colors;
  }
  size_t numbers = states + 1;
  tp_toss_scratch *in = calloc(1, sizeof *in);
  if (!in) return NULL;
  in->game_colors = colors;
  in->numbers = calloc(slots + numbers + 2 * states, sizeof *in->numbers);
  in->sums[0] = calloc((size_t)colors * numbers, sizeof *in->sums[0]);
  if (!in->numbers || !in->sums[0]) {
    tp_toss_scratch_free(in);
    return NULL;
  }
  in->layouts = in->numbers + slots;
  in->slots[0] = in->layouts + numbers;
  in->slots[1] = in->slots[0] + states;
  for (int color = 1; color < colors; color++)
    in->sums[color] = in->sums[color - 1] + numbers;
  return in;
}

void tp_toss_scratch_free(tp_toss_scratch *scratch) {
  if (!scratch) return;
  free(scratch->numbers);
  free(scratch->sums[0]);
  free(scratch);
}

// What the spare faces of a few colours add to a slot. Only entries that can occur are filled in.
static void fill_group(const tp_toss_scratch *in, const tp_toss_link *link, int first,
                       uint32_t table[GROUP_SIZE]) {
  uint16_t filled[GROUP_SIZE];
  size_t count = 1;
  table[0] = filled[0] = 0;
  for (int i = 0; i < GROUP && first + i < link->graph->colors; i++) {
    size_t block = count, end = block * link->graph->degrees[first + i];
    for (; count < end; count++) {
      unsigned fewer = filled[count - block];
      filled[count] = (uint16_t)(fewer + (1U << TP_SPARE_BITS * i));
      table[filled[count]] = table[fewer] + in->strides[link->order[first + i]];
    }
  }
}

static part place(const tp_toss_scratch *in, const tp_toss_link *link, unsigned colors,
                  uint32_t slots[]) {
  uint32_t tables[GROUPS][GROUP_SIZE];
  for (int group = 0; group < GROUPS; group++)
    fill_group(in, link, group * GROUP, tables[group]);
  const tp_toss_state *states = link->graph->states;
  for (size_t i = 0, count = link->graph->state_count; i < count; i++) {
    uint32_t spares = states[i].spares;
    slots[i] = tables[0][spares % GROUP_SIZE] + tables[1][(spares >> GROUP_BITS) % GROUP_SIZE] +
               tables[2][spares >> 2 * GROUP_BITS];
  }
  return (part){link, slots, colors};
}

// Adds each state of a part as an outcome of turning `color`. It stands for so many layouts and
// worlds of the coins outside it.
static void add_outcomes(tp_toss_scratch *in, const part *outcomes, int color, uint32_t offset,
                         uint32_t layouts, uint64_t worlds) {
  const tp_toss_state *state = outcomes->link->graph->states;
  const uint32_t *slot = outcomes->slots, *end = slot + outcomes->link->graph->state_count;
  uint32_t *numbers = in->numbers + offset, *all_layouts = in->layouts;
  uint64_t *sums = in->sums[color];
  bool counted = color == in->graph->coins->low || color == in->graph->coins->high;
  for (; slot < end; slot++, state++) {
    uint32_t number = numbers[*slot];
    if (number == 0) number = numbers[*slot] = ++in->state_count;
    // Adds the turns and takes the larger worst.
    uint64_t sum = sums[number],
             same_turns = (state->cost & ~TP_TURNS_MASK) | (sum & TP_TURNS_MASK);
    sums[number] = (sum > same_turns ? sum : same_turns) + (state->cost & TP_TURNS_MASK) * worlds;
    if (counted) all_layouts[number] += state->layouts * layouts;
  }
}

static void add_coin(tp_toss_scratch *in, const tp_toss_coin *coin) {
  if (!coin->rest.graph->connected || coin->rest.graph->colors < in->graph->colors) return;
  part rest = place(in, &coin->rest, 0, in->slots[0]);
  add_outcomes(in, &rest, coin->low, in->strides[coin->high], 1, 1);
  add_outcomes(in, &rest, coin->high, in->strides[coin->low], 1, 1);
}

// Every coin between the two parts, but for the one that is found, has its top in `outside`.
static void add_split(tp_toss_scratch *in, const part *tight, const part *outside) {
  if (tight->link->graph->coin_count == 0) return; // a lone colour would have no top to turn
  const tp_toss_graph *graph = in->graph, *other = outside->link->graph;
  // An outside of one colour has no coin to tell it from the other colours that have none.
  const uint8_t lone[TP_MAX_COLORS] = {(uint8_t)__builtin_ctz(outside->colors)};
  const uint8_t *order = other->coin_count ? outside->link->order : lone;
  uint32_t between = 0;
  for (int color = 0; color < graph->colors; color++)
    if (tp_has_color(tight->colors, color))
      between += in->strides[color] *
                 (uint32_t)__builtin_popcount(graph->unseen.partners[color] & outside->colors);
  for (size_t i = 0; i < other->state_count; i++) {
    uint64_t orders = 1;
    uint32_t layouts[TP_MAX_COLORS] = {0};
    for (int x = 0; x < other->colors; x++) {
      orders *=
          tp_toss_orders(graph->degrees[order[x]] - 1 - tp_spare_faces(other->states[i].spares, x));
      for (unsigned set = graph->unseen.partners[order[x]] & tight->colors; set; set &= set - 1)
        layouts[__builtin_ctz(set)] += other->whole_layouts[i].with_top[x];
    }
    for (int color = 0; color < graph->colors; color++)
      if (layouts[color])
        add_outcomes(in, tight, color, outside->slots[i] + between - in->strides[color],
                     layouts[color], layouts[color] * orders);
  }
}

static bool is_connected(const tp_toss_scratch *in, unsigned set) {
  const tp_toss_graph *graph = in->parts[set].graph;
  return graph->connected && graph->colors == __builtin_popcount(set);
}

static void add_splits(tp_toss_scratch *in) {
  unsigned all = (1U << in->graph->colors) - 1;
  in->parts[all] = (tp_toss_link){in->graph, {0, 1, 2, 3, 4, 5, 6, 7}};
  for (unsigned set = all - 1; set > 0; set--)
    in->parts[set] = tp_toss_link_without(&in->parts[set | (set + 1)], __builtin_ctz(~set));
  for (unsigned set = 1; set < all; set += 2) {
    if (!is_connected(in, set) || !is_connected(in, all - set)) continue;
    part one = place(in, &in->parts[set], set, in->slots[0]);
    part other = place(in, &in->parts[all - set], all - set, in->slots[1]);
    add_split(in, &one, &other);
    add_split(in, &other, &one);
  }
}

static uint64_t least(uint64_t a, uint64_t b) {
  return a < b ? a : b;
}

static int tops_of(const tp_toss_graph *graph, uint32_t spares, int color) {
  return graph->degrees[color] - 1 - tp_spare_faces(spares, color);
}

// Takes the cheapest turn by each measure, and clears the state's sums.
static tp_toss_state finish(tp_toss_scratch *in, uint32_t number, uint32_t spares) {
  const tp_toss_graph *graph = in->graph;
  // A layout was counted once for each top of the first coin's colours. As that coin is not proven
  // missing, there is one.
  int counted =
      tops_of(graph, spares, graph->coins->low) + tops_of(graph, spares, graph->coins->high);
  uint32_t layouts = in->layouts[number] / (uint32_t)counted;
  uint64_t worlds = layouts, worst = UINT64_MAX, turns = UINT64_MAX;
  in->layouts[number] = 0;
  for (int color = 0; color < graph->colors; color++) {
    int tops = tops_of(graph, spares, color);
    // All ones where the colour cannot be turned; a branch here would be mispredicted.
    uint64_t sum = in->sums[color][number] | -(uint64_t)(tops == 0);
    in->sums[color][number] = 0;
    worlds *= tp_toss_orders(tops);
    worst = least(worst, sum);
    turns = least(turns, sum & TP_TURNS_MASK);
  }
  assert(worlds <= TP_TURNS_MASK / TP_MAX_PAIRS);
  worst = (worst & ~TP_TURNS_MASK) + (UINT64_C(1) << TP_WORST_SHIFT);
  return (tp_toss_state){worst + turns + worlds, layouts, spares};
}

// Counts through the slots, with their digits packed as a state's are.
static void finish_all(tp_toss_scratch *in, tp_toss_state *state) {
  const tp_toss_graph *graph = in->graph;
  uint32_t spares = 0, *number = in->numbers;
  int first_spare = graph->coin_count - graph->colors + 1;
  for (const tp_toss_state *end = state + in->state_count; state < end; number++) {
    if (*number) *state++ = finish(in, *number, spares + (uint32_t)first_spare);
    *number = 0;
    for (int color = 1; color < graph->colors; color++) {
      int digit = tp_spare_faces(spares, color);
      int change = digit + 1 < graph->degrees[color] ? 1 : -digit;
      spares += (uint32_t)change << TP_SPARE_BITS * color;
      first_spare -= change;
      if (change > 0) break;
    }
  }
}

static bool count_whole_layouts(tp_toss_graph *graph) {
  graph->whole_layouts = calloc(graph->state_count, sizeof *graph->whole_layouts);
  for (size_t i = 0; graph->whole_layouts && i < graph->state_count; i++) {
    for (int x = 0; x < graph->colors; x++) {
      tp_unseen whole = graph->unseen;
      for (int color = 0; color < graph->colors; color++)
        whole.tops[color] =
            (uint8_t)(tops_of(graph, graph->states[i].spares, color) + (color == x));
      graph->whole_layouts[i].with_top[x] = (uint16_t)tp_unseen_whole_layouts(&whole);
    }
  }
  return graph->whole_layouts;
}

// A browser optimises a hot function only for its next call, so this must stay one that is called
// often.
__attribute__((noinline)) bool tp_toss_step(tp_toss_scratch *scratch, tp_toss_graph *graph) {
  scratch->graph = graph;
  scratch->state_count = 0;
  for (int color = 1; color < graph->colors; color++)
    scratch->strides[color] =
        color == 1 ? 1 : scratch->strides[color - 1] * graph->degrees[color - 1];
  bool proven = graph->coin_count <= 1;
  if (!proven) {
    for (int i = 0; i < graph->coin_count; i++)
      add_coin(scratch, &graph->coins[i]);
    add_splits(scratch);
  }
  graph->state_count = proven ? 1 : scratch->state_count;
  assert(graph->state_count > 0);
  graph->states = malloc(graph->state_count * sizeof *graph->states);
  if (!graph->states) return false;
  graph->states[0] = (tp_toss_state){.layouts = 1};
  finish_all(scratch, graph->states);
  return graph->colors + 2 > scratch->game_colors || count_whole_layouts(graph);
}
