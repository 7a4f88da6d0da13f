// The parts of tp_row_solve that the reader and the streaming solver share.
#ifndef TP_ROW_SOLVE_H
#define TP_ROW_SOLVE_H

#include "base/fault.h"
#include "row/growing.h"

#include <inttypes.h>

#define TP_TOO_LARGE(fault, line, column)                                                          \
  TP_FAIL_AT(fault, TP_OVER_LIMIT, FAULT_COINS_TOO_LARGE, line, column,                            \
             "the coins are too large: counted in the smallest unit used, their sizes must add "   \
             "up to less than 2^62 (about 4.6e18)")
#define TP_TOO_MANY(fault, line, column, limit)                                                    \
  TP_FAIL_AT(fault, TP_OVER_LIMIT, FAULT_COINS_TOO_MANY, line, column,                             \
             "there are more coins than the limit of %" PRIu64, (uint64_t)(limit))

// More flags, for the command and the requests. The released functions refuse them.
enum {
  TP_ROW_GREEDY = 8,  // the second player always takes the larger end
  TP_ROW_EXPLAIN = 16 // the coins will be fused by hand, so there must be few
};

enum { TP_MAX_GREEDY_COINS = 50000 };

// Whom the first player is up against: the second name is TP_ROW_GREEDY.
extern const char *const tp_against_names[2];

// Whether solving with these flags needs every coin, and how many it can take.
bool tp_row_keeps_coins(unsigned flags);
uint64_t tp_row_coin_limit(unsigned flags);

// Refuses flags that make no sense together.
tp_status tp_check_row_task(unsigned flags, tp_fault *fault);

tp_status tp_check_coins(const int64_t *coins, size_t count, tp_fault *fault);

// tp_row_solve, with any of the flags.
tp_status tp_solve_coins(const int64_t *coins, size_t count, unsigned flags,
                         const tp_control *control, tp_row_solution *solution, tp_fault *fault);

// Solves a row of at least one coin, which must have kept its coins if the flags need them. If it
// has not, this uses it up.
tp_status tp_solve_grown(tp_growing_row *row, unsigned flags, const tp_control *control,
                         tp_row_solution *solution, tp_fault *fault);

#endif
