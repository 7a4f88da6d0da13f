// Plain numbers, read as fast as the processor allows. The scanner knows nothing of faults or
// notes: it stops before anything that it was not told to expect, and leaves that to the reader.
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

// Reads a file at any offset, with its source's context. Threads call it at once.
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

// Reads from a digit, with the margin to spare, in units of so many decimals. Gives the end or
// NULL.
const char *tp_scan_number(const char *at, int decimals, uint64_t *value);

// Moves `at` on, taking no coin after one that ends at `stop` or beyond.
tp_status tp_scan_text(tp_scan *scan, const char **at, const char *stop, const char *end,
                       tp_fault *fault);

// In bytes. A smaller share is not worth a thread; a larger one would hold up progress and Ctrl-C.
enum { TP_SMALLEST_SHARE = 1 << 17, TP_LARGEST_SHARE = 1 << 26 };
enum { TP_UNSHARED_TAIL = 2048 }; // the end of the file is left to the reader

typedef struct {
  const tp_text_source *source;
  tp_read_at read_at;
  const tp_control *control;
  uint64_t offset; // where the scan stands
  uint64_t tried;  // how far the threads went, even if in vain
} tp_shared_file;

// Moves the scan on as tp_scan_text would, or less far. With one thread it does nothing.
tp_status tp_scan_shared(tp_scan *scan, tp_shared_file *file, tp_fault *fault);

// One stretch of a scan. The text runs on for TP_SCAN_MARGIN bytes after `limit`.
typedef struct {
  const char *at, *limit;
  int64_t *coin, *coins_end;
  uint64_t weight, lines;
} tp_scan_run;

enum { TP_VECTOR_LOOKS_BACK = 16 }; // bytes before `at`

// Takes some of the whole numbers that the portable loop would take; none on other processors.
void tp_scan_vectors(const tp_scan_rules *rules, tp_scan_run *run);

#endif
