#include "row/stream.h"

#include "row/solve.h"

typedef struct {
  unsigned flags;
  const tp_control *control;
  const tp_game_receiver *receiver;
} stream;

static tp_status solve_game(void *context, const tp_game_read *game, tp_fault *fault) {
  const stream *job = context;
  tp_growing_row *row = game->row;
  tp_solved_game result = {.line = game->line, .fault = game->fault};
  if (!game->fault) {
    result.coins = (tp_coins){row->keeps ? row->coins : NULL, row->count, game->decimals};
    TP_TRY(tp_solve_grown(row, job->flags, job->control, &result.solution, fault));
  }
  tp_status status = job->receiver->take(job->receiver->context, &result, fault);
  tp_row_solution_free(&result.solution);
  return status;
}

tp_status tp_solve_games(const tp_text_source *source, const tp_reading *reading, unsigned flags,
                         const tp_control *control, const tp_game_receiver *receiver,
                         tp_fault *fault) {
  TP_TRY(tp_check_row_task(flags, fault));
  tp_reading needed = *reading;
  needed.batch |= receiver->batch;
  needed.keep_coins |= tp_row_keeps_coins(flags);
  if (tp_row_keeps_coins(flags) && !needed.most_coins) needed.most_coins = tp_row_coin_limit(flags);
  stream job = {flags, control, receiver};
  return tp_read_games(source, &needed, control, solve_game, &job, fault);
}
