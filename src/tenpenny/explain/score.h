// What a rule costs, exactly, from every opening.
#ifndef TP_TENPENNY_EXPLAIN_SCORE_H
#define TP_TENPENNY_EXPLAIN_SCORE_H

#include "tenpenny/explain/guessing.h"
#include "tenpenny/strategy/table.h"

typedef struct {
  mpq_t expected; // turns until the coin is proven
  mpq_t loss;     // against best play
} tp_rule_cost;

typedef struct {
  int count;
  tp_rule_cost rows[TP_MAX_PATTERNS]; // by the table's rows
  tp_rule_cost mean;                  // of those, each as often as a toss gives its pattern
  int dearest;                        // the first row with the largest loss
} tp_rule_score;

// `best` is a table under toss or even, of no more colours than tp_model_check allows. Free the
// score whether or not this succeeds; one that is all zeros may be freed too.
tp_status tp_score_rule(const tp_guess_rule *rule, const tp_pattern_table *best, tp_solver *solver,
                        tp_rule_score *score, tp_fault *fault);
void tp_rule_score_free(tp_rule_score *score);

#endif
