// Solving games as they are read.
#ifndef TP_ROW_STREAM_H
#define TP_ROW_STREAM_H

#include "row/read/read.h"

// These two are as the released tp_row_result and tp_row_receiver, with faults for their errors.
typedef struct {
  uint64_t line;
  const tp_fault *fault;
  tp_coins coins;
  tp_row_solution solution;
} tp_solved_game;

typedef struct {
  tp_status (*take)(void *context, const tp_solved_game *game, tp_fault *fault);
  void *context;
  bool batch;
} tp_game_receiver;

// tp_row_solve_stream, with all the reader's options. Each result has its coins if the flags need
// them or the reading keeps them. It is a batch if the reading or the receiver says so.
tp_status tp_solve_games(const tp_text_source *source, const tp_reading *reading, unsigned flags,
                         const tp_control *control, const tp_game_receiver *receiver,
                         tp_fault *fault);

#endif
