// A sitting at either game: the player's commands, the computer's replies and saving.
#ifndef CLI_PLAY_SITTING_H
#define CLI_PLAY_SITTING_H

#include "cli/command.h"
#include "cli/play/prompt.h"
#include "match/match.h"

typedef struct {
  tp_match match;
  tp_solver *solver;
  const char *autosave;  // rewritten after every change; may be NULL
  bool autosave_is_kept; // it holds a resumed game, which `new` and `again` must not replace
  char autosaved[TP_RECORD_SIZE]; // what we last left in it, or ""
  bool asks_constructor;          // `new` asks a person for the layout
  bool winnable;                  // `new` deals only coins that the person can win
  bool done, ran_out_of_memory;
  tp_fault failed_autosave, failed_save; // TP_OK unless the latest attempt failed
} cli_sitting;

#define CLI_SEED_OPTION                                                                            \
  { "seed", "N", "deal the same game again on any machine" }
#define CLI_SAVE_OPTION                                                                            \
  { "save", "FILE", "keep the game in FILE, rewritten after every move" }

// The number after --seed, or a fresh one.
tp_status cli_seed(const cli_arguments *arguments, uint64_t *seed, tp_fault *fault);

// Deals the sitting's match, asking a person for the layout if `asks_constructor` is set.
tp_status cli_sitting_deal(cli_sitting *sitting, tp_setup setup, tp_fault *fault);

// Plays until the player quits or the input ends. Fails if the last attempt to save did.
tp_status cli_sitting_run(cli_sitting *sitting, tp_fault *fault);

// Carries out one line. A mistake is explained, and is no failure.
tp_status cli_sitting_obey(cli_sitting *sitting, const char *line, tp_fault *fault);

#endif
