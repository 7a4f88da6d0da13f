// What a match needs from each game. A move is a small positive number that the game defines.
#ifndef TP_MATCH_GAME_H
#define TP_MATCH_GAME_H

#include "base/random.h"
#include "match/codec.h"
#include "match/hint.h"
#include "match/match.h"

typedef struct {
  tp_status (*deal)(tp_game_setup *setup, tp_fault *fault);
  tp_status (*check_setup)(const tp_game_setup *setup, tp_fault *fault);
  void (*code_setup)(tp_codec *codec, tp_game_setup *setup); // its part of a record
  bool (*is_computers)(const tp_game_setup *setup, int move_index);
  // Fills in the game's own view, `move_count` and `over`.
  void (*view)(const tp_match *match, tp_game_view *view);
  tp_status (*review)(const tp_game_view *view, tp_solver *solver, tp_model model,
                      tp_review *review, tp_fault *fault);
  // The rest are called only while the game is not over.
  tp_status (*parse_move)(const tp_game_view *view, const char *text, size_t length, int *move,
                          tp_fault *fault);
  tp_status (*check_move)(const tp_game_view *view, int move, tp_fault *fault);
  tp_status (*computer_move)(const tp_game_view *view, tp_solver *solver, int *move,
                             tp_fault *fault);
  tp_status (*hint)(const tp_game_view *view, tp_solver *solver, tp_hint *hint, tp_fault *fault);
} tp_rules;

extern const tp_rules tp_row_rules, tp_tenpenny_rules;

const tp_rules *tp_rules_of(const tp_game_setup *setup);

// The same numbers whenever this move is reached, so that undo does not change the computer.
tp_random tp_move_random(const tp_game_view *view);

// Reads a coin's number. Sets `number` to 0 if the text is not a number at all.
tp_status tp_parse_coin_number(const char *text, size_t length, int count, int *number,
                               tp_fault *fault);

#endif
