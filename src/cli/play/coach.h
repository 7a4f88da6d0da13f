// The coach for real coins, in a terminal.
#ifndef CLI_PLAY_COACH_H
#define CLI_PLAY_COACH_H

#include "match/hint.h"
#include "match/tenpenny/coach.h"

typedef struct {
  tp_solver *solver;
  tp_model model;
  tp_coach game;
  tp_coach uncorrected;  // for undo, straight after a change; otherwise {0}
  tp_tenpenny_hint hint; // for the latest position
  bool done;
} cli_coach;

// Carries out one line: the tops at first, then what each turn found, or a command.
tp_status cli_coach_obey(cli_coach *coach, const char *line, tp_fault *fault);

#endif
