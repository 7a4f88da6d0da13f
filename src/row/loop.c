// Fused all the way round, a loop is one piece or two. Take a coin out of a piece, and the row that
// is left fuses to this, with the other piece (if there is one) in the middle:
//
//     after \             / before        `after` is the rest of the piece beyond the coin taken,
//            \           /                and `before` is the part that led up to it
//             \  other  /
//
// A valley's margin is the alternating sum of its values in sorted order. As the opening moves
// along the piece, the two slopes change only at their tops, like stacks, and each change moves
// that sum by an amount that one binary search in the opposite slope finds.
#include "row/solve.h"

#include "row/fusion.h"

#include <stdlib.h>

enum { OPENINGS_PER_REPORT = 1 << 16 };

typedef struct {
  int64_t *values; // ascending
  int64_t *sums;   // sums[k] is values[0] - values[1] + ... over the first k values
  size_t size;
} slope;

// What adding a coin to `after` destroyed, so that the coin can be taken off again.
typedef struct {
  int64_t covered;
  size_t size;
} undo;

typedef struct {
  const int64_t *coins;
  size_t count, done;
  const tp_control *control;
  tp_row_move *moves;
  slope before, after;
  undo *history;
  int64_t sum; // the alternating sum of both slopes' values, from the smallest up
} sweep;

typedef struct {
  size_t start, length;
  int64_t value;
} piece;

static int64_t signed_by_rank(size_t rank, int64_t value) {
  return rank % 2 ? -value : value;
}

// Twice the alternating sum of the slope's values below `value`, and then `value` in its turn.
static int64_t pivot(const slope *run, int64_t value) {
  size_t below = 0;
  for (size_t span = run->size; span > 0; span /= 2)
    below += run->values[below + span / 2] < value ? span - span / 2 : 0;
  return 2 * run->sums[below] + signed_by_rank(below, value);
}

// What values[size] adds to the sum by becoming the top of its slope. It changes the sign of
// every larger value, and those are all in the opposite slope.
static int64_t share_of_top(const sweep *state, const slope *run) {
  const slope *opposite = run == &state->before ? &state->after : &state->before;
  int64_t share = pivot(opposite, run->values[run->size]) - 2 * opposite->sums[opposite->size];
  return signed_by_rank(run->size, share);
}

// Takes in values that are already in the slope's array.
static void grow(sweep *state, slope *run, size_t size) {
  for (; run->size < size; run->size++) {
    state->sum += share_of_top(state, run);
    run->sums[run->size + 1] =
        run->sums[run->size] + signed_by_rank(run->size, run->values[run->size]);
  }
}

static void shrink(sweep *state, slope *run, size_t size) {
  while (run->size > size) {
    run->size--;
    state->sum -= share_of_top(state, run);
  }
}

static undo add_coin(sweep *state, slope *run, int64_t coin) {
  size_t kept = tp_absorb(run->values, run->size, &coin);
  undo step = {run->values[kept], run->size};
  shrink(state, run, kept);
  run->values[kept] = coin;
  grow(state, run, kept + 1);
  return step;
}

static void remove_coin(sweep *state, slope *run, undo step) {
  shrink(state, run, run->size - 1);
  run->values[run->size] = step.covered;
  grow(state, run, step.size);
}

// The margin of the row with a piece worth `middle` between the slopes. Up to the higher of the
// slopes' feet it is one more value in the valley. Above that it is a peak and fuses with both
// feet: as if it had cancelled the higher one, and its excess had come off the lower.
static int64_t margin_with_middle(const sweep *state, int64_t middle) {
  const slope *low = &state->before, *high = &state->after;
  if (low->size == 0 || (high->size > 0 && high->values[0] < low->values[0])) {
    low = &state->after;
    high = &state->before;
  }
  int64_t capped = high->size > 0 && high->values[0] < middle ? high->values[0] : middle;
  return pivot(low, capped) - state->sum - (middle - capped);
}

static tp_status open_within(sweep *state, piece here, const piece *other, tp_fault *fault) {
  state->before.size = state->after.size = 0;
  state->sum = 0;
  for (size_t i = here.length - 1; i > 0; i--) {
    int64_t coin = state->coins[tp_wrap(here.start + i, state->count)];
    state->history[i] = add_coin(state, &state->after, coin);
  }
  for (size_t i = 0; i < here.length; i++) {
    if (state->done++ % OPENINGS_PER_REPORT == 0)
      TP_TRY(tp_progress(state->control, state->done, state->count, fault));
    if (i > 0) remove_coin(state, &state->after, state->history[i]);
    // The slopes hold an even number of values, so counting from the largest negates their sum.
    int64_t reply = other ? margin_with_middle(state, other->value) : -state->sum;
    size_t at = tp_wrap(here.start + i, state->count);
    state->moves[at] = (tp_row_move){at + 1, state->coins[at] - reply};
    if (i + 1 < here.length) add_coin(state, &state->before, state->coins[at]);
  }
  return TP_OK;
}

// Fuses the loop into one piece if the count is odd, or two if it is even. A valley's peak lies
// where its ends meet, so carrying pieces from front to back fuses at least every second time.
static tp_status find_pieces(const int64_t *coins, size_t count, piece found[2], tp_fault *fault) {
  tp_pieces pieces;
  tp_status status = tp_pieces_of(coins, count, 0, count, &pieces, fault);
  if (status == TP_OK) {
    int64_t *values = pieces.values;
    size_t *starts = pieces.starts, size = pieces.size;
    for (; size > 2; values++, starts++) {
      starts[size] = starts[0];
      size = tp_fuse(values + 1, size - 1, values[0]);
    }
    size_t length = size == 1 ? count : tp_wrap(starts[1] + count - starts[0], count);
    found[0] = (piece){starts[0], length, values[0]};
    found[1] = (piece){starts[size - 1], count - length, values[size - 1]};
  }
  tp_pieces_free(&pieces);
  return status;
}

static bool new_slope(slope *run, size_t room) {
  *run = (slope){calloc(room, sizeof(int64_t)), calloc(room, sizeof(int64_t)), 0};
  return run->values && run->sums;
}

static void free_slope(slope *run) {
  free(run->values);
  free(run->sums);
}

tp_status tp_loop_moves(const int64_t *coins, size_t count, const tp_control *control,
                        tp_row_move *moves, tp_fault *fault) {
  piece pieces[2];
  TP_TRY(find_pieces(coins, count, pieces, fault));
  sweep state = {.coins = coins, .count = count, .control = control, .moves = moves};
  state.history = calloc(count, sizeof(undo));
  bool ready = state.history && new_slope(&state.before, count) && new_slope(&state.after, count);
  bool two = pieces[1].length > 0;
  tp_status status = ready ? open_within(&state, pieces[0], two ? &pieces[1] : NULL, fault)
                           : TP_OUT_OF_MEMORY(fault);
  if (status == TP_OK && two) status = open_within(&state, pieces[1], &pieces[0], fault);
  free(state.history);
  free_slope(&state.before);
  free_slope(&state.after);
  return status;
}
