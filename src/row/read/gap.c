#include "row/read/reader.h"

#include "base/words.h"

#include <string.h>

static bool starts_line(const tp_game_so_far *game) {
  return !game->begun || (game->gap.kinds & TP_LINE_END);
}

// R starts each line with its first coin's place: [1] 5 1 7.
static bool is_place(const tp_reader *reader, tp_span inside, tp_span after) {
  uint64_t place;
  return starts_line(&reader->game) && !reader->game.depth && tp_kind(after) == TP_SPACE &&
         tp_parse_unsigned(inside.at, tp_span_length(inside), &place) &&
         place == reader->row.count + 1 && tp_starts_with_coin(tp_skip(after, TP_SPACE));
}

// Moves `passed` on if more than the bracket is to be skipped.
static tp_status open_bracket(tp_reader *reader, tp_span view, tp_span *passed) {
  tp_game_so_far *game = &reader->game;
  tp_span inside = tp_until((tp_span){view.at + 1, view.end}, TP_CLOSE | TP_LINE_END);
  tp_span pair = {view.at, inside.end + (inside.end < view.end)};
  if (*pair.at == '[' && pair.end[-1] == ']' &&
      is_place(reader, inside, (tp_span){pair.end, view.end})) {
    TP_NOTE(reader, NOTE_LABEL, tp_here(reader, pair), "skipped the label @");
    reader->counted.fits = reader->until_zero.fits = game->may_be_counted = false;
    *passed = pair;
    return TP_OK;
  }
  if (*pair.at == '(' && pair.end[-1] == ')' && tp_is_coin(inside) &&
      tp_until(inside, TP_COMMA | TP_SPACE).end == inside.end) // accountants write -5 as (5)
    return TP_FAULT(reader, FAULT_AMBIGUOUS_SIGN, tp_here(reader, pair),
                    "@ is ambiguous: drop the brackets, and write a loss with a minus sign");
  if (reader->row.count > 0 || game->closed)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, *passed),
                    "@ starts a second list; give one list");
  if (game->depth == TP_MAX_BRACKETS)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, pair), "@ is nested too deep");
  if (game->depth == 0) game->opened = reader->input.place;
  game->closers[game->depth++] = strchr("()[]{}", *view.at)[1];
  return TP_OK;
}

static tp_status close_bracket(tp_reader *reader, tp_span bracket) {
  tp_game_so_far *game = &reader->game;
  if (game->depth == 0 || game->closers[game->depth - 1] != *bracket.at)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, bracket), "@ has no opening bracket");
  game->depth--;
  game->closed = true;
  return TP_OK;
}

tp_status tp_check_brackets_closed(tp_reader *reader) {
  if (reader->game.depth == 0) return TP_OK;
  return TP_FAULT(reader, FAULT_BRACKETS, (tp_excerpt){.place = reader->game.opened},
                  "this bracket is never closed; is the list cut short?");
}

// Spreadsheets pad short rows, so empty fields at either end of a line hide no coin.
static void forgive_empty_fields(tp_reader *reader) {
  tp_gap *gap = &reader->game.gap;
  if (gap->empty_field.line)
    TP_NOTE(reader, NOTE_EMPTY_FIELDS, (tp_excerpt){.place = gap->empty_field},
            "skipped empty fields at the start or end of a line");
  gap->empty_field.line = 0;
  gap->marks = 0;
}

// A second tab between coins, or "" for a whole line.
static bool ends_empty_cell(const tp_game_so_far *game, unsigned kind) {
  if (kind == TP_QUOTE) return starts_line(game) && game->gap.after_quote;
  return kind == TP_TAB && !starts_line(game) && (game->gap.kinds & TP_PUNCTUATION) == TP_TAB;
}

tp_status tp_skip_gap(tp_reader *reader, bool across_lines, tp_span *view) {
  tp_input *input = &reader->input;
  tp_game_so_far *game = &reader->game;
  for (;;) {
    TP_TRY(tp_input_look(input, TP_NEAR, view));
    tp_glyph glyph = tp_glyph_at(*view);
    tp_span passed = {view->at, view->at + glyph.length};
    if (glyph.kind == TP_SYMBOL && tp_starts_comment(*view)) {
      TP_NOTE(reader, NOTE_COMMENT, tp_here(reader, tp_until(*view, TP_LINE_END)),
              "skipped a comment, and any later ones");
      TP_TRY(tp_input_skip_line(input, false));
      continue;
    }
    // After a number that is alone on its line, a full stop numbers the items of a list.
    bool full_stop = glyph.kind == TP_SYMBOL && tp_is_full_stop(*view) &&
                     (game->depth || game->closed || game->separators & ~(unsigned)TP_LINE_END);
    if (glyph.kind & TP_ENDS) forgive_empty_fields(reader);
    if (!(glyph.kind & TP_GAP || full_stop) || glyph.kind == TP_END) return TP_OK;
    if (glyph.kind == TP_LINE_END && !across_lines) return TP_OK;
    if (glyph.kind == TP_OPEN) TP_TRY(open_bracket(reader, *view, &passed));
    if (glyph.kind == TP_CLOSE) TP_TRY(close_bracket(reader, passed));
    if (ends_empty_cell(game, glyph.kind))
      TP_NOTE(reader, NOTE_EMPTY_CELL, (tp_excerpt){.place = input->place},
              "skipped an empty cell, and any later ones");
    if (glyph.kind & TP_MARKS && ++game->gap.marks == (starts_line(game) ? 1 : 2))
      game->gap.empty_field = input->place;
    game->semicolons |= glyph.kind == TP_SEMICOLON;
    game->gap.kinds |= glyph.kind;
    game->gap.after_quote = glyph.kind == TP_QUOTE;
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
static bool may_be_tail(const tp_game_so_far *game, const tp_spelling *coin, tp_span after) {
  if (tp_kind(coin->text) != TP_DIGIT) return false;
  if (game->gap.kinds == TP_COMMA) return tp_is_padded(coin);
  if ((game->gap.kinds & ~(unsigned)TP_SPACES) || tp_leading_digits(coin) != 3) return false;
  if (tp_is_padded(coin) && !game->padded) return true;
  bool fenced = tp_kind(after) & (TP_PUNCTUATION | TP_QUOTE);
  return (game->separators & TP_PUNCTUATION) || (fenced && !(game->separators & TP_SPACE));
}

static tp_status check_separator(tp_reader *reader, const tp_spelling *coin, tp_span after) {
  tp_game_so_far *game = &reader->game;
  unsigned separator = strongest(game->gap.kinds);
  if (!separator)
    return TP_FAULT(reader, FAULT_NO_SEPARATOR, tp_here(reader, coin->text),
                    "only a quote or an invisible character parts @ from the coin before it");
  if (game->gap.empty_field.line && separator != TP_LINE_END)
    return TP_FAULT(reader, FAULT_EMPTY_FIELD, (tp_excerpt){.place = game->gap.empty_field},
                    "a coin is missing before this \"%c\"; fill the field or remove it",
                    separator == TP_COMMA ? ',' : ';');
  if (game->doubt.length && reader->row.count > 0 && (game->gap.kinds & ~game->splitters))
    return tp_refuse_ambiguous(reader, game->doubt);
  if (may_be_tail(game, coin, after))
    return TP_FAULT(reader, FAULT_AMBIGUOUS_NUMBER, tp_here(reader, coin->text),
                    "@ is ambiguous, as it may belong to the number before it: write thousands "
                    "with no comma or space (1000), decimals with a point (0.05), and a list with "
                    "one kind of separator and no leading zeros");
  game->separators |= separator;
  if ((game->separators & TP_MARKS) == TP_MARKS)
    return TP_FAULT(reader, FAULT_MIXED_SEPARATORS, tp_here(reader, coin->text),
                    "both commas and semicolons separate the coins up to @; use one kind");
  if (reader->row.count >= TP_WATCHED_COINS) return TP_OK;
  game->first_gaps[reader->row.count] = game->gap.kinds;
  game->not_thousands |=
      separator == TP_SPACE && (tp_leading_digits(coin) != 3 || tp_kind(coin->text) != TP_DIGIT);
  return TP_OK;
}

// Checks what led up to the coin, and starts the next gap.
tp_status tp_check_gap(tp_reader *reader, const tp_spelling *coin, tp_span after) {
  tp_game_so_far *game = &reader->game;
  if (game->closed)
    return TP_FAULT(reader, FAULT_BRACKETS, tp_here(reader, coin->text),
                    "@ comes after the end of the list");
  if (game->begun) TP_TRY(check_separator(reader, coin, after));
  forgive_empty_fields(reader);
  // The line end after a count is not one within the row.
  if (game->held.length && reader->row.count == 0) game->separators = 0;
  if ((game->separators & TP_LINE_END) && game->separators != TP_LINE_END && game->depth == 0 &&
      reader->options.count != TP_COUNT_FIRST)
    TP_NOTE(reader, NOTE_LINES_JOINED, (tp_excerpt){.place = reader->input.place},
            "read all the lines as one game");
  game->gap = (tp_gap){0};
  game->begun = true;
  return TP_OK;
}
