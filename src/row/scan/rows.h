// Scanning one column of a table, for as long as its rows are plain.
#ifndef TP_ROW_SCAN_ROWS_H
#define TP_ROW_SCAN_ROWS_H

#include "row/scan/scan.h"

typedef struct {
  char delimiter;
  size_t column, width;
  bool digits_may_follow; // in the field after the column
  uint32_t avoided[32];   // for each first letter of a field, a bit for each second
} tp_plain_table;

// Makes the scan stop at fields that start as one of these words does. Spaces part them.
void tp_avoid_words(tp_plain_table *table, const char *words);

// Moves `at` from the start of a row to the start of another. It takes no row that has an empty
// or unusual field, whose coin is the sum of those before, or that may be the last.
tp_status tp_scan_rows(tp_scan *scan, const tp_plain_table *table, const char **at, const char *end,
                       tp_fault *fault);

#endif
