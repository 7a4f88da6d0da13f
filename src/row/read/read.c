#include "row/read/list.h"
#include "row/read/table.h"

#include <stdlib.h>

static tp_status read_all(tp_reader *reader, tp_take_game take, void *context) {
  tp_reading *options = &reader->options;
  tp_fault *fault = reader->input.fault;
  if ((unsigned)options->count > TP_COUNT_NONE)
    return TP_REFUSE(fault, FAULT_USAGE, "unknown rule for the count");
  if (options->until_zero && options->count != TP_COUNT_DETECT)
    return TP_REFUSE(fault, FAULT_USAGE, "games up to a zero have their own rule for counts");
  if (options->until_zero) options->count = TP_COUNT_FIRST;
  if (options->column && options->count == TP_COUNT_FIRST)
    return TP_REFUSE(fault, FAULT_USAGE, "a table's column has no counts");
  options->batch |= options->until_zero;
  if (!options->most_coins)
    options->most_coins = options->keep_coins ? TP_MAX_COINS : TP_MAX_STREAMED_COINS;
  reader->input.by_line = options->batch && options->count != TP_COUNT_FIRST && !options->column;
  TP_TRY(tp_input_open(&reader->input));
  if (options->batch) return tp_read_batch(reader, take, context);
  if (!options->column) TP_TRY(tp_skip_heading(reader));
  TP_TRY(options->column ? tp_read_column(reader) : tp_read_only_list(reader));
  if (reader->row.count == 0) return tp_refuse_no_coins(reader);
  tp_show_coins(reader, 0);
  tp_game_read game = {1, NULL, &reader->row, reader->tally.decimals, reader->tally.money};
  return take(context, &game, fault);
}

tp_status tp_read_games(const tp_text_source *source, const tp_reading *reading,
                        const tp_control *control, tp_take_game take, void *context,
                        tp_fault *fault) {
  tp_fault failure = {0}; // a batch's faults pass through, and must not show after a success
  tp_reader reader = {.input = {.source = source,
                                .read_at = reading->read_at,
                                .control = control,
                                .fault = &failure},
                      .options = *reading,
                      .row.keeps = reading->keep_coins};
  tp_status status = read_all(&reader, take, context);
  free(reader.input.buffer);
  tp_text_free(&reader.input.undecoded);
  free(reader.row.coins);
  if (status != TP_OK && fault) *fault = failure;
  return status;
}
