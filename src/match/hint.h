// Hints as data. The front ends put them into words.
#ifndef TP_MATCH_HINT_H
#define TP_MATCH_HINT_H

#include "match/row/row.h"
#include "match/tenpenny/tenpenny.h"

typedef union {
  tp_row_hint row;
  tp_tenpenny_hint tenpenny;
} tp_hint;

// Refused once the game is over. The match owns up to having had help.
tp_status tp_match_hint(tp_match *match, tp_solver *solver, tp_hint *hint, tp_fault *fault);

#endif
