// The part of tp_analyze that a strategy needs at every step.
#ifndef TP_TENPENNY_STRATEGY_ANALYZE_H
#define TP_TENPENNY_STRATEGY_ANALYZE_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

// As tp_analyze, but leaves out `worst` and the candidates' chances, and checks nothing.
tp_status tp_analyze_turns(tp_solver *solver, const tp_position *position, tp_model model,
                           tp_analysis *analysis, tp_fault *fault);

// The first of the best turns. The coin must not be proven yet.
const tp_turn *tp_best_turn(const tp_analysis *analysis);

unsigned tp_best_colors(const tp_analysis *analysis); // a bit for each

#endif
