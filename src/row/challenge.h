// Tasks of the kind "make a row where ...", and the judge of whether some coins do it.
#ifndef TP_ROW_CHALLENGE_H
#define TP_ROW_CHALLENGE_H

#include "base/fault.h"

// From the easiest to the hardest.
typedef enum {
  TP_CHALLENGE_SECOND_WINS,   // a row that the first player loses
  TP_CHALLENGE_GREEDY_LOSES,  // a row that the first player can win, but can lose by being greedy
  TP_CHALLENGE_EQUAL_PARITY,  // an even row with equal parity sums that the first player wins
  TP_CHALLENGE_SMALL_OPENING, // a loop in which no largest coin is a best opening
  TP_CHALLENGE_LOST_LOOP,     // a loop that the first player loses
  TP_CHALLENGES
} tp_challenge;
extern const char *const tp_challenge_names[TP_CHALLENGES];

// Sets `verdict` to "solved", or to the first thing that is amiss: "needs-row", "needs-loop",
// "negative-coin", "odd-count", "sums-differ", "first-cannot-win", "first-does-not-lose",
// "greedy-does-not-lose" or "largest-is-best".
tp_status tp_judge_challenge(tp_challenge challenge, const int64_t *coins, size_t count, bool loop,
                             const char **verdict, tp_fault *fault);

#endif
