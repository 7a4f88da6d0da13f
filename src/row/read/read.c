// A text's games: one, or a batch in which a bad game does not stop the rest.
#include "row/read/list.h"
#include "row/read/table.h"

#include <stdlib.h>

typedef struct {
  tp_list list;
  tp_take_game take;
  void *context;
  uint64_t games;
  tp_fault fault; // the first in the game being read, if its status says so
} batch;

// Sets a fault in one game aside. Any other failure ends the batch.
static tp_status bear(batch *state, tp_status status) {
  const tp_input *input = &state->list.reader->input;
  if (input->broken || (status != TP_BAD_INPUT && status != TP_OVER_LIMIT)) return status;
  if (state->fault.status == TP_OK) state->fault = *input->fault;
  return TP_OK;
}

static tp_status finish_game(batch *state, uint64_t line) {
  tp_reader *reader = state->list.reader;
  reader->first_title.place.line = 0;
  if (reader->row.count == 0) TP_TRY(bear(state, tp_refuse_no_coins(reader)));
  const tp_fault *fault = state->fault.status ? &state->fault : NULL;
  if (!fault) tp_show_coins(reader, reader->options.batch ? line : 0);
  state->list.judges.ruled_out |= fault != NULL;
  state->list.judges.earlier_numbers += reader->row.count;
  state->games++;
  tp_game_read game = {line, fault, &reader->row, reader->tally.decimals, reader->tally.money};
  TP_TRY(state->take(state->context, &game, reader->input.fault));
  state->fault.status = TP_OK;
  tp_begin_list(&state->list);
  return TP_OK;
}

static tp_status read_lines(batch *state) {
  tp_list *list = &state->list;
  tp_reader *reader = list->reader;
  for (tp_span view;; tp_begin_list(list)) {
    TP_TRY(tp_input_look(&reader->input, TP_NEAR, &view));
    if (view.at == view.end) return tp_check_for_counts(list);
    uint64_t line = reader->input.place.line;
    TP_TRY(bear(state, tp_read_list(list, false)));
    if (list->begun || list->closed || state->fault.status) TP_TRY(finish_game(state, line));
    TP_TRY(tp_input_skip_to(&reader->input, TP_ENDS, true));
  }
}

// Reads the cell as if the input ended with it.
static tp_status read_list_in(tp_list *list, tp_span cell) {
  tp_input *input = &list->reader->input;
  tp_input_advance(input, cell.at);
  tp_input whole = *input;
  input->end = cell.end;
  input->ended = true;
  tp_status status = tp_read_list(list, true);
  *input = whole;
  return status;
}

static tp_status read_cells(batch *state, tp_table *table) {
  tp_input *input = &state->list.reader->input;
  for (tp_csv_row row;; tp_input_advance(input, row.text.end)) {
    TP_TRY(tp_find_row(table, &row));
    if (!row.width) return TP_OK;
    uint64_t line = input->place.line;
    tp_status status = tp_check_row(table, &row);
    TP_TRY(bear(state, status == TP_OK ? read_list_in(&state->list, row.cell) : status));
    TP_TRY(finish_game(state, line));
  }
}

static bool is_lone_word(tp_span line) {
  line = tp_skip(line, TP_FILLER | TP_LINE_END);
  return tp_line_is_over(tp_skip(line, ~(unsigned)TP_SEPARATING));
}

// Judges may break lines anywhere, but where their lines do show the games, a wrong count must
// spoil one game and not all that follow.
typedef enum { BESIDE_COUNT, BELOW_COUNT, ANYWHERE } game_layout;

// Whether the line is a count with just so many words after it.
static bool is_whole_game(tp_span line) {
  tp_spelling first;
  uint64_t count, words = 0;
  if (!tp_spell(line, 0, &first) || !tp_is_count(&first, &count)) return false;
  for (line.at = first.text.end; !tp_line_is_over(line); words++)
    line = tp_skip(tp_skip(line, TP_SEPARATING & ~TP_ENDS), ~(unsigned)TP_SEPARATING);
  return words == count;
}

// Whether a new line looks more like the next game than like the rest of this one.
static bool is_cut_short(const tp_list *list, game_layout layout, tp_span view) {
  if (view.at == view.end) return true;
  if (layout == ANYWHERE || !(list->between.kinds & TP_LINE_END)) return false;
  if (layout == BESIDE_COUNT) return is_whole_game(view);
  return (list->separators & ~(unsigned)TP_LINE_END) && is_lone_word(view) &&
         !is_lone_word(tp_next_line(view));
}

static tp_status read_coins(batch *state, game_layout layout, uint64_t count, uint64_t *found) {
  tp_list *list = &state->list;
  tp_reader *reader = list->reader;
  uint64_t refused = 0;
  for (tp_span view; (*found = reader->row.count + refused) < count;) {
    tp_status status = tp_skip_separators(list, true, &view);
    if (status == TP_OK && is_cut_short(list, layout, view)) break;
    // Only then can no line end cut the game short, so that the scanner may cross them.
    bool one_a_line = layout != BESIDE_COUNT && list->separators == TP_LINE_END &&
                      (list->between.kinds & TP_LINE_END);
    if (status == TP_OK) status = tp_read_step(list, view, one_a_line, count - refused);
    if (status == TP_OK) continue;
    TP_TRY(bear(state, status));
    // What was refused counts as a coin. It is stepped over, even if it starts with a bracket.
    TP_TRY(tp_input_skip_to(&reader->input, ~0U, true));
    TP_TRY(tp_input_skip_to(&reader->input, TP_SEPARATING, false));
    list->between = (tp_between){0};
    refused++;
  }
  return TP_OK;
}

static tp_status read_counted_game(batch *state, game_layout layout, tp_place place,
                                   uint64_t count) {
  tp_list *list = &state->list;
  tp_reader *reader = list->reader;
  uint64_t found;
  TP_TRY(read_coins(state, layout, count, &found));
  if (found == count && (layout != ANYWHERE || list->depth)) {
    size_t before = reader->row.count;
    TP_TRY(bear(state, tp_read_list(list, false)));
    found += reader->row.count - before;
    TP_TRY(tp_input_skip_to(&reader->input, TP_ENDS, false));
  }
  if (found != count) TP_TRY(bear(state, tp_refuse_count(reader, place, count, found)));
  TP_TRY(bear(state, tp_check_brackets_closed(list)));
  return finish_game(state, place.line);
}

// Without a readable count nothing after it can be trusted, so that ends the batch.
static tp_status read_counted_games(batch *state) {
  tp_list *list = &state->list;
  tp_reader *reader = list->reader;
  bool until_zero = reader->options.until_zero, ended = false;
  tp_span view;
  TP_TRY(tp_skip_separators(list, true, &view));
  if (view.at == view.end) return tp_refuse_no_coins(reader);
  tp_excerpt first = tp_here(reader, tp_until(view, TP_SEPARATING));
  uint64_t promised = UINT64_MAX, count;
  if (!until_zero) TP_TRY(tp_read_count(list, view, "games", &promised));
  for (;;) {
    list->begun = true; // so that one separator may lead up to the count
    TP_TRY(tp_skip_separators(list, true, &view));
    if (view.at == view.end) break;
    tp_excerpt here = tp_here(reader, tp_until(view, TP_SEPARATING));
    if (state->games == promised)
      return TP_FAULT(reader, FAULT_COUNT_WRONG, here,
                      "@ comes after the last game; line %" PRIu64 " counts %" PRIu64,
                      first.place.line, promised);
    if (ended) {
      TP_NOTE(reader, NOTE_AFTER_ZERO, here, "stopped at the count of 0, before @");
      break;
    }
    game_layout layout = tp_starts_line(list) ? BESIDE_COUNT : ANYWHERE;
    if (until_zero || is_lone_word(view)) layout = until_zero ? ANYWHERE : BELOW_COUNT;
    list->begun = false;
    TP_TRY(tp_read_count(list, view, "coins", &count));
    ended = until_zero && count == 0;
    if (!ended) TP_TRY(read_counted_game(state, layout, here.place, count));
  }
  if (until_zero || state->games == promised) return TP_OK;
  return TP_FAULT(reader, FAULT_COUNT_WRONG, first,
                  "the count of games is %" PRIu64 ", but the input ends after %" PRIu64, promised,
                  state->games);
}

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
  tp_table table;
  TP_TRY(options->column ? tp_find_column(reader, &table) : tp_skip_heading(reader));
  batch state = {.list.reader = reader, .take = take, .context = context};
  tp_begin_list(&state.list);
  if (options->batch) {
    if (options->count == TP_COUNT_FIRST) return read_counted_games(&state);
    TP_TRY(options->column ? read_cells(&state, &table) : read_lines(&state));
    return state.games ? TP_OK : tp_refuse_no_coins(reader);
  }
  TP_TRY(options->column ? tp_read_column(&table) : tp_read_only_list(&state.list));
  return reader->row.count ? finish_game(&state, 1) : tp_refuse_no_coins(reader);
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
