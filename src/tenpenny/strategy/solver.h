// What the library's own code asks of a tp_solver.
#ifndef TP_TENPENNY_STRATEGY_SOLVER_H
#define TP_TENPENNY_STRATEGY_SOLVER_H

#include "tenpenny/weighted/reply.h"

// As tp_solver_new and tp_tenpenny_analyze.
tp_status tp_make_solver(const tp_control *control, tp_solver **solver, tp_fault *fault);
tp_status tp_analyze(tp_solver *solver, const tp_position *position, tp_model model,
                     tp_analysis *analysis, tp_fault *fault);

// Refuses an unknown model, and a number of colours that the model does not solve positions for.
tp_status tp_model_check(tp_model model, int colors, tp_fault *fault);

const tp_control *tp_solver_control(const tp_solver *solver);

// The rest take a position whose colours pass tp_model_check and that repeats no coin.

// A weight is proportional to the position's chance, given the opening tops; 0 if it has none.
// `turns` is that weight times the expected turns to come. The caller initialises both.
tp_status tp_solver_weigh(tp_solver *solver, const tp_position *position, tp_model model,
                          mpz_t weight, mpz_t turns, tp_fault *fault);

// As tp_weighted_reply, under even or minimax.
tp_status tp_solver_reply(tp_solver *solver, const tp_position *position, tp_model model,
                          const tp_reply **reply, tp_fault *fault);

// The chance that an unseen coin is missing. The position must be the last one weighed, above 0.
tp_fraction tp_solver_chance(const tp_solver *solver, const tp_position *position, tp_model model,
                             tp_pair coin, const mpz_t weight);

tp_status tp_solver_worst(tp_solver *solver, const tp_position *position, int *worst,
                          tp_fault *fault);

// analyze.c: the part of tp_analyze that a strategy needs at every step.

// As tp_analyze, but leaves out `worst` and the candidates' chances, and checks nothing.
tp_status tp_analyze_turns(tp_solver *solver, const tp_position *position, tp_model model,
                           tp_analysis *analysis, tp_fault *fault);

// The first of the best turns. The coin must not be proven yet.
const tp_turn *tp_best_turn(const tp_analysis *analysis);

unsigned tp_best_colors(const tp_analysis *analysis); // a bit for each

#endif
