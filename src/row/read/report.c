#include "row/read/reader.h"

#include "base/amount.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void tp_report(tp_reader *reader, tp_status status, tp_fault_code code, tp_excerpt excerpt,
               const char *format, ...) {
  bool said = reader->noted[code] && code != NOTE_HEADING && code != NOTE_COINS_READ;
  if (status == TP_OK && (said || !reader->options.note)) return;
  tp_fault note, *fault = status == TP_OK ? &note : reader->input.fault;
  char words[sizeof note.message];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(words, sizeof words, format, arguments);
  va_end(arguments);
  const char *at = strchr(format, '@') ? strchr(words, '@') : NULL;
  tp_fault_set(fault, status, code, excerpt.place.line, excerpt.place.column, "%.*s%s%s",
               at ? (int)(at - words) : 0, words,
               at ? tp_quote(excerpt.bytes, excerpt.length).text : "", at ? at + 1 : words);
  tp_blame_text(fault, excerpt.bytes, excerpt.length);
  if (status != TP_OK) return;
  reader->noted[code] = true;
  reader->has_new_notes = true;
  reader->options.note(reader->options.context, &note);
}

void tp_note_comment(tp_reader *reader, tp_span view, bool may_be_coin) {
  tp_span line = tp_until(view, TP_LINE_END);
  if (may_be_coin || tp_is_hashes(tp_strip(line, TP_FILLER)))
    TP_NOTE(reader, reader->row.count ? NOTE_EMPTY_CELL : NOTE_COMMENT, tp_here(reader, line),
            "skipped @ as a comment, though it may stand for a coin");
  else
    TP_NOTE(reader, NOTE_COMMENT, tp_here(reader, line), "skipped a comment, and any later ones");
}

void tp_note_empty_cell(tp_reader *reader, tp_place place) {
  TP_NOTE(reader, NOTE_EMPTY_CELL, (tp_excerpt){.place = place},
          "skipped an empty cell, and any later ones");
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
  TP_TRY(tp_input_skip_to(&reader->input, TP_ENDS, true));
  TP_NOTE(reader, NOTE_HEADING, title, "skipped the heading @");
  return TP_OK;
}

// After any note, the user can see at a glance whether the right coins were read.
void tp_show_coins(tp_reader *reader, uint64_t line) {
  if (!reader->has_new_notes) return;
  const tp_growing_row *row = &reader->row;
  tp_excerpt few = {.place.line = line};
  size_t shown = 0;
  for (; shown < row->count && shown < TP_FIRST_FEW && few.length < 28; shown++)
    few.length += (size_t)sprintf(few.bytes + few.length, shown ? " %s" : "%s",
                                  tp_amount_of(row->first[shown], reader->tally.decimals).text);
  if (shown < row->count) few.length += (size_t)sprintf(few.bytes + few.length, " ...");
  TP_NOTE(reader, NOTE_COINS_READ, few, "read %zu coin%s: %s", row->count,
          row->count == 1 ? "" : "s", few.bytes);
  reader->has_new_notes = false;
}

tp_status tp_refuse_word(tp_reader *reader, tp_span word) {
  tp_excerpt here = tp_here(reader, word);
  if (tp_span_length(word) > TP_MAX_COIN_BYTES)
    return TP_LIMIT(reader, FAULT_COIN_TOO_LONG, here,
                    "@ is longer than the limit of %d bytes for one coin", TP_MAX_COIN_BYTES);
  const char *name = tp_nearest_coin_name(word);
  if (name && (word.end[-1] | 0x20) == 's')
    return TP_FAULT(reader, FAULT_COIN_PLURAL, here,
                    "@ is not one coin; write each coin in its place, as in \"%s %s\"", name, name);
  if (name)
    return TP_FAULT(reader, FAULT_COIN_UNKNOWN, here, "@ is not a coin; did you mean %s?", name);
  bool first = !reader->row.count && !reader->options.column && tp_kind(word) == TP_LETTER;
  return TP_FAULT(reader, FAULT_COIN_UNKNOWN, here,
                  "@ is not a coin; coins look like 5, -3, 0.25, $0.25, 10c or dime%s",
                  first ? ". Give the coins alone, or put # before a line that is a title" : "");
}

tp_status tp_refuse_ambiguous(tp_reader *reader, tp_excerpt number) {
  return TP_FAULT(reader, FAULT_AMBIGUOUS_NUMBER, number,
                  "@ is ambiguous: write thousands with no comma or space (1000), decimals with a "
                  "point (0.05), and a list with a space after each comma (1, 5)");
}

tp_status tp_refuse_no_coins(tp_reader *reader) {
  if (reader->first_title.place.line)
    return TP_FAULT(reader, FAULT_COINS_NONE, reader->first_title,
                    "there are no coins below the heading @");
  return TP_FAULT(reader, FAULT_COINS_NONE, (tp_excerpt){.place = reader->input.place},
                  "there are no coins; give some, such as 5 1 5 10");
}
