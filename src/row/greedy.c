// A table of the margin still to come from every stretch of the coins, shortest stretches first.
// A stretch needs only the two that are one coin shorter, so one layer is kept, and overwritten:
//
//   margins[i] covers   coins[i] ... coins[i + length - 1]
//   taking the left     leaves margins[i + 1] of the layer before
//   taking the right    leaves margins[i]
#include "row/solve.h"

#include "row/fusion.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LAYERS_PER_REPORT = 128 };

// What is left after the opening has `longest` coins, and the greedy player moves first in it.
typedef struct {
  const int64_t *coins;
  size_t longest;
  size_t starts; // how many stretches of that length are wanted
  bool loop;
  int64_t *margins;
  unsigned char *lefts; // if not NULL, a bit for each of our choices: whether left is best
  size_t choices;
} table;

static bool is_ours(const table *t, size_t length) {
  return (t->longest - length) % 2;
}

static size_t layer_size(const table *t, size_t length) {
  return t->loop ? t->starts : t->starts + t->longest - length;
}

static void our_layer(int64_t *margins, const int64_t *left, const int64_t *right, size_t size) {
  for (size_t i = 0; i < size; i++) {
    int64_t by_left = left[i] + margins[i + 1], by_right = right[i] + margins[i];
    margins[i] = by_left > by_right ? by_left : by_right;
  }
}

// It indexes rather than branches, because a processor cannot guess which end is larger.
static void greedy_layer(int64_t *margins, const int64_t *left, const int64_t *right, size_t size) {
  for (size_t i = 0; i < size; i++)
    margins[i] = margins[i + (left[i] >= right[i])] - (left[i] > right[i] ? left[i] : right[i]);
}

static void note_choices(table *t, const int64_t *right, size_t size) {
  for (size_t i = 0; i < size; i++, t->choices++) {
    bool left = t->coins[i] + t->margins[i + 1] >= right[i] + t->margins[i];
    t->lefts[t->choices / CHAR_BIT] |= (unsigned char)(left << t->choices % CHAR_BIT);
  }
}

static tp_status fill(table *t, const tp_control *control, tp_fault *fault) {
  for (size_t length = 1; length <= t->longest; length++) {
    if (length % LAYERS_PER_REPORT == 0) TP_TRY(tp_progress(control, length, t->longest, fault));
    const int64_t *right = t->coins + length - 1;
    size_t size = layer_size(t, length);
    if (t->lefts && is_ours(t, length)) note_choices(t, right, size);
    (is_ours(t, length) ? our_layer : greedy_layer)(t->margins, t->coins, right, size);
    if (t->loop) t->margins[size] = t->margins[0];
  }
  return TP_OK;
}

// The coins twice over, so that no stretch wraps round, and then a layer of zeros.
static int64_t *new_workspace(const int64_t *coins, size_t count) {
  int64_t *space = calloc(3 * count + 1, sizeof *space);
  if (!space) return NULL;
  memcpy(space, coins, count * sizeof *coins);
  memcpy(space + count, coins, count * sizeof *coins);
  return space;
}

tp_status tp_greedy_moves(const int64_t *coins, size_t count, bool loop, const tp_control *control,
                          tp_row_move *moves, tp_fault *fault) {
  int64_t *space = new_workspace(coins, count);
  if (!space) return TP_OUT_OF_MEMORY(fault);
  table t = {space, count - 1, loop ? count : 2, loop, .margins = space + 2 * count};
  tp_status status = fill(&t, control, fault);
  for (size_t place = 1; place <= count; place++)
    if (loop || place == 1 || place == count)
      *moves++ = (tp_row_move){place, coins[place - 1] + t.margins[tp_wrap(place, count)]};
  free(space);
  return status;
}

static bool is_left_best(const table *t, size_t choice) {
  return t->lefts[choice / CHAR_BIT] >> choice % CHAR_BIT & 1;
}

static void follow_choices(table *t, size_t opening, size_t *line) {
  *line++ = opening;
  for (size_t start = 0, length = t->longest; length > 0; length--) {
    size_t end = start + length - 1;
    if (is_ours(t, length)) t->choices -= layer_size(t, length);
    bool left =
        is_ours(t, length) ? is_left_best(t, t->choices + start) : t->coins[start] >= t->coins[end];
    *line++ = tp_wrap(opening + (left ? start++ : end), t->longest + 1) + 1;
  }
}

tp_status tp_greedy_line(const int64_t *coins, size_t count, size_t opening,
                         const tp_control *control, size_t *line, tp_fault *fault) {
  int64_t *space = new_workspace(coins, count);
  unsigned char *lefts = calloc((count / 2) * (count / 2 + 1) / CHAR_BIT + 1, 1);
  tp_status status = space && lefts ? TP_OK : TP_OUT_OF_MEMORY(fault);
  if (status == TP_OK) {
    table t = {space + opening, count - 1, 1, .margins = space + 2 * count, .lefts = lefts};
    status = fill(&t, control, fault);
    if (status == TP_OK) follow_choices(&t, opening, line);
  }
  free(space);
  free(lefts);
  return status;
}
