// Making layouts: positions with every underside given. Seeds are a promise to users: nothing
// here may change what it deals.
#ifndef TP_TENPENNY_RULES_DEAL_H
#define TP_TENPENNY_RULES_DEAL_H

#include "base/fault.h"
#include "base/random.h"
#include "tuppence/tenpenny.h"

// Refuses anything that is not a whole, possible layout.
tp_status tp_layout_check(const tp_position *layout, tp_fault *fault);

// Every coin but the missing one, in colour order, each with its first colour up.
tp_position tp_layout_without(int colors, tp_pair missing);

void tp_layout_flip(tp_position *layout, int index);

// Shuffles the order on the table, which would otherwise give undersides away.
void tp_layout_shuffle(tp_position *layout, tp_random *random);

// Every layout is equally likely.
tp_position tp_layout_toss(int colors, tp_random *random);

// Keeps the tops. Every coin that they allow to be missing is equally likely, and then every
// layout.
tp_position tp_layout_even(const tp_position *tops, tp_random *random);

#endif
