// Best play when every layout is equally likely, and the fewest turns that are always enough.
//
// A world is a layout with its unturned coins in one order behind their tops. A position's worlds
// are shared out among the outcomes of any turn, so whole numbers are all that it takes:
//   turns = worlds + the least, over colours, of the sum of the outcomes' turns; 0 once proven.
// Only the smallest tight set matters, so the table has only positions with no coin ruled out.
#ifndef TP_TENPENNY_TOSS_TOSS_H
#define TP_TENPENNY_TOSS_TOSS_H

#include "base/fault.h"
#include "tenpenny/rules/unseen.h"

// The most for which every position is kept. Openings alone go up to TP_MAX_COLORS.
#define TP_TOSS_MAX_COLORS 7

typedef struct {
  uint32_t layouts; // 0 if none fits, and then so is the rest
  uint64_t worlds;
  uint64_t turns; // worlds times the expected turns to come
  int worst;
} tp_toss_value;

typedef struct tp_toss tp_toss;

// With `openings_only`, most of the table is dropped once it has been used, and only openings can
// be looked up.
tp_status tp_toss_new(int colors, bool openings_only, const tp_control *control, tp_toss **toss,
                      tp_fault *fault);
void tp_toss_free(tp_toss *toss);

// Solves as much more of the table as the position needs. The table outlives a failure.
tp_status tp_toss_solve(tp_toss *toss, const tp_unseen *unseen, const tp_control *control,
                        tp_toss_value *value, tp_fault *fault);

// The worlds in which an unseen coin is the missing one.
uint64_t tp_toss_worlds_without(const tp_unseen *unseen, tp_pair missing);

#endif
