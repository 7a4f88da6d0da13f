#include "row/read/reader.h"

#include <string.h>

static tp_span after(const tp_spelling *coin, tp_span view) {
  return (tp_span){coin->text.end, view.end};
}

static tp_status refuse_word(tp_reader *reader, tp_span view) {
  tp_span word = tp_until(view, (TP_GAP & ~TP_QUOTE) | TP_CONTROL);
  if (tp_kind((tp_span){word.end, view.end}) != TP_CONTROL)
    return tp_refuse_word(reader, tp_strip(word, TP_QUOTE));
  tp_input_advance(&reader->input, word.end);
  return tp_input_not_text(&reader->input);
}

// Whether digits with commas or odd spaces among them are sure to be one number.
static bool is_one_number(const tp_game_so_far *game, const tp_spelling *coin, tp_span rest) {
  if (game->gap.after_quote && tp_kind(rest) == TP_QUOTE) return true;
  if (coin->joined & game->splitters) return false;
  return game->semicolons || coin->unit.large || coin->joined == TP_THIN;
}

// A comma that runs on to something other than a digit shows that commas separate: 5,1,-3.
static bool is_list(const tp_game_so_far *game, const tp_spelling *coin, tp_span rest) {
  if (game->depth > 0 || (coin->joined & game->splitters)) return true;
  if (!tp_accept(&rest, ',')) return false;
  return !(tp_kind(rest) & TP_GAP) || (!coin->reads_with_dot && tp_line_is_over(rest));
}

// The coin could be one number, or a list. A game of one coin is no game, so if it is all there
// is, it is a list; but 1,500 is as likely a mistake as a game of two.
static tp_status split_or_refuse(tp_reader *reader, const tp_spelling *coin, tp_span rest) {
  tp_game_so_far *game = &reader->game;
  tp_excerpt text = tp_here(reader, coin->text);
  if (!is_list(game, coin, rest)) {
    const char *comma = strchr(coin->numeral, ',');
    bool like_thousands = comma && !strchr(comma + 1, ',') && coin->reads_with_dot;
    if (reader->row.count > 0 || like_thousands) return tp_refuse_ambiguous(reader, text);
    game->doubt = text;
  }
  bool will_be_refused = strstr(coin->numeral, ",0");
  if (coin->reads_with_dot && !(coin->joined & game->splitters) && !will_be_refused)
    TP_NOTE(reader, NOTE_LIST_NOT_THOUSANDS, text, "read @ as a list of coins, not as thousands");
  return TP_OK;
}

static tp_status spell_next(tp_reader *reader, tp_span view, tp_spelling *coin) {
  tp_game_so_far *game = &reader->game;
  if (game->begun && game->gap.kinds == TP_COMMA) game->splitters |= TP_COMMA;
  bool spelt =
      tp_spell(view, game->gap.after_quote ? TP_JOINERS : TP_JOINERS & ~game->splitters, coin);
  game->semicolons |= spelt && tp_kind(tp_skip(after(coin, view), TP_BLANKS)) == TP_SEMICOLON;
  if (coin->joined) {
    if (spelt && is_one_number(game, coin, after(coin, view))) return TP_OK;
    if (spelt) TP_TRY(split_or_refuse(reader, coin, after(coin, view)));
    game->splitters |= coin->joined;
    spelt = tp_spell(view, 0, coin);
  }
  // NumPy prints 5. for 5.0, but outside brackets that numbers the items of a list.
  return spelt && (coin->text.end[-1] != '.' || game->depth > 0) ? TP_OK
                                                                 : refuse_word(reader, view);
}

// The end of what code or a puzzle puts round a list: a name before it, or a type or answer after.
static const char *label_end(tp_reader *reader, tp_span view) {
  tp_game_so_far *game = &reader->game;
  if (reader->row.count == 0) return tp_label_end(view);
  tp_span word = tp_until(view, ~(unsigned)TP_LETTER), rest = {word.end, view.end};
  if (game->closed && tp_is_among(word, "dtype") && tp_accept(&rest, '='))
    return tp_until(view, TP_GAP).end;
  if (game->depth || !(game->gap.kinds & TP_LINE_END) ||
      !tp_is_among(word, "output answer expected explanation") || !tp_accept(&rest, ':'))
    return NULL;
  game->closed = true;
  return tp_until(view, TP_LINE_END).end;
}

// Whether a first number is a count shows only at the end, so it waits until then.
static bool hold_if_count(tp_reader *reader, const tp_spelling *coin, tp_span rest) {
  tp_game_so_far *game = &reader->game;
  bool holds = game->may_be_counted && !game->depth && tp_is_count(coin, &game->held_count) &&
               tp_line_is_over(rest) && tp_span_length(coin->text) <= sizeof game->held.bytes;
  game->may_be_counted = false;
  if (holds) game->held = tp_here(reader, coin->text);
  return holds;
}

tp_status tp_read_step(tp_reader *reader, tp_span view, bool across_lines, uint64_t most) {
  tp_game_so_far *game = &reader->game;
  tp_span label = {view.at, tp_kind(view) == TP_LETTER ? label_end(reader, view) : NULL};
  if (label.end) {
    TP_NOTE(reader, NOTE_LABEL, tp_here(reader, label), "skipped the label @");
    tp_input_advance(&reader->input, label.end);
    game->gap.after_quote = false;
    return label.end == view.end ? tp_input_skip_line(&reader->input, false) : TP_OK;
  }
  tp_spelling coin;
  TP_TRY(spell_next(reader, view, &coin));
  tp_watch_for_counts(reader, &coin);
  TP_TRY(tp_check_gap(reader, &coin, after(&coin, view)));
  if (reader->row.count == 1)
    game->several_below_held = game->separators != TP_LINE_END || game->depth > 0;
  if (!hold_if_count(reader, &coin, after(&coin, view)))
    TP_TRY(tp_tally(reader, &coin, reader->input.place));
  tp_input_advance(&reader->input, coin.text.end);
  return tp_read_plain(reader, across_lines, most);
}

// Notes the other fair reading of "1 500, 2 250" on two lines, and of [2,5, 1,5].
static void note_other_reading(tp_reader *reader, tp_place start) {
  const tp_game_so_far *game = &reader->game;
  bool spaced = false, bare = false, roomy = false, twice = false;
  for (size_t i = 1; i < TP_WATCHED_COINS; i++) {
    spaced |= game->first_gaps[i] == TP_SPACE;
    bare |= game->first_gaps[i] == TP_COMMA;
    roomy |= game->first_gaps[i] == (TP_COMMA | TP_SPACE);
    twice |= game->first_gaps[i] == TP_COMMA && game->first_gaps[i - 1] == TP_COMMA;
  }
  if (spaced && !game->not_thousands && !game->held.length &&
      (game->separators & TP_LINE_END || !reader->options.typed))
    TP_NOTE(reader, NOTE_MAYBE_SPACED_THOUSANDS, (tp_excerpt){.place = start},
            "read spaces as parting coins, not thousands; write 1 500 as 1500 if it is one coin");
  if (bare && roomy && !twice && !game->decimal_mark)
    TP_NOTE(
        reader, NOTE_MAYBE_DECIMAL_COMMAS, (tp_excerpt){.place = start},
        "read commas as parting coins, not as decimal commas; write 2,5 as 2.5 if it is one coin");
}

tp_status tp_read_list(tp_reader *reader, bool across_lines) {
  tp_place start = reader->input.place;
  for (tp_span view;;) {
    TP_TRY(tp_skip_gap(reader, across_lines, &view));
    if (tp_kind(view) & TP_ENDS) break;
    TP_TRY(tp_read_step(reader, view, across_lines, reader->options.most_coins));
  }
  if (reader->options.count != TP_COUNT_FIRST) note_other_reading(reader, start);
  return tp_check_brackets_closed(reader);
}

tp_status tp_read_count(tp_reader *reader, tp_span view, const char *of_what, uint64_t *count) {
  tp_spelling coin;
  tp_excerpt text = tp_here(reader, tp_until(view, TP_GAP));
  uint64_t most =
      strcmp(of_what, "games") == 0 ? TP_MAX_STREAMED_COINS : reader->options.most_coins;
  if (tp_kind(view) == TP_CONTROL) return tp_input_not_text(&reader->input);
  if (!tp_spell(view, 0, &coin) || !tp_is_count(&coin, count))
    return TP_FAULT(reader, FAULT_COUNT_WRONG, text, "@ should be the number of %s", of_what);
  if (*count > most)
    return TP_LIMIT(reader, FAULT_COINS_TOO_MANY, text,
                    "%" PRIu64 " %s are more than the limit of %" PRIu64, *count, of_what, most);
  // The count's own separator is not an empty field.
  tp_glyph next = tp_glyph_at(after(&coin, view));
  tp_input_advance(&reader->input, coin.text.end + (next.kind & TP_MARKS ? next.length : 0));
  reader->game.gap = (tp_gap){0};
  return TP_OK;
}
