// The best that any strategy can do against the constructor's mix.
#ifndef PROVE_VERIFY_REPLY_H
#define PROVE_VERIFY_REPLY_H

#include "prove/verify/literal.h"

// The fewest expected turns when layout i has the chance shares[i] / total.
tp_status verify_best_reply(const verify_table *table, mpz_t shares[], const mpz_t total,
                            const tp_control *control, mpq_t turns, tp_fault *fault);

#endif
