#include "tenpenny/strategy/likeness.h"

#include <stdlib.h>
#include <string.h>

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/shape.h"
#include "tenpenny/rules/unseen.h"

enum { BUCKETS = 1 << 14, NONE = -1 };

typedef struct {
  tp_shape own, standard;
  int older; // the one before it in its bucket
} known_shape;

struct tp_likeness {
  tp_model model;
  bool suspects_only;
  uint8_t kind[TP_MAX_COLORS][TP_MAX_COLORS]; // the same for coins whose layouts weigh the same
  int count, capacity;
  known_shape *known; // by number
  int newest[BUCKETS];
};

// Under `even`, a layout weighs one over the number that share its opening and its missing coin.
static void sort_coins_by_weight(tp_likeness *in, const tp_position *start) {
  tp_position opening = tp_position_opening(start);
  tp_unseen unseen = tp_unseen_of(&opening);
  uint32_t layouts[TP_MAX_PAIRS];
  for (int low = 0, coin = 0; low < opening.colors; low++) {
    for (int high = low + 1; high < opening.colors; high++, coin++) {
      layouts[coin] = tp_unseen_layouts_without(&unseen, (tp_pair){low, high});
      uint8_t first = 0;
      while (layouts[first] != layouts[coin])
        first++;
      in->kind[low][high] = in->kind[high][low] = first;
    }
  }
}

tp_status tp_likeness_new(const tp_position *start, tp_model model, bool suspects_only,
                          tp_likeness **likeness, tp_fault *fault) {
  tp_likeness *made = *likeness = calloc(1, sizeof *made);
  if (!made) return TP_OUT_OF_MEMORY(fault);
  made->model = model;
  made->suspects_only = suspects_only;
  for (size_t i = 0; i < BUCKETS; i++)
    made->newest[i] = NONE;
  if (model == TP_MODEL_EVEN) sort_coins_by_weight(made, start);
  return TP_OK;
}

void tp_likeness_free(tp_likeness *likeness) {
  if (likeness) free(likeness->known);
  free(likeness);
}

static tp_shape shape_of_unseen(const tp_likeness *in, const tp_position *position) {
  tp_unseen unseen = in->suspects_only ? tp_suspects_of(position) : tp_unseen_of(position);
  unsigned kinds = 0;
  for (int a = 0; a < position->colors; a++)
    for (int b = 0; b < a; b++)
      if (tp_has_color(unseen.partners[a], b)) kinds |= 1U << in->kind[a][b];
  bool alike = __builtin_popcount(kinds) == 1;
  tp_shape shape = {0};
  for (int a = 0; a < position->colors; a++) {
    shape.cell[a][a] = unseen.tops[a];
    for (int b = 0; b < position->colors; b++)
      if (tp_has_color(unseen.partners[a], b)) shape.cell[a][b] = alike ? 1 : 1 + in->kind[a][b];
  }
  return shape;
}

// A mix may tie any coin to any other, so nothing is left out.
static tp_shape shape_of_everything(const tp_position *position) {
  tp_shape shape = {0};
  for (int i = 0; i < position->count; i++) {
    int top = position->top[i], under = position->under[i];
    shape.cell[top][under == TP_UNSEEN ? top : under]++;
  }
  return shape;
}

static int *bucket_of(tp_likeness *in, const tp_shape *standard) {
  uint32_t hash = 0;
  for (int a = 0; a < TP_MAX_COLORS; a++)
    for (int b = 0; b < TP_MAX_COLORS; b++)
      hash = hash * 31 + standard->cell[a][b];
  return &in->newest[hash % BUCKETS];
}

static tp_status make_room(tp_likeness *in, tp_fault *fault) {
  if (in->count < in->capacity) return TP_OK;
  int capacity = 2 * in->capacity + 16;
  known_shape *known = realloc(in->known, (size_t)capacity * sizeof *known);
  if (!known) return TP_OUT_OF_MEMORY(fault);
  in->known = known;
  in->capacity = capacity;
  return TP_OK;
}

tp_status tp_likeness_number(tp_likeness *likeness, const tp_position *position, int *number,
                             uint8_t rename[], tp_fault *fault) {
  tp_shape own = likeness->model == TP_MODEL_MINIMAX ? shape_of_everything(position)
                                                     : shape_of_unseen(likeness, position);
  tp_shape standard = tp_standardize(&own, position->colors).shape;
  int *newest = bucket_of(likeness, &standard), at = *newest;
  while (at != NONE && memcmp(&likeness->known[at].standard, &standard, sizeof standard) != 0)
    at = likeness->known[at].older;
  if (at == NONE) {
    TP_TRY(make_room(likeness, fault));
    at = likeness->count++;
    likeness->known[at] = (known_shape){own, standard, *newest};
    *newest = at;
  }
  if (rename) tp_shape_match(&own, &likeness->known[at].own, position->colors, rename);
  *number = at;
  return TP_OK;
}
