#include "row/read/reader.h"

static tp_status read_counted(tp_reader *reader) {
  tp_span view;
  TP_TRY(tp_skip_gap(reader, true, &view));
  if (view.at == view.end) return tp_refuse_no_coins(reader);
  tp_place place = reader->input.place;
  uint64_t count;
  TP_TRY(tp_read_count(reader, view, "coins", &count));
  TP_TRY(tp_read_list(reader, true));
  return reader->row.count == count ? TP_OK
                                    : tp_refuse_count(reader, place, count, reader->row.count);
}

static tp_status keep_held_as_coin(tp_reader *reader) {
  const tp_game_so_far *game = &reader->game;
  const tp_excerpt *held = &game->held;
  if (game->doubt.length) return tp_refuse_ambiguous(reader, game->doubt);
  if (game->closed)
    return tp_refuse_count(reader, held->place, game->held_count, reader->row.count);
  tp_spelling coin;
  tp_spell((tp_span){held->bytes, held->bytes + held->length}, 0, &coin);
  TP_TRY(tp_tally(reader, &coin, held->place));
  tp_growing_rotate(&reader->row);
  if ((game->held_count == 0 || tp_is_year(coin.text)) && reader->row.count > 1) // pandas' headers
    TP_NOTE(reader, NOTE_NO_HEADER, *held, "read @ as the first row, not as a header");
  else if (game->several_below_held)
    TP_NOTE(reader, NOTE_NOT_A_COUNT, *held,
            "read @ as a coin, not a count, since %zu coins follow", reader->row.count - 1);
  return TP_OK;
}

static tp_status read_row(tp_reader *reader) {
  const tp_game_so_far *game = &reader->game;
  TP_TRY(tp_skip_heading(reader));
  tp_begin_game(reader);
  if (reader->options.count == TP_COUNT_FIRST) return read_counted(reader);
  reader->game.may_be_counted = reader->options.count == TP_COUNT_DETECT;
  TP_TRY(tp_read_list(reader, true));
  if (!game->held.length || game->held_count != reader->row.count || reader->row.count == 0) {
    TP_TRY(tp_check_for_counts(reader));
    return game->held.length ? keep_held_as_coin(reader) : TP_OK;
  }
  if (!game->several_below_held)
    return TP_FAULT(reader, FAULT_AMBIGUOUS_COUNT, game->held,
                    "@ is ambiguous, as it counts the numbers after it");
  TP_NOTE(reader, NOTE_COUNT, game->held, "read @ as the count of the coins after it");
  return TP_OK;
}

tp_status tp_read_game(tp_reader *reader) {
  tp_table table;
  if (reader->options.column) TP_TRY(tp_find_column(reader, &table));
  TP_TRY(reader->options.column ? tp_read_column(reader, &table) : read_row(reader));
  if (reader->row.count == 0) return tp_refuse_no_coins(reader);
  tp_show_coins(reader, 0);
  return TP_OK;
}
