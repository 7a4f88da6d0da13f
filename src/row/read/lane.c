// The scanner may take a coin only if list.c would take it the same way and learn nothing from it:
// a plain number, with a familiar gap before it and another plain number after it. Anything else,
// including every fault, is left to list.c.
#include "row/read/reader.h"

#include "row/scan/share.h"

static bool choose_rules(const tp_reader *reader, bool across_lines, tp_scan_rules *rules) {
  const tp_game_so_far *game = &reader->game;
  if (reader->options.lane == TP_NO_LANE) return false;
  unsigned kind = game->separators & ~(unsigned)TP_LINE_END;
  bool watched = kind == TP_COMMA || (kind == TP_SPACE && !game->not_thousands); // by gap.c
  if (reader->row.count < (watched ? TP_WATCHED_COINS : 2) || !game->has_bare || game->doubt.length)
    return false;
  // Some decimals get a note, and all must agree on their mark.
  if (game->decimals > 0 && (game->decimal_mark != '.' ||
                             (game->decimals >= 3 && tp_note_is_due(reader, NOTE_ONE_NUMBER))))
    return false;
  *rules = (tp_scan_rules){.needs_space = kind == TP_COMMA && !(game->splitters & TP_COMMA),
                           .line_ends = across_lines && (game->separators & TP_LINE_END),
                           .decimals = game->decimals,
                           .portable = reader->options.lane == TP_PORTABLE_LANE};
  if (kind == TP_SPACE || kind == TP_TAB) rules->separator = kind == TP_SPACE ? ' ' : '\t';
  if (kind == TP_COMMA || kind == TP_SEMICOLON) rules->separator = kind == TP_COMMA ? ',' : ';';
  return true;
}

tp_status tp_read_plain(tp_reader *reader, bool across_lines, uint64_t most) {
  tp_input *input = &reader->input;
  tp_scan scan = {.row = &reader->row, .place = input->place, .weight = reader->game.weight};
  if (!choose_rules(reader, across_lines, &scan.rules)) return TP_OK;
  scan.most = tp_coins_before_count(reader) < most ? tp_coins_before_count(reader) : most;
  TP_TRY(tp_scan_text(&scan, &input->at, input->end, input->end, input->fault));
  uint64_t start = input->received - (uint64_t)(input->end - input->at);
  if (input->read_at && input->encoding == TP_UTF8 && !reader->options.batch &&
      input->end - input->at < TP_NEAR && start >= reader->alone_until) {
    tp_shared_file file = {input->source, input->read_at, input->control, start, start};
    TP_TRY(tp_scan_shared(&scan, &file, input->fault));
    reader->alone_until = file.tried;
    if (file.offset > start) { // the window starts afresh from there
      input->at = input->end;
      input->received = file.offset;
    }
  }
  input->place = scan.place;
  reader->game.weight = scan.weight;
  return TP_OK;
}

tp_status tp_read_plain_rows(tp_reader *reader, const tp_plain_table *table) {
  tp_input *input = &reader->input;
  tp_scan scan = {.row = &reader->row,
                  .most = reader->options.most_coins,
                  .place = input->place,
                  .weight = reader->game.weight};
  if (!choose_rules(reader, true, &scan.rules) || input->at == input->end) return TP_OK;
  if (input->after_return && *input->at == '\n') tp_input_advance(input, input->at + 1);
  if (!input->after_return)
    TP_TRY(tp_scan_rows(&scan, table, &input->at, input->end, input->fault));
  input->place = scan.place;
  reader->game.weight = scan.weight;
  return TP_OK;
}
