// Best play when layouts have unequal weights: TP_MODEL_EVEN, and TP_MODEL_MINIMAX with the
// stored five-colour mix.
//
// A position's weight is proportional to its chance, given the opening tops: it is the sum of the
// weights of the positions that turning any one coin can lead to. Weights of different openings
// or models cannot be compared. Under TP_MODEL_MINIMAX a possible position may weigh 0.
#ifndef TP_TENPENNY_WEIGHTED_WEIGHTED_H
#define TP_TENPENNY_WEIGHTED_WEIGHTED_H

#include "tenpenny/weighted/reply.h"

#define TP_EVEN_MAX_COLORS 6

// Remembers the last pattern and model that it solved.
typedef struct tp_weighted tp_weighted;

tp_status tp_weighted_new(tp_weighted **memo, tp_fault *fault);
void tp_weighted_free(tp_weighted *memo);

// The position's weight, and `turns`: that weight times the expected turns still to come. Every
// coin must fit the rules (no coin seen twice), and the colours the model's limit; a position that
// no layout fits weighs 0. The caller initialises both numbers. The memo outlives a failure.
tp_status tp_weighted_solve(tp_weighted *memo, const tp_position *position, tp_model model,
                            const tp_control *control, mpz_t weight, mpz_t turns, tp_fault *fault);

// The same for the whole game, with colours sorted as by tp_sort_tops. It lasts until the memo is
// next used.
tp_status tp_weighted_reply(tp_weighted *memo, const tp_position *position, tp_model model,
                            const tp_control *control, const tp_reply **reply, tp_fault *fault);

// The part of the position's weight in which `coin` is the missing one. It must follow a
// successful tp_weighted_solve of a position with the same tops.
void tp_weighted_missing(const tp_weighted *memo, const tp_position *position, tp_pair coin,
                         mpz_t weight);

#endif
