// What stands between coins: separators, brackets and comments.
#include "row/read/list.h"

#include "base/words.h"

#include <string.h>

// R starts each line with its first coin's place: [1] 5 1 7.
static bool is_place(const tp_list *list, tp_span inside, tp_span after) {
  uint64_t place;
  return tp_starts_line(list) && !list->depth && tp_kind(after) == TP_SPACE &&
         tp_parse_unsigned(inside.at, tp_span_length(inside), &place) &&
         place == list->reader->row.count + 1 && tp_starts_with_coin(tp_skip(after, TP_SPACE));
}

static tp_status close_bracket(tp_list *list, tp_span bracket) {
  if (list->depth == 0 || list->closers[list->depth - 1] != *bracket.at)
    return TP_FAULT(list->reader, FAULT_BRACKETS, tp_here(list->reader, bracket),
                    "@ has no opening bracket");
  list->depth--;
  list->closed = true;
  return TP_OK;
}

// Moves `passed` on if more than the bracket is to be skipped.
static tp_status open_bracket(tp_list *list, tp_span view, tp_span *passed) {
  tp_reader *reader = list->reader;
  tp_span inside = tp_until((tp_span){view.at + 1, view.end}, TP_CLOSE | TP_LINE_END);
  tp_span pair = {view.at, inside.end + (inside.end < view.end)};
  if (*pair.at == '[' && pair.end[-1] == ']' &&
      is_place(list, inside, (tp_span){pair.end, view.end})) {
    TP_NOTE(reader, NOTE_LABEL, tp_here(reader, pair), "skipped the label @");
    list->judges.ruled_out = true;
    *passed = pair;
    return TP_OK;
  }
  if (*pair.at == '(' && pair.end[-1] == ')' && tp_is_coin(inside) &&
      tp_until(inside, TP_COMMA | TP_SPACE).end == inside.end) // accountants write -5 as (5)
    return TP_FAULT(reader, FAULT_AMBIGUOUS_SIGN, tp_here(reader, pair),
                    "@ is ambiguous: drop the brackets, and write a loss with a minus sign");
  if (reader->row.count > 0 || list->closed)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, *passed),
                    "@ starts a second list; give one list");
  if (list->depth == TP_MAX_BRACKETS)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, pair), "@ is nested too deep");
  if (list->depth == 0) list->opened = reader->input.place;
  list->closers[list->depth++] = strchr("()[]{}", *view.at)[1];
  return TP_OK;
}

tp_status tp_check_brackets_closed(tp_list *list) {
  if (list->depth == 0) return TP_OK;
  return TP_FAULT(list->reader, FAULT_BRACKETS, (tp_excerpt){.place = list->opened},
                  "this bracket is never closed; is the list cut short?");
}

// Spreadsheets pad short rows, so empty fields at either end of a line hide no coin.
static void forgive_empty_fields(tp_list *list) {
  tp_between *between = &list->between;
  if (between->empty_field.line)
    TP_NOTE(list->reader, NOTE_EMPTY_FIELDS, (tp_excerpt){.place = between->empty_field},
            "skipped empty fields at the start or end of a line");
  between->empty_field.line = 0;
  between->marks = 0;
}

// What would be a comment is a spreadsheet's error if it stands among the coins as one of them.
static bool is_cell(const tp_list *list, tp_span view) {
  tp_span word = tp_until(view, TP_SEPARATING), rest = {word.end, view.end};
  bool in_field = list->between.kinds & TP_PUNCTUATION;
  bool coin_follows = tp_starts_with_coin(tp_skip(rest, TP_FILLER));
  if (tp_starts_line(list) || *view.at != '#') return false;
  if (tp_is_hashes(word)) return coin_follows || (in_field && tp_line_is_over(rest));
  return in_field && coin_follows && tp_kind(rest) & TP_PUNCTUATION &&
         !tp_starts_with_coin((tp_span){word.at + 1, word.end});
}

tp_status tp_skip_separators(tp_list *list, bool across_lines, tp_span *view) {
  tp_reader *reader = list->reader;
  tp_input *input = &reader->input;
  for (;;) {
    TP_TRY(tp_input_look(input, TP_NEAR, view));
    tp_glyph glyph = tp_glyph_at(*view);
    tp_span passed = {view->at, view->at + glyph.length};
    if (glyph.kind == TP_SYMBOL && tp_starts_comment(*view) && !is_cell(list, *view)) {
      tp_note_comment(reader, *view, false);
      TP_TRY(tp_input_skip_to(input, TP_ENDS, false));
      continue;
    }
    // After a number that is alone on its line, a full stop numbers the items of a list.
    bool full_stop = glyph.kind == TP_SYMBOL && tp_is_full_stop(*view) &&
                     (list->depth || list->closed || list->separators & ~(unsigned)TP_LINE_END);
    if (glyph.kind & TP_ENDS) forgive_empty_fields(list);
    if (!(glyph.kind & TP_SEPARATING || full_stop) || glyph.kind == TP_END) return TP_OK;
    if (glyph.kind == TP_LINE_END && !across_lines) return TP_OK;
    if (glyph.kind == TP_OPEN) TP_TRY(open_bracket(list, *view, &passed));
    if (glyph.kind == TP_CLOSE) TP_TRY(close_bracket(list, passed));
    // A second tab between coins, or "" for a whole line.
    if (tp_starts_line(list)
            ? glyph.kind == TP_QUOTE && list->between.after_quote
            : glyph.kind == TP_TAB && (list->between.kinds & TP_PUNCTUATION) == TP_TAB)
      tp_note_empty_cell(reader, input->place);
    if (glyph.kind & TP_MARKS && ++list->between.marks == (tp_starts_line(list) ? 1 : 2))
      list->between.empty_field = input->place;
    reader->tally.semicolons |= glyph.kind == TP_SEMICOLON;
    list->between.kinds |= glyph.kind;
    list->between.after_quote = glyph.kind == TP_QUOTE;
    tp_input_advance(input, passed.end);
  }
}

static unsigned strongest(unsigned kinds) {
  static const unsigned order[] = {TP_LINE_END, TP_SEMICOLON, TP_COMMA, TP_TAB};
  for (size_t i = 0; i < TP_COUNT(order); i++)
    if (kinds & order[i]) return order[i];
  return kinds & TP_SPACES ? TP_SPACE : 0;
}

// Whether the coin may be the tail of the one before it: the 05 of 0,05 or the 500 of 1 500; 2 500.
static bool may_be_tail(const tp_list *list, const tp_spelling *coin) {
  if (tp_kind(coin->text) != TP_DIGIT) return false;
  if (list->between.kinds == TP_COMMA) return coin->padded;
  if ((list->between.kinds & ~(unsigned)TP_SPACES) || coin->leading_digits != 3) return false;
  if (coin->padded && !list->padded) return true;
  bool fenced = tp_kind(coin->after) & (TP_PUNCTUATION | TP_QUOTE);
  return (list->separators & TP_PUNCTUATION) || (fenced && !(list->separators & TP_SPACE));
}

static tp_status check_separator(tp_list *list, const tp_spelling *coin) {
  tp_reader *reader = list->reader;
  unsigned separator = strongest(list->between.kinds);
  if (!separator)
    return TP_FAULT(reader, FAULT_NO_SEPARATOR, list->last,
                    "only a quote or an invisible character parts @ from the coin before it");
  if (list->between.empty_field.line && separator != TP_LINE_END)
    return TP_FAULT(reader, FAULT_EMPTY_FIELD, (tp_excerpt){.place = list->between.empty_field},
                    "a coin is missing before this \"%c\"; fill the field or remove it",
                    separator == TP_COMMA ? ',' : ';');
  if (list->doubt.length && reader->row.count > 0 && (list->between.kinds & ~list->splitters))
    return tp_refuse_ambiguous(reader, list->doubt);
  if (may_be_tail(list, coin))
    return TP_FAULT(reader, FAULT_AMBIGUOUS_NUMBER, list->last,
                    "@ is ambiguous, as it may belong to the number before it: write thousands "
                    "with no comma or space (1000), decimals with a point (0.05), and a list with "
                    "one kind of separator and no leading zeros");
  list->separators |= separator;
  if ((list->separators & TP_MARKS) == TP_MARKS)
    return TP_FAULT(reader, FAULT_MIXED_SEPARATORS, list->last,
                    "both commas and semicolons separate the coins up to @; use one kind");
  if (reader->row.count >= TP_WATCHED_COINS) return TP_OK;
  list->first_between[reader->row.count] = list->between.kinds;
  list->not_thousands |=
      separator == TP_SPACE && (coin->leading_digits != 3 || tp_kind(coin->text) != TP_DIGIT);
  return TP_OK;
}

// Checks what led up to the coin, and forgets it.
tp_status tp_check_separators(tp_list *list, const tp_spelling *coin) {
  tp_reader *reader = list->reader;
  if (list->closed)
    return TP_FAULT(reader, FAULT_BRACKETS, list->last, "@ comes after the end of the list");
  if (list->begun) TP_TRY(check_separator(list, coin));
  forgive_empty_fields(list);
  // The line end after a count is not one within the row.
  if (list->possible_count.length && reader->row.count == 0) list->separators = 0;
  if ((list->separators & TP_LINE_END) && list->separators != TP_LINE_END && list->depth == 0 &&
      reader->options.count != TP_COUNT_FIRST)
    TP_NOTE(reader, NOTE_LINES_JOINED, (tp_excerpt){.place = reader->input.place},
            "read all the lines as one game");
  list->between = (tp_between){0};
  list->begun = true;
  list->padded |= coin->padded;
  return TP_OK;
}
