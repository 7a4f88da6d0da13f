// Workers claim shares of the games in order, and finish each that they claim. So whichever of them
// fails, every game before the one at fault has been tried.
#include "row/margins.h"

#include "base/workers.h"
#include "row/fusion.h"
#include "row/solve.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { SHARE_COINS = 1 << 16 };
// Longer games stay on the calling thread, which alone can be told to stop in the middle of one.
enum { MOST_SHARED_COINS = 1 << 20 };

typedef struct {
  const tp_row_array *games;
  bool loop;
  const tp_control *control;
  int64_t *margins;
  size_t share; // in games
  atomic_size_t claimed;
  tp_fault faults[TP_MAX_WORKERS];
} job;

typedef struct {
  job *all;
  size_t game;
  tp_control control; // of one game
  tp_growing_row row;
  tp_row_move *moves; // of a loop
} worker;

static bool report(void *context, uint64_t done, uint64_t total) {
  const worker *self = context;
  return tp_progress(self->all->control, self->game * total + done,
                     self->all->games->game_count * total, NULL) == TP_OK;
}

static tp_status read_game(worker *self, tp_fault *fault) {
  const tp_row_array *games = self->all->games;
  tp_growing_row *row = &self->row;
  tp_growing_clear(row);
  for (uint64_t weight = 0; row->count < games->coin_count;) {
    if (row->count && !row->keeps)
      TP_TRY(tp_progress(&self->control, row->count, games->coin_count, fault));
    TP_TRY(tp_growing_reserve(row, fault));
    size_t left = games->coin_count - row->count;
    size_t added = left < TP_GROWING_ROOM ? left : TP_GROWING_ROOM;
    tp_array_copy(games, self->game, 1, row->count, added, row->coins + row->size);
    size_t fit = tp_weigh_coins(row->coins + row->size, added, &weight);
    if (fit < added) return TP_TOO_LARGE(fault, self->game + 1, row->count + fit + 1);
    tp_growing_commit(row, added);
  }
  return TP_OK;
}

static tp_status solve_game(worker *self, int64_t *margin, tp_fault *fault) {
  TP_TRY(read_game(self, fault));
  tp_growing_row *row = &self->row;
  if (!self->all->loop) {
    *margin = tp_valley_margin(row->coins, tp_fuse_row(row->coins, 0, row->size));
    return TP_OK;
  }
  if (!self->moves) self->moves = calloc(row->count, sizeof(tp_row_move));
  if (!self->moves) return TP_OUT_OF_MEMORY(fault);
  TP_TRY(tp_loop_moves(row->coins, row->count, &self->control, self->moves, fault));
  *margin = INT64_MIN;
  for (size_t i = 0; i < row->count; i++)
    if (self->moves[i].margin > *margin) *margin = self->moves[i].margin;
  return TP_OK;
}

static tp_status solve_share(worker *self, size_t end, tp_fault *fault) {
  const job *all = self->all;
  TP_TRY(tp_progress(&self->control, 0, all->games->coin_count, fault));
  while (end - self->game >= TP_BLOCK_GAMES &&
         tp_margins_by_vectors(all->games, self->game, all->loop, all->margins + self->game))
    self->game += TP_BLOCK_GAMES;
  for (; self->game < end; self->game++)
    TP_TRY(solve_game(self, all->margins + self->game, fault));
  return TP_OK;
}

static void work(void *context, unsigned index) {
  job *all = context;
  worker self = {all, .control = {index == 0 ? report : NULL, &self, 1}, .row.keeps = all->loop};
  size_t count = all->games->game_count;
  while ((self.game = atomic_fetch_add(&all->claimed, all->share)) < count) {
    size_t end = count - self.game < all->share ? count : self.game + all->share;
    if (solve_share(&self, end, &all->faults[index]) != TP_OK) all->claimed = count;
  }
  free(self.row.coins);
  free(self.moves);
}

tp_status tp_solve_margins(const tp_row_array *games, bool loop, const tp_control *control,
                           int64_t *margins, tp_fault *fault) {
  TP_TRY(tp_check_array(games, fault));
  if (games->game_count == 0) return TP_OK;
  size_t share = SHARE_COINS / games->coin_count;
  share = share < TP_BLOCK_GAMES ? share + 1 : share - share % TP_BLOCK_GAMES;
  job all = {games, loop, control, margins, .share = share};
  size_t shares = games->coin_count > MOST_SHARED_COINS ? 1 : (games->game_count - 1) / share + 1;
  unsigned workers = tp_worker_count(control);
  tp_run_workers(shares < workers ? (unsigned)shares : workers, work, &all);
  const tp_fault *first = all.faults;
  for (const tp_fault *each = first + 1; each < all.faults + workers; each++)
    if (each->status != TP_OK && (first->status == TP_OK || each->line < first->line)) first = each;
  if (fault) *fault = *first;
  return first->status;
}
