// The value of every pattern under one model, solved afresh.
#ifndef TP_TENPENNY_STRATEGY_TABLE_H
#define TP_TENPENNY_STRATEGY_TABLE_H

#include "base/ratio.h"
#include "tenpenny/rules/pattern.h"

enum { TP_MAX_PATTERNS = 256 }; // eight colours have fewer

typedef struct {
  tp_pattern pattern;
  uint32_t layouts; // for one way of giving the counts to the colours
  uint64_t tosses;  // for all the ways
  int worst;
  mpq_t expected;
} tp_pattern_row;

typedef struct {
  int colors;
  tp_model model;
  uint64_t tosses; // every layout there is
  int count;
  tp_pattern_row rows[TP_MAX_PATTERNS]; // in the order of tp_pattern_next
  int dearest;                          // the first row with the most expected turns
  int worst;                            // of any row
  mpq_t mean;                           // of the rows, each as often as a toss gives its pattern
} tp_pattern_table;

// Under toss or even; prove/minimax/table.h has the third. Refuses colours outside the model's
// limits at once. Free the table whether or not it succeeds.
tp_status tp_pattern_table_solve(int colors, tp_model model, const tp_control *control,
                                 tp_pattern_table *table, tp_fault *fault);
void tp_pattern_table_free(tp_pattern_table *table);

// Works out `mean` and `dearest` from the rows.
void tp_pattern_table_sum_up(tp_pattern_table *table);

// Adds a pattern's share to a mean over all tosses.
void tp_pattern_table_add_share(const tp_pattern_table *table, int row, const mpq_t value,
                                mpq_t mean);

#endif
