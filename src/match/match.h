// Inside a match, and what the front ends do with one beyond the public header.
#ifndef TP_MATCH_MATCH_H
#define TP_MATCH_MATCH_H

#include "match/row/money.h"

// Only the setup and the moves are kept; everything else is replayed from them. It owns no
// memory, so a front end may copy one.
struct tp_match {
  tp_setup setup;
  tp_row_money money;
  int moves[TP_MATCH_MAX_COINS]; // those from `played` on have been undone and can be redone
  int played, stored;
  bool used_hints, used_undo, replayed;
};

extern const char *const tp_game_names[TP_GAME_TENPENNY + 1];

// Random streams of one seed. Their numbers are part of what a seed means.
enum { TP_STREAM_DEAL, TP_STREAM_NEXT_SEED, TP_STREAM_STRATEGY, TP_STREAM_FIRST_MOVE };

// As tp_match_new and tp_match_open, into a match of the caller's.
tp_status tp_match_deal(const tp_setup *setup, tp_match *match, tp_fault *fault);
tp_status tp_match_read(const char *text, size_t length, tp_match *match, tp_fault *fault);

// As tp_match_play, tp_match_play_computer and tp_match_review.
tp_status tp_play_move(tp_match *match, const char *move, tp_fault *fault);
tp_status tp_play_computer(tp_match *match, tp_solver *solver, tp_fault *fault);
tp_status tp_review_match(const tp_match *match, tp_solver *solver, tp_model model,
                          tp_review *review, tp_fault *fault);

// Checks a setup that has been dealt, and its stored moves: for a match read from outside.
tp_status tp_match_check(const tp_match *match, tp_fault *fault);

// Call it whenever a player is shown help other than a hint, such as a review in mid-game.
void tp_match_note_hint(tp_match *match);

// The same coins from the start, marked as replayed if the first try was begun.
void tp_match_again(tp_match *match);

// The first `move_count` moves, with no help owned up to and nothing to redo: for handing a
// position to someone else.
tp_match tp_match_for_sharing(const tp_match *match, int move_count);

bool tp_is_computers_move(const tp_setup *setup, int move_index);

// Goes back to when `move_count` moves had been played. It counts as undo, and can be redone.
void tp_match_rewind(tp_match *match, int move_count);

// A short seed for the game after this one.
uint64_t tp_next_seed(uint64_t seed);

#endif
