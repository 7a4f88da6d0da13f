// What each game shows in a terminal. Every fact comes from the library; these only word it.
#ifndef CLI_PLAY_SCREEN_H
#define CLI_PLAY_SCREEN_H

#include "match/hint.h"
#include "match/match.h"

// A match as it stands. Its view alone does not say which money it is played with.
typedef struct {
  const tp_match *match;
  tp_view view;
} cli_scene;

cli_scene cli_scene_of(const tp_match *match);

typedef struct {
  const char *moves_help;
  void (*introduce)(const cli_scene *scene);
  void (*announce_last_move)(const cli_scene *scene);
  void (*draw)(const cli_scene *scene);
  const char *(*prompt)(const cli_scene *scene);
  void (*hint)(const cli_scene *scene, const tp_hint *hint, bool more); // `more` asks for the maths
  void (*verdict)(const cli_scene *scene);
  void (*par)(const cli_scene *scene, tp_model model, const tp_review *review);
  void (*review)(const cli_scene *scene, tp_model model, const tp_review *review);
} cli_screen;

extern const cli_screen cli_row_screen, cli_tenpenny_screen;

const cli_screen *cli_screen_for(const cli_scene *scene);

// Prices the game so far, with progress if that is slow.
tp_status cli_price_game(const tp_match *match, tp_solver *solver, tp_model model,
                         tp_review *review, tp_fault *fault);

// The game's verdict, and any help that it was reached with.
void cli_print_verdict(const cli_scene *scene);

// Every move priced, then the verdict and par.
void cli_print_review(const cli_scene *scene, tp_model model, const tp_review *review);

#endif
