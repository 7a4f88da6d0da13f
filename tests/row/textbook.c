#include "row/textbook.h"

#include "check.h"

// at(start, length) is the margin of the row of `length` coins from `start`, wrapping round.
typedef struct {
  const int64_t *coins;
  size_t count;
  int64_t *margins;
} table;

static int64_t *at(const table *t, size_t start, size_t length) {
  return &t->margins[length * t->count + start % t->count];
}

static int64_t larger(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static table fill_table(const int64_t *coins, size_t count) {
  table t = {coins, count, calloc(count * count, sizeof(int64_t))};
  require(t.margins);
  for (size_t length = 1; length < count; length++)
    for (size_t i = 0; i < count; i++)
      *at(&t, i, length) = larger(coins[i] - *at(&t, i + 1, length - 1),
                                  coins[(i + length - 1) % count] - *at(&t, i, length - 1));
  return t;
}

int64_t textbook_margin(const int64_t *coins, size_t count, bool loop) {
  table t = fill_table(coins, count);
  int64_t margin = INT64_MIN;
  for (size_t i = 0; i < count; i++)
    if (loop || i == 0 || i + 1 == count)
      margin = larger(margin, coins[i] - *at(&t, i + 1, count - 1));
  free(t.margins);
  return margin;
}

// The margin if the first player takes coin i, and the rest go by alternate places.
static int64_t parity_after(const table *t, size_t i) {
  int64_t sums[2] = {0};
  for (size_t step = 1; step < t->count; step++)
    sums[step % 2] += t->coins[(i + step) % t->count];
  int64_t lead = sums[1] - sums[0];
  return t->coins[i] - (t->count % 2 ? larger(lead, -lead) : lead);
}

static void check_moves(const table *t, bool loop, const tp_row_solution *solution) {
  size_t moves = 0, best = 0;
  int64_t total = 0, parity = INT64_MIN;
  for (size_t i = 0; i < t->count; i++) {
    total += t->coins[i];
    if (!loop && i > 0 && i + 1 < t->count) continue;
    int64_t margin = t->coins[i] - *at(t, i + 1, t->count - 1);
    require(moves < solution->move_count && solution->moves[moves].place == i + 1);
    require(solution->moves[moves++].margin == margin && margin <= solution->margin);
    if (margin == solution->margin)
      require(best < solution->best_count && solution->best[best++] == i + 1);
    parity = larger(parity, parity_after(t, i));
  }
  require(moves == solution->move_count && best == solution->best_count && best > 0);
  require(solution->first + solution->second == total);
  require(solution->first - solution->second == solution->margin);
  require(solution->parity == parity);
}

static void check_line(const table *t, const tp_row_solution *solution) {
  size_t start = solution->line[0];
  require(start == solution->best[0]);
  for (size_t length = t->count - 1; length > 0; length--) {
    size_t taken = solution->line[t->count - length] - 1;
    int64_t margin = *at(t, start, length);
    if (taken == start % t->count)
      start++;
    else
      require(taken == (start + length - 1) % t->count);
    require(t->coins[taken] - *at(t, start, length - 1) == margin);
  }
}

void check_against_textbook(const int64_t *coins, size_t count, bool loop) {
  table t = fill_table(coins, count);
  tp_row_solution solution;
  unsigned flags = TP_ROW_MOVES | TP_ROW_LINE | (loop ? TP_ROW_LOOP : 0);
  assert_ok(tp_row_solve(coins, count, flags, NULL, &solution, NULL));
  check_moves(&t, loop, &solution);
  check_line(&t, &solution);
  tp_row_solution_free(&solution);
  free(t.margins);
}
