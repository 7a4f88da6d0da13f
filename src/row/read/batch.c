#include "row/read/list.h"
#include "row/read/table.h"

typedef struct {
  tp_reader *reader;
  tp_list list;
  tp_take_game take;
  void *context;
  uint64_t games;
  tp_fault fault; // the first in the game being read, if its status says so
} batch;

// Sets a fault in one game aside. Any other failure ends the batch.
static tp_status bear(batch *state, tp_status status) {
  const tp_input *input = &state->reader->input;
  if (input->broken || (status != TP_BAD_INPUT && status != TP_OVER_LIMIT)) return status;
  if (state->fault.status == TP_OK) state->fault = *input->fault;
  return TP_OK;
}

static tp_status finish_game(batch *state, uint64_t line) {
  tp_reader *reader = state->reader;
  reader->first_title.place.line = 0;
  if (reader->row.count == 0) TP_TRY(bear(state, tp_refuse_no_coins(reader)));
  const tp_fault *fault = state->fault.status ? &state->fault : NULL;
  if (!fault) tp_show_coins(reader, line);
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
  tp_reader *reader = state->reader;
  tp_list *list = &state->list;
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
  tp_input *input = &state->reader->input;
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
  tp_reader *reader = state->reader;
  tp_list *list = &state->list;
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
  tp_reader *reader = state->reader;
  tp_list *list = &state->list;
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
  tp_reader *reader = state->reader;
  tp_list *list = &state->list;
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

tp_status tp_read_batch(tp_reader *reader, tp_take_game take, void *context) {
  batch state = {.reader = reader, .list.reader = reader, .take = take, .context = context};
  tp_table table;
  bool counted = reader->options.count == TP_COUNT_FIRST;
  TP_TRY(reader->options.column ? tp_find_column(reader, &table) : tp_skip_heading(reader));
  tp_begin_list(&state.list);
  TP_TRY(reader->options.column ? read_cells(&state, &table)
         : counted              ? read_counted_games(&state)
                                : read_lines(&state));
  return state.games || counted ? TP_OK : tp_refuse_no_coins(reader);
}
