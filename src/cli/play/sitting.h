// A sitting at either game: the player's commands, the computer's replies and saving.
#ifndef CLI_PLAY_SITTING_H
#define CLI_PLAY_SITTING_H

#include "cli/command.h"
#include "cli/play/typing.h"
#include "match/start.h"

typedef struct {
  tp_match match;
  tp_solver *solver;
  const char *autosave;  // rewritten after every change; may be NULL
  bool autosave_is_kept; // it holds a resumed game, which `new` and `again` must not replace
  char autosaved[TP_RECORD_SIZE]; // what we last left in it, or ""
  tp_dealing dealing;
  bool done, ran_out_of_memory;
  tp_fault failed_autosave, failed_save; // TP_OK unless the latest attempt failed
} cli_sitting;

#define CLI_SEED_OPTION                                                                            \
  { "seed", "N", "deal the same game again on any machine" }
#define CLI_SAVE_OPTION                                                                            \
  { "save", "FILE", "keep the game in FILE, rewritten after every move" }

// Starts the game that was chosen, with --seed and --save, and runs a sitting at it.
tp_status cli_play(const cli_arguments *arguments, tp_choices *choices, tp_fault *fault);

// Plays until the player quits or the input ends. Fails if the last attempt to save did.
tp_status cli_sitting_run(cli_sitting *sitting, tp_fault *fault);

// Carries out one line. A mistake is explained, and is no failure.
tp_status cli_sitting_obey(cli_sitting *sitting, const char *line, tp_fault *fault);

#endif
