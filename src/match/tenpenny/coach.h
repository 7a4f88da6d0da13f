// Following a game of Tenpenny played with real coins, whose layout nobody has told us.
// A refusal leaves the coach as it was.
#ifndef TP_MATCH_TENPENNY_COACH_H
#define TP_MATCH_TENPENNY_COACH_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

// Start from {0}. It owns no memory, so a front end may copy one.
typedef struct {
  tp_position history[TP_MAX_PAIRS]; // the position given, then one more for each turn
  int known, stored; // entries that stand, and those with what can be redone; 0 before the tops
} tp_coach;

static inline const tp_position *tp_coach_position(const tp_coach *coach) {
  return &coach->history[coach->known - 1];
}

// Adds a position: any at first, and then the latest with one more coin turned.
tp_status tp_coach_add(tp_coach *coach, const char *text, tp_fault *fault);

// Adds what a turn found: "4 blue", "G/B", or "blue" for the coin that was `suggested`, if any.
tp_status tp_coach_find(tp_coach *coach, const char *text, int suggested, tp_fault *fault);

// Puts right an earlier entry: "4 blue", "4 none" for a coin that was not turned, or all the tops.
// The other turns that still fit are kept, and `dropped` has a bit for each coin that does not.
tp_status tp_coach_correct(tp_coach *coach, const char *text, uint32_t *dropped, tp_fault *fault);

tp_status tp_coach_undo(tp_coach *coach, tp_fault *fault);
tp_status tp_coach_redo(tp_coach *coach, tp_fault *fault);

#endif
