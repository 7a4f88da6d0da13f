// The constructor's game for one pattern, solved afresh and exactly.
#ifndef PROVE_MINIMAX_MINIMAX_H
#define PROVE_MINIMAX_MINIMAX_H

#include "base/bigint.h"
#include "base/text.h"
#include "tenpenny/strategy/table.h"
#include "tuppence/tenpenny.h"

#define MINIMAX_MAX_COLORS 6

// Layouts that differ only by renaming colours that show equally often.
typedef struct {
  tp_position layout; // one of them, with every underside given
  tp_pair missing;    // the coin that it lacks
  int size;           // how many there are
  int number;         // the class in tenpenny/weighted/layouts.h
  mpq_t chance;       // that the constructor picks the class; may be 0
  mpq_t cost;         // the turns that the guesser's mix expects against it; at most the value
} minimax_class;

// One way to play a whole game. The guesser draws a plan, shuffles the names of the colours that
// show equally often, and turns a random coin of each colour that the plan asks for.
typedef struct {
  mpq_t chance;  // above 0
  int first;     // the colour that it turns first; TP_UNSEEN if the tops give the coin away
  char *written; // in the form of tenpenny/mix/plan.h
} minimax_plan;

typedef struct {
  int colors;
  int pattern[TP_MAX_COLORS]; // colour i shows pattern[i] times
  mpq_t value;                // over a hundred digits a side, at six colours
  int class_count;
  minimax_class *classes; // likeliest first
  int plan_count;
  minimax_plan *plans;             // likeliest first
  mpq_t first_turn[TP_MAX_COLORS]; // the chance that the guesser's mix opens with each colour
  // And then, by that colour and the one found beneath, that it goes on with each. They are all 0
  // where there is no second turn.
  mpq_t second_turn[MINIMAX_MAX_COLORS][MINIMAX_MAX_COLORS][MINIMAX_MAX_COLORS];
} minimax_solution;

tp_status minimax_check_colors(int colors, tp_fault *fault);

// The counts may come in any order. Refuses more than MINIMAX_MAX_COLORS, and a pattern that no
// layout has. `control` may be NULL.
tp_status minimax_solve(int colors, const int pattern[], const tp_control *control,
                        minimax_solution **solution, tp_fault *fault);
void minimax_free(minimax_solution *solution);

// Every pattern, in descending order (4-3-2-0-0 first).
typedef struct {
  int count;
  minimax_solution **solutions;
  int dearest; // the first with the largest value
} minimax_game;

// Shares the patterns among the control's threads. Free the game whether or not it succeeds.
tp_status minimax_solve_game(int colors, const tp_control *control, minimax_game *game,
                             tp_fault *fault);
void minimax_game_free(minimax_game *game);

// certificate.c: writing both mixes out in full, for src/prove/verify to check.
// docs/certificates.md has the format.

// Appends a certificate for one or more patterns of the same colours. Free `text` either way.
tp_status minimax_write_certificate(minimax_solution *const solutions[], int count,
                                    const tp_control *control, tp_text *text, tp_fault *fault);

// table.c: the table of patterns under any model, minimax included.

// As tp_pattern_table_solve. `game` gets the solutions behind a minimax table, and is otherwise
// empty. Free both whether or not it succeeds.
tp_status minimax_solve_table(int colors, tp_model model, const tp_control *control,
                              tp_pattern_table *table, minimax_game *game, tp_fault *fault);

#endif
