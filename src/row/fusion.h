// Tomasz Idziaszek's fusion. Neighbours x <= m >= y play like the one coin x - m + y, so every row
// plays like a valley: values that fall and then rise. In a valley the larger end is always best.
#ifndef TP_ROW_FUSION_H
#define TP_ROW_FUSION_H

#include "base/fault.h"

// Fuses `coin` with the end of a valley as far as it goes, and returns how much of the valley is
// left before it. The valley itself is not changed.
static inline size_t tp_absorb(const int64_t *valley, size_t size, int64_t *coin) {
  for (; size >= 2 && valley[size - 2] <= valley[size - 1] && valley[size - 1] >= *coin; size -= 2)
    *coin += valley[size - 2] - valley[size - 1];
  return size;
}

// Adds a coin to a valley that has room for it, and returns the new size.
static inline size_t tp_fuse(int64_t *valley, size_t size, int64_t coin) {
  size = tp_absorb(valley, size, &coin);
  valley[size] = coin;
  return size + 1;
}

// Fuses every peak of two or more coins at once, which leaves a third of random ones. The second
// does the same faster, or returns false on a processor that cannot.
size_t tp_fuse_peaks(int64_t *coins, size_t size);
bool tp_fuse_peaks_by_vectors(int64_t *coins, size_t *size);

// Fuses a row in place, given that its first `fused` coins are a valley, and returns its new size.
size_t tp_fuse_row(int64_t *coins, size_t fused, size_t size);

int64_t tp_valley_margin(const int64_t *valley, size_t size);

// A valley that remembers where its coins came from. Each piece is an odd number of neighbours.
typedef struct {
  int64_t *values;
  size_t *starts; // the index of each piece's first coin
  size_t size;
} tp_pieces;

// Fuses the `length` coins from coins[start], going round the end if need be. The arrays have
// room for two more pieces. Free them either way.
tp_status tp_pieces_of(const int64_t *coins, size_t count, size_t start, size_t length,
                       tp_pieces *pieces, tp_fault *fault);
void tp_pieces_free(tp_pieces *pieces);

// An index that may have gone round a loop of `count` coins, but less than twice.
static inline size_t tp_wrap(size_t index, size_t count) {
  return index < count ? index : index - count;
}

// Writes the places of one perfect game that starts by taking the coin at `opening`.
tp_status tp_perfect_line(const int64_t *coins, size_t count, size_t opening, size_t *line,
                          tp_fault *fault);

#endif
