// The coins of one game, as they arrive. A row that need not keep them fuses all but the two end
// coins as it goes: what it holds is then a shorter row with the same margin after either move.
#ifndef TP_ROW_GROWING_H
#define TP_ROW_GROWING_H

#include "base/fault.h"
#include "tuppence/row.h"

enum { TP_GROWING_ROOM = 2048 }; // few enough coins to stay in the fastest cache
enum { TP_FIRST_FEW = 6 };

// Start from {0}, with `keeps` as needed, and free `coins` at the end.
typedef struct {
  bool keeps;
  int64_t *coins;
  size_t size, capacity;
  size_t fused; // so many coins after the first are already a valley
  size_t count; // of all the coins that were added
  int64_t total;
  int64_t first[TP_FIRST_FEW]; // as they were added
} tp_growing_row;

// Makes room for TP_GROWING_ROOM coins at coins[size]. Write some there, then commit them.
tp_status tp_growing_reserve(tp_growing_row *row, tp_fault *fault);
void tp_growing_commit(tp_growing_row *row, size_t added);

// Adds the coins of a row that comes next.
tp_status tp_growing_join(tp_growing_row *row, const tp_growing_row *next, tp_fault *fault);

// Moves the newest coin to the front. Only a coin added since the last reserve can be moved.
void tp_growing_rotate(tp_growing_row *row);
void tp_growing_scale(tp_growing_row *row, int64_t factor);
void tp_growing_clear(tp_growing_row *row);

// The margins after taking the left coin and the right. This uses the row up.
void tp_growing_margins(tp_growing_row *row, int64_t margins[2]);

#endif
