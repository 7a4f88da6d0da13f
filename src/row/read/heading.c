#include "row/read/reader.h"

#include <string.h>

// A slip in the first coin's name must not make a title of it. Alone on its line, a plural or a
// neighbour of "dime", such as "Time", is more likely a header.
static bool is_misspelt_coin(tp_span line) {
  tp_span word = tp_until(line, TP_GAP), rest = tp_skip((tp_span){word.end, line.end}, TP_FILLER);
  const char *name = tp_nearest_coin_name(word);
  if (!name) return false;
  if (tp_line_is_over(rest)) return strcmp(name, "dime") != 0 && (word.end[-1] | 0x20) != 's';
  return tp_kind(rest) == TP_LETTER && tp_starts_with_coin(rest);
}

// As in "ten" or "two dimes".
static bool is_spelt_out(tp_span line) {
  tp_span word;
  if (!tp_take_word(&line, &word) || !tp_is_number_word(word)) return false;
  while (tp_take_word(&line, &word))
    if (!tp_is_number_word(word) && !tp_is_money_word(word) && !tp_is_among(word, "and a") &&
        !tp_is_among(word, "pennies nickels dimes quarters"))
      return false;
  return true;
}

// Above named coins, "half-dollar" is a coin that we do not know. Above a column, "Coins: 5" may
// hold its first coin.
static bool may_start_coins(tp_span line, tp_span below) {
  tp_span word = {0};
  below = tp_strip(below, TP_FILLER | TP_LINE_END);
  if (is_spelt_out(line) && tp_starts_with_coin(below)) return true;
  if (tp_kind(below) == TP_LETTER && tp_starts_with_coin(below)) {
    while (tp_take_word(&line, &word))
      continue;
    return tp_is_money_word(word) && !tp_is_among(word, "c ct p pence") &&
           (word.end[-1] | 0x20) != 's';
  }
  tp_take_word(&line, &word);
  if (tp_is_among(word, "rs kr chf usd eur gbp inr jpy") && tp_is_coin(tp_strip(line, TP_FILLER)))
    return true;
  line = tp_skip(line, TP_BLANKS);
  return (tp_accept(&line, ':') || tp_accept(&line, '=')) &&
         tp_is_coin(tp_strip(line, TP_FILLER)) && tp_is_coin(below) &&
         tp_is_among(word, "coins values nums numbers piles row list input data");
}

tp_status tp_skip_title(tp_reader *reader, tp_span line) {
  tp_excerpt title = tp_here(reader, tp_strip(line, TP_FILLER));
  if (++reader->titles > TP_MAX_TITLE_LINES)
    return TP_LIMIT(reader, FAULT_COINS_NONE, title,
                    "@ is not a coin, and the limit is %d lines of title", TP_MAX_TITLE_LINES);
  // Excel's way to name the separator.
  reader->declared_semicolons |=
      tp_span_length(line) >= 5 && tp_is_among((tp_span){line.at, line.at + 5}, "sep=;");
  if (reader->titles == 1) reader->first_title = title;
  const char *nul = memchr(line.at, '\0', tp_span_length(line));
  tp_input_advance(&reader->input, nul ? nul : line.end);
  TP_TRY(tp_input_skip_line(&reader->input, true));
  TP_NOTE(reader, NOTE_HEADING, title, "skipped the heading @");
  return TP_OK;
}

// A row of hashes is what a spreadsheet shows for a wide number, unless it frames a comment.
static bool is_frame(tp_span line, tp_span below, bool after_comment) {
  line = tp_strip(line, TP_BLANKS);
  while (tp_accept(&line, '#'))
    if (line.at == line.end) return after_comment || tp_starts_comment(below);
  return false;
}

tp_status tp_skip_heading(tp_reader *reader) {
  bool batch = reader->options.batch, after_comment = false;
  for (tp_span view;;) {
    TP_TRY(tp_input_look(&reader->input, TP_FAR, &view));
    if (view.at == view.end) return TP_OK;
    tp_span line = tp_until(view, TP_LINE_END), words = tp_skip(line, TP_FILLER);
    if (tp_line_is_over(line) && (words.at < line.end || tp_span_length(line) < TP_FAR)) {
      after_comment |= words.at < line.end;
      TP_TRY(tp_skip_gap(reader, false, &view)); // for its notes
      TP_TRY(tp_input_skip_line(&reader->input, true));
      continue;
    }
    if (tp_accept(&words, '|')) words = tp_skip(words, TP_FILLER);
    bool worded =
        tp_kind(words) == TP_LETTER && !tp_starts_with_coin(words) && !tp_label_end(words);
    bool title = worded && !tp_holds_coins(words) && !is_misspelt_coin(words);
    bool drawn = tp_is_rule(line), hashes = tp_glyph_at(words).character == '#';
    if (!batch && !drawn) TP_TRY(tp_refuse_if_table(reader, view, worded));
    bool corner = tp_kind(line) & TP_PUNCTUATION && tp_is_among(tp_until(words, TP_GAP), "0");
    if (batch && (title || corner) && reader->options.count != TP_COUNT_FIRST)
      TP_TRY(tp_refuse_if_indexed(reader));
    if (!title && !drawn && !hashes) return TP_OK;
    TP_TRY(tp_input_look_lines(&reader->input, 2, &view));
    line = tp_until(view, TP_LINE_END);
    tp_span below = tp_next_line(view);
    if (hashes ? !is_frame(line, below, after_comment) : may_start_coins(line, below)) return TP_OK;
    TP_TRY(tp_skip_title(reader, line));
  }
}
