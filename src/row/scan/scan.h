// Plain numbers, read as fast as the processor allows. The scanner knows nothing of faults or
// notes: it stops before anything that it was not told to expect, and the reader goes on from
// there.
#ifndef TP_ROW_SCAN_SCAN_H
#define TP_ROW_SCAN_SCAN_H

#include "row/growing.h"

typedef struct {
  uint64_t line, column;
} tp_place;

// As the released tp_source, with a fault for its error.
typedef struct {
  tp_status (*read)(void *context, char *buffer, size_t capacity, size_t *length, tp_fault *fault);
  void *context;
  uint64_t size;
} tp_text_source;

// Reads a file at any offset, as a tp_text_source reads on, with its context. Threads call it at
// once.
typedef tp_status (*tp_read_at)(void *context, uint64_t offset, char *buffer, size_t capacity,
                                size_t *length, tp_fault *fault);

// What may stand between two numbers.
typedef struct {
  char separator;   // within a line; NUL for none
  bool needs_space; // after a comma, which might otherwise be part of a number
  bool line_ends;
  int decimals;
  bool portable; // no vector instructions
} tp_scan_rules;

// A scan starts at the end of a coin and stops at the end of another.
typedef struct {
  tp_scan_rules rules;
  tp_growing_row *row;
  uint64_t most;   // coins in the row
  uint64_t weight; // the sum of the magnitudes, which stays below TP_MAGNITUDE_LIMIT
  tp_place place;
} tp_scan;

enum { TP_SCAN_MARGIN = 96 }; // it stops about so far before the end of the text

// Moves `at` on, taking no coin after one that ends at `stop` or beyond.
tp_status tp_scan_text(tp_scan *scan, const char **at, const char *stop, const char *end,
                       tp_fault *fault);

#endif
