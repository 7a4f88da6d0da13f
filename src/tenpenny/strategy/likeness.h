// Numbers the positions of one game, giving the same number to those that play out alike.
#ifndef TP_TENPENNY_STRATEGY_LIKENESS_H
#define TP_TENPENNY_STRATEGY_LIKENESS_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

typedef struct tp_likeness tp_likeness;

// For positions with the tops of `start`, or with any tops under toss. With `suspects_only`, the
// coins that are ruled out are ignored, as they are by best play.
tp_status tp_likeness_new(const tp_position *start, tp_model model, bool suspects_only,
                          tp_likeness **likeness, tp_fault *fault);
void tp_likeness_free(tp_likeness *likeness);

// Numbers count from 0, and a position like none before gets the next. Unless `rename` is NULL, it
// gets the name that each colour has in the first position with that number.
tp_status tp_likeness_number(tp_likeness *likeness, const tp_position *position, int *number,
                             uint8_t rename[], tp_fault *fault);

#endif
