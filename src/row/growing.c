#include "row/growing.h"

#include "row/fusion.h"

#include <stdlib.h>
#include <string.h>

static void fuse_middle(tp_growing_row *row) {
  int64_t last = row->coins[row->size - 1];
  row->fused = tp_fuse_row(row->coins + 1, row->fused, row->size - 2);
  row->size = row->fused + 2;
  row->coins[row->size - 1] = last;
}

tp_status tp_growing_reserve(tp_growing_row *row, tp_fault *fault) {
  if (!row->keeps && row->size - row->fused >= TP_GROWING_ROOM) fuse_middle(row);
  if (row->capacity - row->size >= TP_GROWING_ROOM) return TP_OK;
  size_t capacity = row->capacity + row->capacity / 2 + TP_GROWING_ROOM;
  bool fits = capacity <= SIZE_MAX / sizeof(int64_t);
  int64_t *coins = fits ? realloc(row->coins, capacity * sizeof(int64_t)) : NULL;
  if (!coins) return TP_OUT_OF_MEMORY(fault);
  row->coins = coins;
  row->capacity = capacity;
  return TP_OK;
}

void tp_growing_commit(tp_growing_row *row, size_t added) {
  for (size_t i = 0; i < added && row->count + i < TP_FIRST_FEW; i++)
    row->first[row->count + i] = row->coins[row->size + i];
  int64_t total = row->total;
  for (size_t i = 0; i < added; i++)
    total += row->coins[row->size + i];
  row->total = total;
  row->size += added;
  row->count += added;
}

// Any stretch of a row may be fused on its own, so what `next` holds can stand for all its coins.
tp_status tp_growing_join(tp_growing_row *row, const tp_growing_row *next, tp_fault *fault) {
  for (size_t done = 0, some; done < next->size; done += some) {
    TP_TRY(tp_growing_reserve(row, fault));
    some = next->size - done < TP_GROWING_ROOM ? next->size - done : TP_GROWING_ROOM;
    memcpy(row->coins + row->size, next->coins + done, some * sizeof(int64_t));
    row->size += some;
  }
  row->count += next->count;
  row->total += next->total;
  return TP_OK;
}

void tp_growing_rotate(tp_growing_row *row) {
  int64_t newest = row->coins[row->size - 1];
  memmove(row->coins + 1, row->coins, (row->size - 1) * sizeof(int64_t));
  memmove(row->first + 1, row->first, sizeof row->first - sizeof(int64_t));
  row->coins[0] = row->first[0] = newest;
  row->fused = 0;
}

void tp_growing_scale(tp_growing_row *row, int64_t factor) {
  for (size_t i = 0; i < row->size; i++)
    row->coins[i] *= factor;
  for (size_t i = 0; i < TP_FIRST_FEW; i++)
    row->first[i] *= factor;
  row->total *= factor;
}

void tp_growing_clear(tp_growing_row *row) {
  *row = (tp_growing_row){.keeps = row->keeps, .coins = row->coins, .capacity = row->capacity};
}

// The row is an end coin, a valley and an end coin. It is left as it was.
static int64_t margin_after_left(int64_t *row, size_t size) {
  int64_t *valley = row + 1, last = row[size - 1];
  size_t kept = tp_absorb(valley, size - 2, &last);
  int64_t covered = valley[kept];
  valley[kept] = last;
  int64_t margin = row[0] - tp_valley_margin(valley, kept + 1);
  valley[kept] = covered;
  return margin;
}

static void reverse(int64_t *row, size_t size) {
  for (size_t left = 0, right = size - 1; left < right; left++, right--) {
    int64_t coin = row[left];
    row[left] = row[right];
    row[right] = coin;
  }
}

void tp_growing_margins(tp_growing_row *row, int64_t margins[2]) {
  if (row->size == 1) {
    margins[0] = margins[1] = row->coins[0];
    return;
  }
  fuse_middle(row);
  margins[0] = margin_after_left(row->coins, row->size);
  reverse(row->coins, row->size);
  margins[1] = margin_after_left(row->coins, row->size);
}
