#include "row/read/reader.h"

typedef struct {
  tp_reader *reader;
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
  if (fault) reader->counted.fits = reader->until_zero.fits = false;
  if (!fault) tp_show_coins(reader, line);
  reader->earlier_numbers += reader->row.count;
  state->games++;
  tp_game_read game = {line, fault, &reader->row, reader->game.decimals,
                       tp_money_typed(&reader->game)};
  TP_TRY(state->take(state->context, &game, reader->input.fault));
  state->fault.status = TP_OK;
  tp_begin_game(reader);
  return TP_OK;
}

static tp_status read_lines(batch *state) {
  tp_reader *reader = state->reader;
  for (tp_span view;; tp_begin_game(reader)) {
    TP_TRY(tp_input_look(&reader->input, TP_NEAR, &view));
    if (view.at == view.end) return tp_check_for_counts(reader);
    uint64_t line = reader->input.place.line;
    TP_TRY(bear(state, tp_read_list(reader, false)));
    if (reader->game.begun || reader->game.closed || state->fault.status)
      TP_TRY(finish_game(state, line));
    TP_TRY(tp_input_skip_line(&reader->input, true));
  }
}

// Reads the cell as if the input ended with it.
static tp_status read_list_in(tp_reader *reader, tp_span cell) {
  tp_input *input = &reader->input;
  tp_input_advance(input, cell.at);
  tp_input whole = *input;
  input->end = cell.end;
  input->ended = true;
  tp_status status = tp_read_list(reader, true);
  *input = whole;
  return status;
}

static tp_status read_cells(batch *state, tp_table *table) {
  tp_reader *reader = state->reader;
  for (tp_span view;;) {
    tp_table_row row;
    TP_TRY(tp_find_row(reader, table, &row, &view));
    if (view.at == view.end) return TP_OK;
    uint64_t line = reader->input.place.line;
    tp_status status = tp_check_row(reader, table, &row);
    TP_TRY(bear(state, status == TP_OK ? read_list_in(reader, row.cell) : status));
    TP_TRY(finish_game(state, line));
    tp_input_advance(&reader->input, row.text.end);
  }
}

// Steps over a word that was refused. It counts as one of the game's coins.
static tp_status skip_word(tp_input *input) {
  for (bool first = true;; first = false) {
    tp_span view;
    TP_TRY(tp_input_look(input, TP_NEAR, &view));
    tp_glyph glyph = tp_glyph_at(view);
    if (!first && glyph.kind & TP_GAP) return TP_OK;
    if (glyph.kind == TP_CONTROL && glyph.character == 0) return tp_input_not_text(input);
    tp_input_advance(input, view.at + glyph.length);
  }
}

static bool is_lone_word(tp_span line) {
  line = tp_skip(line, TP_FILLER | TP_LINE_END);
  return tp_line_is_over(tp_skip(line, ~(unsigned)TP_GAP));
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
    line = tp_skip(tp_skip(line, TP_GAP & ~TP_ENDS), ~(unsigned)TP_GAP);
  return words == count;
}

// Whether a new line looks more like the next game than like the rest of this one.
static bool is_cut_short(const tp_reader *reader, game_layout layout, tp_span view) {
  const tp_game_so_far *game = &reader->game;
  if (view.at == view.end) return true;
  if (layout == ANYWHERE || !(game->gap.kinds & TP_LINE_END)) return false;
  if (layout == BESIDE_COUNT) return is_whole_game(view);
  return (game->separators & ~(unsigned)TP_LINE_END) && is_lone_word(view) &&
         !is_lone_word(tp_next_line(view));
}

static tp_status read_coins(batch *state, game_layout layout, uint64_t count, uint64_t *found) {
  tp_reader *reader = state->reader;
  uint64_t refused = 0;
  for (tp_span view; (*found = reader->row.count + refused) < count;) {
    tp_status status = tp_skip_gap(reader, true, &view);
    if (status == TP_OK && is_cut_short(reader, layout, view)) break;
    // Only then can no line end cut the game short, so that the fast lane may cross them.
    bool one_a_line = layout != BESIDE_COUNT && reader->game.separators == TP_LINE_END &&
                      (reader->game.gap.kinds & TP_LINE_END);
    if (status == TP_OK) status = tp_read_step(reader, view, one_a_line, count - refused);
    if (status == TP_OK) continue;
    TP_TRY(bear(state, status));
    TP_TRY(skip_word(&reader->input));
    reader->game.gap = (tp_gap){0};
    refused++;
  }
  return TP_OK;
}

static tp_status read_counted_game(batch *state, game_layout layout, tp_place place,
                                   uint64_t count) {
  tp_reader *reader = state->reader;
  uint64_t found;
  TP_TRY(read_coins(state, layout, count, &found));
  if (found == count && (layout != ANYWHERE || reader->game.depth)) {
    size_t before = reader->row.count;
    TP_TRY(bear(state, tp_read_list(reader, false)));
    found += reader->row.count - before;
    TP_TRY(tp_input_skip_line(&reader->input, false));
  }
  if (found != count) TP_TRY(bear(state, tp_refuse_count(reader, place, count, found)));
  TP_TRY(bear(state, tp_check_brackets_closed(reader)));
  return finish_game(state, place.line);
}

// Without a readable count nothing after it can be trusted, so that ends the batch.
static tp_status read_counted_games(batch *state) {
  tp_reader *reader = state->reader;
  bool until_zero = reader->options.until_zero, ended = false;
  tp_span view;
  TP_TRY(tp_skip_gap(reader, true, &view));
  if (view.at == view.end) return tp_refuse_no_coins(reader);
  tp_excerpt first = tp_here(reader, tp_until(view, TP_GAP));
  uint64_t promised = UINT64_MAX, count;
  if (!until_zero) TP_TRY(tp_read_count(reader, view, "games", &promised));
  for (;;) {
    reader->game.begun = true; // so that one separator may lead up to the count
    TP_TRY(tp_skip_gap(reader, true, &view));
    if (view.at == view.end) break;
    tp_excerpt here = tp_here(reader, tp_until(view, TP_GAP));
    if (state->games == promised)
      return TP_FAULT(reader, FAULT_COUNT_WRONG, here,
                      "@ comes after the last game; line %" PRIu64 " counts %" PRIu64,
                      first.place.line, promised);
    if (ended) {
      TP_NOTE(reader, NOTE_AFTER_ZERO, here, "stopped at the count of 0, before @");
      break;
    }
    bool starts_line = reader->game.gap.kinds & TP_LINE_END;
    game_layout layout = until_zero           ? ANYWHERE
                         : is_lone_word(view) ? BELOW_COUNT
                         : starts_line        ? BESIDE_COUNT
                                              : ANYWHERE;
    reader->game.begun = false;
    TP_TRY(tp_read_count(reader, view, "coins", &count));
    ended = until_zero && count == 0;
    if (!ended) TP_TRY(read_counted_game(state, layout, here.place, count));
  }
  if (until_zero || state->games == promised) return TP_OK;
  return TP_FAULT(reader, FAULT_COUNT_WRONG, first,
                  "the count of games is %" PRIu64 ", but the input ends after %" PRIu64, promised,
                  state->games);
}

tp_status tp_read_batch(tp_reader *reader, tp_take_game take, void *context) {
  batch state = {.reader = reader, .take = take, .context = context};
  tp_table table;
  bool counted = reader->options.count == TP_COUNT_FIRST;
  TP_TRY(reader->options.column ? tp_find_column(reader, &table) : tp_skip_heading(reader));
  tp_begin_game(reader);
  TP_TRY(reader->options.column ? read_cells(&state, &table)
         : counted              ? read_counted_games(&state)
                                : read_lines(&state));
  return state.games || counted ? TP_OK : tp_refuse_no_coins(reader);
}
