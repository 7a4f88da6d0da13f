// Row's solvers, and their limits.
#ifndef TP_ROW_SOLVE_H
#define TP_ROW_SOLVE_H

#include "row/growing.h"
#include "tuppence/row.h"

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

// Adds the coins' magnitudes to `weight`, and returns how many fit under TP_MAGNITUDE_LIMIT.
size_t tp_weigh_coins(const int64_t *coins, size_t count, uint64_t *weight);

tp_status tp_check_coin_count(size_t count, tp_fault *fault);
tp_status tp_check_coins(const int64_t *coins, size_t count, tp_fault *fault);

// tp_row_solve, with any of the flags.
tp_status tp_solve_coins(const int64_t *coins, size_t count, unsigned flags,
                         const tp_control *control, tp_row_solution *solution, tp_fault *fault);

// Solves a row of at least one coin, which must have kept its coins if the flags need them. If it
// has not, this uses it up.
tp_status tp_solve_grown(tp_growing_row *row, unsigned flags, const tp_control *control,
                         tp_row_solution *solution, tp_fault *fault);

// loop.c: every opening of a loop in O(n log n) time. docs/row-solving.md has the argument.

// Fills in one move for each coin, in order of place.
tp_status tp_loop_moves(const int64_t *coins, size_t count, const tp_control *control,
                        tp_row_move *moves, tp_fault *fault);

// greedy.c: best play against a second player who always takes the larger end, and the left one on
// a tie. It takes O(n^2) time. Margins are the first player's.

// Fills in each legal first move, in order of place. It needs O(n) memory.
tp_status tp_greedy_moves(const int64_t *coins, size_t count, bool loop, const tp_control *control,
                          tp_row_move *moves, tp_fault *fault);

// Writes the places of one best game that starts with the coin at `opening`. It needs n^2/4 bits.
tp_status tp_greedy_line(const int64_t *coins, size_t count, size_t opening,
                         const tp_control *control, size_t *line, tp_fault *fault);

#endif
