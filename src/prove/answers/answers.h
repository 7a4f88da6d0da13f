// Everything that the inventor's three questions ask, for his five colours, worked out afresh.
#ifndef PROVE_ANSWERS_ANSWERS_H
#define PROVE_ANSWERS_ANSWERS_H

#include "prove/minimax/minimax.h"
#include "tenpenny/explain/explain.h"

enum { ANSWERS_COLORS = 5, ANSWERS_RANDOM_MODELS = TP_MODEL_EVEN + 1 };

// One pattern's opening, in which colour i shows counts[i] times.
typedef struct {
  unsigned best[ANSWERS_RANDOM_MODELS]; // the best colours to turn first, a bit for each
  bool given_away;
  tp_pair missing; // if it is
} answers_opening;

typedef struct {
  tp_pattern_table tables[TP_MODEL_MINIMAX + 1]; // by model
  minimax_game game;                             // behind the last of them
  answers_opening openings[TP_MAX_PATTERNS];     // by the tables' rows
  tp_rule_score scores[TP_GUESS_RULE_COUNT][ANSWERS_RANDOM_MODELS];
  mpq_t giveaway_chance; // of a toss
} answers;

tp_status answers_solve(const tp_control *control, answers **all, tp_fault *fault);
void answers_free(answers *all);

#endif
