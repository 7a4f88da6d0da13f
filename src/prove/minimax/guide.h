// The search in doubles. It only proposes plans: no result rests on it.
#ifndef PROVE_MINIMAX_GUIDE_H
#define PROVE_MINIMAX_GUIDE_H

#include "prove/minimax/plans.h"
#include "prove/minimax/program.h"

// Adds best replies to both the plans and the program, until doubles can show no gain.
tp_status minimax_guide(const tp_tree *tree, const tp_control *control, minimax_plans *plans,
                        minimax_program *program, tp_fault *fault);

#endif
