#include "row/fusion.h"

#include <stdlib.h>

enum { WORTH_A_PASS = 32 };

// It uses masks and no branches, because a processor cannot guess where the peaks are.
size_t tp_fuse_peaks(int64_t *coins, size_t size) {
  int64_t coin = coins[1], piece = coins[0];
  int64_t rose = -(int64_t)(piece <= coin), after_peak = 0;
  int64_t *last = coins;
#pragma GCC unroll 4
  for (size_t i = 2; i < size; i++) {
    int64_t next = coins[i], rises = -(int64_t)(coin <= next);
    int64_t peak = rose & ~rises, joins = peak | after_peak;
    *last = piece;
    last += 1 + joins;
    piece = (piece & joins) + ((coin ^ peak) - peak);
    coin = next;
    rose = rises;
    after_peak = peak;
  }
  *last = piece;
  last += 1 + after_peak;
  *last = (piece & after_peak) + coin;
  return (size_t)(last - coins) + 1;
}

size_t tp_fuse_row(int64_t *coins, size_t fused, size_t size) {
  int64_t *rest = coins + fused;
  size_t left = size - fused;
  // Passes go on only while each removes a quarter, so together they take linear time.
  for (size_t enough = left; left >= WORTH_A_PASS && left <= enough;) {
    enough = left - left / 4;
    if (!tp_fuse_peaks_by_vectors(rest, &left)) left = tp_fuse_peaks(rest, left);
  }
  for (size_t i = 0; i < left; i++)
    fused = tp_fuse(coins, fused, rest[i]);
  return fused;
}

// Ties go to the left; the last piece is taken from the right.
static bool takes_left(const int64_t *valley, size_t left, size_t right) {
  return left + 1 < right && valley[left] >= valley[right - 1];
}

int64_t tp_valley_margin(const int64_t *valley, size_t size) {
  int64_t margin = 0, sign = 1;
  for (size_t left = 0, right = size; left < right; sign = -sign)
    margin += sign * valley[takes_left(valley, left, right) ? left++ : --right];
  return margin;
}

tp_status tp_pieces_of(const int64_t *coins, size_t count, size_t start, size_t length,
                       tp_pieces *pieces, tp_fault *fault) {
  *pieces = (tp_pieces){calloc(length + 2, sizeof(int64_t)), calloc(length + 2, sizeof(size_t)), 0};
  if (!pieces->values || !pieces->starts) return TP_OUT_OF_MEMORY(fault);
  for (size_t i = start; i < start + length; i++) {
    pieces->starts[pieces->size] = i;
    pieces->size = tp_fuse(pieces->values, pieces->size, coins[tp_wrap(i, count)]);
  }
  return TP_OK;
}

void tp_pieces_free(tp_pieces *pieces) {
  free(pieces->values);
  free(pieces->starts);
}

// Once a piece is the best end to take, both players do best to eat through it from that side.
tp_status tp_perfect_line(const int64_t *coins, size_t count, size_t opening, size_t *line,
                          tp_fault *fault) {
  tp_pieces pieces;
  tp_status status = tp_pieces_of(coins, count, opening, count - 1, &pieces, fault);
  if (status == TP_OK) {
    pieces.starts[pieces.size] = opening + count - 1;
    *line++ = opening;
    for (size_t left = 0, right = pieces.size; left < right;) {
      bool from_left = takes_left(pieces.values, left, right);
      size_t piece = from_left ? left++ : --right;
      for (size_t low = pieces.starts[piece], high = pieces.starts[piece + 1]; low < high;)
        *line++ = tp_wrap(from_left ? low++ : --high, count) + 1;
    }
  }
  tp_pieces_free(&pieces);
  return status;
}
