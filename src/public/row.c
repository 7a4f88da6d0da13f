// Row's released functions, and their structs in the library's own terms.
#include "row/margins.h"
#include "row/solve.h"
#include "row/stream.h"

#include <stdio.h>

static void note_in_words(void *context, const tp_fault *note) {
  const tp_read_options *options = context;
  char message[sizeof note->message];
  snprintf(message, sizeof message, "line %" PRIu64 ": %.280s", note->line, note->message);
  options->note(options->context, note->line ? message : note->message);
}

static tp_reading reading_of(const tp_read_options *options) {
  if (!options) return (tp_reading){0};
  return (tp_reading){.note = options->note ? note_in_words : NULL,
                      .context = (void *)options,
                      .count = options->count,
                      .column = options->column};
}

static tp_status check_flags(unsigned flags, tp_fault *fault) {
  if (flags <= (TP_ROW_LOOP | TP_ROW_MOVES | TP_ROW_LINE)) return TP_OK;
  return TP_REFUSE(fault, FAULT_USAGE, "unknown flags %#x", flags);
}

tp_status tp_coins_parse(const char *text, size_t length, const tp_read_options *options,
                         tp_coins *coins, tp_error *error) {
  tp_fault fault;
  tp_reading reading = reading_of(options);
  return tp_publish(tp_read_coins(text, length, &reading, coins, NULL, &fault), &fault, error);
}

tp_status tp_row_solve(const int64_t *coins, size_t count, unsigned flags,
                       const tp_control *control, tp_row_solution *solution, tp_error *error) {
  tp_fault fault;
  *solution = (tp_row_solution){0};
  tp_status status = check_flags(flags, &fault);
  if (status == TP_OK) status = tp_solve_coins(coins, count, flags, control, solution, &fault);
  return tp_publish(status, &fault, error);
}

tp_status tp_row_margins(const tp_row_array *games, unsigned flags, const tp_control *control,
                         int64_t *margins, tp_error *error) {
  tp_fault fault;
  tp_status status = flags > TP_ROW_LOOP
                         ? TP_REFUSE(&fault, FAULT_USAGE, "the only flag here is TP_ROW_LOOP")
                         : tp_solve_margins(games, flags, control, margins, &fault);
  return tp_publish(status, &fault, error);
}

// The caller's two callbacks. If either ends the work, its error goes back as it was written.
typedef struct {
  const tp_source *source;
  const tp_row_receiver *receiver;
  tp_status status;
  tp_error error;
} callbacks;

static tp_status read_theirs(void *context, char *buffer, size_t capacity, size_t *length,
                             tp_fault *fault) {
  callbacks *theirs = context;
  const tp_source *source = theirs->source;
  theirs->status = source->read(source->context, buffer, capacity, length, &theirs->error);
  return theirs->status == TP_OK ? TP_OK : TP_STOPPED(fault);
}

static tp_status pass_on(void *context, const tp_solved_game *game, tp_fault *fault) {
  callbacks *theirs = context;
  tp_error refusal;
  if (game->fault) tp_publish(game->fault->status, game->fault, &refusal);
  tp_row_result result = {game->line, game->fault ? &refusal : NULL, game->coins, game->solution};
  theirs->status = theirs->receiver->take(theirs->receiver->context, &result, &theirs->error);
  return theirs->status == TP_OK ? TP_OK : TP_STOPPED(fault);
}

tp_status tp_row_solve_stream(const tp_source *source, const tp_read_options *options,
                              unsigned flags, const tp_control *control,
                              const tp_row_receiver *receiver, tp_error *error) {
  tp_fault fault;
  callbacks theirs = {.source = source, .receiver = receiver};
  tp_reading reading = reading_of(options);
  tp_status status = check_flags(flags, &fault);
  if (status == TP_OK)
    status =
        tp_solve_games(&(tp_text_source){read_theirs, &theirs, source->size}, &reading, flags,
                       control, &(tp_game_receiver){pass_on, &theirs, receiver->batch}, &fault);
  if (theirs.status == TP_OK) return tp_publish(status, &fault, error);
  if (error) *error = theirs.error;
  return theirs.status;
}
