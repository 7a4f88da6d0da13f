#include "row/solve.h"

#include "base/amount.h"
#include "row/by_hand.h"
#include "row/fusion.h"

#include <stdlib.h>
#include <string.h>

enum { COINS_PER_REPORT = 512 * TP_GROWING_ROOM };

const char *const tp_against_names[] = {"perfect", "greedy"};

// Fusing the middle of a row changes neither its ends nor its alternating sum, so it leaves this
// unchanged too.
static int64_t parity_margin(const int64_t *coins, size_t count, bool loop) {
  int64_t rest = 0; // the alternating sum of the coins that follow the opening
  for (size_t i = count - 1; i > 0; i--)
    rest = coins[i] - rest;
  if (count % 2 == 0) return (int64_t)tp_magnitude(coins[0] - rest);
  int64_t best = coins[0] - (int64_t)tp_magnitude(rest);
  for (size_t i = 1; i < count; i++) {
    rest = coins[i] - rest - coins[i - 1];
    int64_t margin = coins[i] - (int64_t)tp_magnitude(rest);
    if (margin > best && (loop || i + 1 == count)) best = margin;
  }
  return best;
}

static tp_status new_moves(tp_row_solution *solution, size_t count, tp_fault *fault) {
  solution->moves = calloc(count, sizeof(tp_row_move));
  solution->move_count = count;
  return solution->moves ? TP_OK : TP_OUT_OF_MEMORY(fault);
}

// Works out the margin, the totals and the best moves from the list of all moves.
static tp_status choose_best(tp_row_solution *solution, int64_t total, tp_fault *fault) {
  const tp_row_move *moves = solution->moves;
  solution->margin = moves[0].margin;
  size_t ties = 1;
  for (size_t i = 1; i < solution->move_count; i++) {
    if (moves[i].margin < solution->margin) continue;
    ties = moves[i].margin == solution->margin ? ties + 1 : 1;
    solution->margin = moves[i].margin;
  }
  solution->first = (total + solution->margin) / 2;
  solution->second = total - solution->first;
  solution->best = calloc(ties, sizeof(size_t));
  if (!solution->best) return TP_OUT_OF_MEMORY(fault);
  for (size_t i = 0; i < solution->move_count; i++)
    if (moves[i].margin == solution->margin)
      solution->best[solution->best_count++] = moves[i].place;
  return TP_OK;
}

static tp_status solve_fused_row(tp_growing_row *row, tp_row_solution *solution, tp_fault *fault) {
  TP_TRY(new_moves(solution, row->count > 1 ? 2 : 1, fault));
  solution->parity = parity_margin(row->coins, row->size, false);
  int64_t margins[2];
  tp_growing_margins(row, margins);
  solution->moves[0] = (tp_row_move){1, margins[0]};
  solution->moves[solution->move_count - 1] = (tp_row_move){row->count, margins[1]};
  return choose_best(solution, row->total, fault);
}

static tp_status fill_row(tp_growing_row *row, const int64_t *coins, size_t count,
                          const tp_control *control, tp_fault *fault) {
  for (size_t done = 0; done < count; done += TP_GROWING_ROOM) {
    if (done % COINS_PER_REPORT == 0) TP_TRY(tp_progress(control, done, count, fault));
    TP_TRY(tp_growing_reserve(row, fault));
    size_t added = count - done < TP_GROWING_ROOM ? count - done : TP_GROWING_ROOM;
    memcpy(row->coins + row->size, coins + done, added * sizeof(int64_t));
    tp_growing_commit(row, added);
  }
  return TP_OK;
}

static tp_status solve_row(const int64_t *coins, size_t count, const tp_control *control,
                           tp_row_solution *solution, tp_fault *fault) {
  tp_growing_row row = {0};
  tp_status status = fill_row(&row, coins, count, control, fault);
  if (status == TP_OK) status = solve_fused_row(&row, solution, fault);
  free(row.coins);
  return status;
}

static tp_status solve_whole(const int64_t *coins, size_t count, unsigned flags,
                             const tp_control *control, tp_row_solution *solution,
                             tp_fault *fault) {
  bool loop = flags & TP_ROW_LOOP;
  TP_TRY(new_moves(solution, loop || count == 1 ? count : 2, fault));
  TP_TRY(flags & TP_ROW_GREEDY
             ? tp_greedy_moves(coins, count, loop, control, solution->moves, fault)
             : tp_loop_moves(coins, count, control, solution->moves, fault));
  solution->parity = parity_margin(coins, count, loop);
  int64_t total = 0;
  for (size_t i = 0; i < count; i++)
    total += coins[i];
  return choose_best(solution, total, fault);
}

static tp_status solve_coins(const int64_t *coins, size_t count, unsigned flags,
                             const tp_control *control, tp_row_solution *solution,
                             tp_fault *fault) {
  TP_TRY(flags & (TP_ROW_LOOP | TP_ROW_GREEDY)
             ? solve_whole(coins, count, flags, control, solution, fault)
             : solve_row(coins, count, control, solution, fault));
  if (!(flags & TP_ROW_LINE)) return TP_OK;
  solution->line = calloc(count, sizeof(size_t));
  if (!solution->line) return TP_OUT_OF_MEMORY(fault);
  if (flags & TP_ROW_GREEDY)
    return tp_greedy_line(coins, count, solution->best[0], control, solution->line, fault);
  return tp_perfect_line(coins, count, solution->best[0], solution->line, fault);
}

// Frees what the caller did not ask for or, after a failure, everything.
static tp_status finish(tp_status status, unsigned flags, tp_row_solution *solution) {
  if (status != TP_OK) {
    tp_row_solution_free(solution);
  } else if (!(flags & TP_ROW_MOVES)) {
    free(solution->moves);
    solution->moves = NULL;
    solution->move_count = 0;
  }
  return status;
}

tp_status tp_solve_grown(tp_growing_row *row, unsigned flags, const tp_control *control,
                         tp_row_solution *solution, tp_fault *fault) {
  *solution = (tp_row_solution){0};
  tp_status status = row->keeps
                         ? solve_coins(row->coins, row->count, flags, control, solution, fault)
                         : solve_fused_row(row, solution, fault);
  return finish(status, flags, solution);
}

bool tp_row_keeps_coins(unsigned flags) {
  return flags & ~(unsigned)TP_ROW_MOVES;
}

uint64_t tp_row_coin_limit(unsigned flags) {
  if (flags & TP_ROW_EXPLAIN) return TP_HAND_COINS;
  if (flags & TP_ROW_GREEDY) return TP_MAX_GREEDY_COINS;
  return tp_row_keeps_coins(flags) ? TP_MAX_COINS : TP_MAX_STREAMED_COINS;
}

tp_status tp_check_row_task(unsigned flags, tp_fault *fault) {
  if (!(flags & TP_ROW_GREEDY && flags & TP_ROW_EXPLAIN)) return TP_OK;
  return TP_REFUSE(fault, FAULT_USAGE, "fusion explains perfect play, not play against greedy");
}

size_t tp_weigh_coins(const int64_t *coins, size_t count, uint64_t *weight) {
  size_t fit = 0;
  uint64_t sum = *weight;
  while (fit < count && (sum += tp_magnitude(coins[fit])) < TP_MAGNITUDE_LIMIT)
    fit++;
  *weight = sum;
  return fit;
}

tp_status tp_check_coin_count(size_t count, tp_fault *fault) {
  if (count == 0) return TP_REFUSE(fault, FAULT_COINS_NONE, "there are no coins");
  return count > TP_MAX_COINS ? TP_TOO_MANY(fault, 0, 0, TP_MAX_COINS) : TP_OK;
}

tp_status tp_check_coins(const int64_t *coins, size_t count, tp_fault *fault) {
  TP_TRY(tp_check_coin_count(count, fault));
  return tp_weigh_coins(coins, count, &(uint64_t){0}) < count ? TP_TOO_LARGE(fault, 0, 0) : TP_OK;
}

tp_status tp_solve_coins(const int64_t *coins, size_t count, unsigned flags,
                         const tp_control *control, tp_row_solution *solution, tp_fault *fault) {
  *solution = (tp_row_solution){0};
  TP_TRY(tp_check_row_task(flags, fault));
  TP_TRY(tp_check_coins(coins, count, fault));
  if (count > tp_row_coin_limit(flags)) return TP_TOO_MANY(fault, 0, 0, tp_row_coin_limit(flags));
  return finish(solve_coins(coins, count, flags, control, solution, fault), flags, solution);
}

void tp_row_solution_free(tp_row_solution *solution) {
  if (!solution) return;
  free(solution->best);
  free(solution->moves);
  free(solution->line);
  *solution = (tp_row_solution){0};
}
