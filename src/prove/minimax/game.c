// Every pattern of one number of colours, shared out among threads. Each pattern is solved by one
// thread from start to end, so no result depends on how many there are.
#include "base/workers.h"
#include "prove/minimax/minimax.h"
#include "prove/minimax/steps.h"
#include "tenpenny/rules/pattern.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_PATTERNS = 26, POLL_NS = 2000000 };

typedef struct {
  int colors;
  const tp_control *control;
  minimax_game *game;
  tp_pattern patterns[MAX_PATTERNS];
  atomic_int taken, done, busy;
  atomic_bool stop;
  tp_fault errors[TP_MAX_WORKERS];
} job;

static bool carry_on(void *context, uint64_t done, uint64_t total) {
  (void)done, (void)total;
  return !((job *)context)->stop;
}

static bool report(void *context, uint64_t done, uint64_t total) {
  job *work = context;
  if (tp_progress(work->control, (uint64_t)work->done, (uint64_t)work->game->count, NULL) != TP_OK)
    work->stop = true;
  return carry_on(work, done, total);
}

static void solve_share(void *context, unsigned worker) {
  job *work = context;
  tp_control control = {worker == 0 ? report : carry_on, work, 1};
  tp_fault *fault = &work->errors[worker];
  work->busy++;
  // The slow patterns come late in the list, so start from its end.
  for (int i; !work->stop && (i = work->game->count - ++work->taken) >= 0; work->done++)
    if (minimax_solve(work->colors, work->patterns[i].counts, &control, &work->game->solutions[i],
                      fault) != TP_OK)
      work->stop = true;
  work->busy--;
  // Only worker 0 may ask the caller whether to stop, so it stays to the end.
  while (worker == 0 && work->busy > 0 && report(work, 0, 0))
    nanosleep(&(struct timespec){.tv_nsec = POLL_NS}, NULL);
}

static tp_status why_stopped(const job *work, tp_fault *fault) {
  for (int worker = 0; worker < TP_MAX_WORKERS; worker++) {
    tp_status status = work->errors[worker].status;
    if (status == TP_OK || status == TP_CANCELLED) continue;
    if (fault) *fault = work->errors[worker];
    return status;
  }
  return TP_STOPPED(fault);
}

tp_status minimax_solve_game(int colors, const tp_control *control, minimax_game *game,
                             tp_fault *fault) {
  *game = (minimax_game){.count = 0};
  TP_TRY(minimax_check_colors(colors, fault));
  game->solutions = calloc(MAX_PATTERNS, sizeof(minimax_solution *));
  if (!game->solutions) return TP_OUT_OF_MEMORY(fault);
  job work = {.colors = colors, .control = control, .game = game};
  for (tp_pattern pattern = {.colors = colors}; tp_pattern_next(&pattern);)
    work.patterns[game->count++] = pattern;
  tp_run_workers(minimax_programs_suit_threads() ? tp_worker_count(control) : 1, solve_share,
                 &work);
  if (work.stop) return why_stopped(&work, fault);
  for (int i = 1; i < game->count; i++)
    if (mpq_cmp(game->solutions[i]->value, game->solutions[game->dearest]->value) > 0)
      game->dearest = i;
  return TP_OK;
}

void minimax_game_free(minimax_game *game) {
  for (int i = 0; i < game->count; i++)
    minimax_free(game->solutions[i]);
  free(game->solutions);
  *game = (minimax_game){.count = 0};
}
