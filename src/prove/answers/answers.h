// Everything that the inventor's three questions ask, for his five colours, worked out afresh.
#ifndef PROVE_ANSWERS_ANSWERS_H
#define PROVE_ANSWERS_ANSWERS_H

#include "prove/minimax/minimax.h"
#include "tenpenny/card/card.h"
#include "tenpenny/mix/mix.h"

enum { ANSWERS_COLORS = 5, ANSWERS_RANDOM_MODELS = TP_MODEL_EVEN + 1, DIE_FACES = 6 };

// The tops in the inventor's example.
#define ANSWERS_OPENING "R R R G G B O O Y"

// die.c: the constructor's best way to share a die's faces among a pattern's classes of layout.
typedef struct {
  int faces[TP_MAX_CLASSES]; // in the order of the solution's classes
  tp_fraction expected;      // against the guesser's best reply
} answers_die;

tp_status answers_share_die(const minimax_solution *solution, int faces, answers_die *best,
                            tp_fault *fault);

// One pattern's opening, in which colour i shows counts[i] times.
typedef struct {
  unsigned best[ANSWERS_RANDOM_MODELS]; // the best colours to turn first, a bit for each
  bool given_away;
  tp_pair missing; // if it is
  tp_card card;
  tp_card_figures figures;
} answers_opening;

typedef struct {
  tp_pattern_table tables[TP_MODEL_MINIMAX + 1]; // by model
  minimax_game game;                             // behind the last of them
  answers_opening openings[TP_MIX_PATTERNS];     // by the tables' rows
  tp_rule_score scores[TP_GUESS_RULE_COUNT][ANSWERS_RANDOM_MODELS];
  answers_opening inventors; // for the tops of his example
  mpq_t two_lines;           // what his card's lines expect over every pattern, with no exceptions
  mpq_t giveaway_chance;     // of a toss
  answers_die die, one_kind; // for the dearest pattern
  mpq_t two_lines_loss, die_loss; // against best play
} answers;

tp_status answers_solve(const tp_control *control, answers **all, tp_fault *fault);
void answers_free(answers *all);

#endif
