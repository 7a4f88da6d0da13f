// What each game shows in a terminal. Every fact comes from the library; these only word it.
#ifndef CLI_PLAY_SCREEN_H
#define CLI_PLAY_SCREEN_H

#include "match/hint.h"
#include "match/match.h"

typedef struct {
  const char *moves_help;
  void (*introduce)(const tp_game_view *view);
  void (*announce_last_move)(const tp_game_view *view);
  void (*draw)(const tp_game_view *view);
  const char *(*prompt)(const tp_game_view *view);
  void (*hint)(const tp_game_view *view, const tp_hint *hint,
               bool more); // `more` asks for the maths
  void (*verdict)(const tp_game_view *view);
  void (*par)(const tp_game_view *view, tp_model model, const tp_review *review);
  void (*review)(const tp_game_view *view, tp_model model, const tp_review *review);
} cli_screen;

extern const cli_screen cli_row_screen, cli_tenpenny_screen;

const cli_screen *cli_screen_for(const tp_game_view *view);

// Prices the game so far, with progress if that is slow.
tp_status cli_price_game(const tp_match *match, tp_solver *solver, tp_model model,
                         tp_review *review, tp_fault *fault);

// The game's verdict, and any help that it was reached with.
void cli_print_verdict(const tp_game_view *view);

// Every move priced, then the verdict and par.
void cli_print_review(const tp_game_view *view, tp_model model, const tp_review *review);

#endif
