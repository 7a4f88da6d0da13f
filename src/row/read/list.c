#include "row/read/list.h"

#include <string.h>

void tp_begin_list(tp_list *list) {
  tp_reader *reader = list->reader;
  tp_growing_clear(&reader->row);
  reader->tally = (tp_tally){.semicolons = reader->declared_semicolons};
  *list = (tp_list){.reader = reader, .judges = list->judges};
  list->judges.ruled_out |= reader->options.count != TP_COUNT_DETECT || reader->options.column;
}

static tp_status refuse_word(tp_reader *reader, tp_span view) {
  tp_span word = tp_until(view, (TP_SEPARATING & ~TP_QUOTE) | TP_CONTROL);
  if (tp_kind((tp_span){word.end, view.end}) != TP_CONTROL)
    return tp_refuse_word(reader, tp_strip(word, TP_QUOTE));
  tp_input_advance(&reader->input, word.end);
  return tp_input_not_text(&reader->input);
}

// A comma that runs on to something other than a digit shows that commas separate: 5,1,-3.
static bool is_in_list(const tp_list *list, const tp_spelling *coin) {
  tp_span rest = coin->after;
  bool runs_on = tp_accept(&rest, ',') && (!(tp_kind(rest) & TP_SEPARATING) ||
                                           (!coin->reads_with_dot && tp_line_is_over(rest)));
  return runs_on || list->depth || (coin->joined & list->splitters);
}

// Whether digits with commas or odd spaces among them are sure to be one number.
static bool is_one_number(const tp_list *list, const tp_spelling *coin) {
  if (list->between.after_quote && tp_kind(coin->after) == TP_QUOTE) return true;
  if (coin->joined & list->splitters) return false;
  if (list->reader->options.decimal_comma && !coin->reads_with_dot && !is_in_list(list, coin))
    return true;
  return list->reader->tally.semicolons || coin->unit.large || coin->joined == TP_THIN;
}

// The coin could be one number, or a list. A game of one coin is no game, so if it is all there
// is, it is a list; but 1,500 is as likely a mistake as a game of two.
static tp_status split_or_refuse(tp_list *list, const tp_spelling *coin) {
  tp_reader *reader = list->reader;
  tp_excerpt text = tp_here(reader, coin->text);
  if (!is_in_list(list, coin)) {
    const char *comma = strchr(coin->numeral, ',');
    bool like_thousands = comma && !strchr(comma + 1, ',') && coin->reads_with_dot;
    if (reader->row.count > 0 || like_thousands) return tp_refuse_ambiguous(reader, text);
    list->doubt = text;
  }
  bool will_be_refused = strstr(coin->numeral, ",0");
  if (coin->reads_with_dot && !(coin->joined & list->splitters) && !will_be_refused)
    TP_NOTE(reader, NOTE_LIST_NOT_THOUSANDS, text, "read @ as a list of coins, not as thousands");
  return TP_OK;
}

static tp_status spell_next(tp_list *list, tp_span view, tp_spelling *coin) {
  tp_reader *reader = list->reader;
  if (list->begun && list->between.kinds == TP_COMMA) list->splitters |= TP_COMMA;
  bool spelt =
      tp_spell(view, list->between.after_quote ? TP_JOINERS : TP_JOINERS & ~list->splitters, coin);
  reader->tally.semicolons |= spelt && tp_kind(tp_skip(coin->after, TP_BLANKS)) == TP_SEMICOLON;
  if (coin->joined) {
    if (spelt && is_one_number(list, coin)) return TP_OK;
    if (spelt) TP_TRY(split_or_refuse(list, coin));
    list->splitters |= coin->joined;
    spelt = tp_spell(view, 0, coin);
  }
  // NumPy prints 5. for 5.0, but outside brackets that numbers the items of a list.
  return spelt && (coin->text.end[-1] != '.' || list->depth > 0) ? TP_OK
                                                                 : refuse_word(reader, view);
}

// The end of what code or a puzzle puts round a list: a name before it, or a type or answer after.
static const char *label_end(tp_list *list, tp_span view) {
  if (list->reader->row.count == 0) return tp_label_end(view);
  tp_span word = tp_until(view, ~(unsigned)TP_LETTER), rest = {word.end, view.end};
  if (list->closed && tp_is_among(word, "dtype") && tp_accept(&rest, '='))
    return tp_until(view, TP_SEPARATING).end;
  if (list->depth || !(list->between.kinds & TP_LINE_END) ||
      !tp_is_among(word, "output answer expected explanation") || !tp_accept(&rest, ':'))
    return NULL;
  list->closed = true;
  return tp_until(view, TP_LINE_END).end;
}

// The scanner may take a coin only if we would take it the same way and learn nothing from it: a
// plain number, with a familiar separator before it and another plain number after it.
static tp_status scan_plain_numbers(tp_list *list, bool across_lines, uint64_t most) {
  tp_reader *reader = list->reader;
  tp_input *input = &reader->input;
  unsigned kind = list->separators & ~(unsigned)TP_LINE_END;
  bool watched = kind == TP_COMMA || (kind == TP_SPACE && !list->not_thousands);
  if (reader->row.count < (watched ? TP_WATCHED_COINS : 2) || list->doubt.length ||
      !tp_may_scan(reader))
    return TP_OK;
  tp_scan_rules rules = {.needs_space = kind == TP_COMMA && !(list->splitters & TP_COMMA),
                         .line_ends = across_lines && (list->separators & TP_LINE_END),
                         .decimals = reader->tally.decimals,
                         .portable = reader->options.scanner == TP_PORTABLE_SCANNER};
  if (kind == TP_SPACE || kind == TP_TAB) rules.separator = kind == TP_SPACE ? ' ' : '\t';
  if (kind == TP_COMMA || kind == TP_SEMICOLON) rules.separator = kind == TP_COMMA ? ',' : ';';
  if (tp_coins_before_count(list) < most) most = tp_coins_before_count(list);
  tp_scan scan = {rules, &reader->row, most, reader->tally.weight, input->place};
  TP_TRY(tp_scan_text(&scan, &input->at, input->end, input->end, input->fault));
  uint64_t start = input->received - (uint64_t)(input->end - input->at);
  if (input->read_at && input->encoding == TP_UTF8 && !reader->options.batch &&
      input->end - input->at < TP_NEAR && start >= list->alone_until) {
    tp_shared_file file = {input->source, input->read_at, input->control, start, start};
    TP_TRY(tp_scan_shared(&scan, &file, input->fault));
    list->alone_until = file.tried;
    if (file.offset > start) { // the window starts afresh from there
      input->at = input->end;
      input->received = file.offset;
    }
  }
  input->place = scan.place;
  reader->tally.weight = scan.weight;
  return TP_OK;
}

tp_status tp_read_step(tp_list *list, tp_span view, bool across_lines, uint64_t most) {
  tp_reader *reader = list->reader;
  tp_span label = {view.at, tp_kind(view) == TP_LETTER ? label_end(list, view) : NULL};
  if (label.end) {
    TP_NOTE(reader, NOTE_LABEL, tp_here(reader, label), "skipped the label @");
    tp_input_advance(&reader->input, label.end);
    list->between.after_quote = false;
    return label.end == view.end ? tp_input_skip_to(&reader->input, TP_ENDS, false) : TP_OK;
  }
  tp_spelling coin;
  TP_TRY(spell_next(list, view, &coin));
  list->last = tp_here(reader, coin.text);
  bool set_aside = tp_watch_for_counts(list, &coin);
  TP_TRY(tp_check_separators(list, &coin));
  if (reader->row.count == 1)
    list->several_below_count = list->separators != TP_LINE_END || list->depth > 0;
  if (set_aside)
    list->possible_count = list->last;
  else
    TP_TRY(tp_add_coin(reader, &coin, &list->last));
  tp_input_advance(&reader->input, coin.text.end);
  return scan_plain_numbers(list, across_lines, most);
}

// Notes the other fair reading of "1 500, 2 250" on two lines, and of [2,5, 1,5].
static void note_other_reading(tp_list *list, tp_place start) {
  tp_reader *reader = list->reader;
  bool spaced = false, bare = false, roomy = false, twice = false;
  for (size_t i = 1; i < TP_WATCHED_COINS; i++) {
    spaced |= list->first_between[i] == TP_SPACE;
    bare |= list->first_between[i] == TP_COMMA;
    roomy |= list->first_between[i] == (TP_COMMA | TP_SPACE);
    twice |= list->first_between[i] == TP_COMMA && list->first_between[i - 1] == TP_COMMA;
  }
  if (spaced && !list->not_thousands && !list->possible_count.length &&
      (list->separators & TP_LINE_END || !reader->options.typed))
    TP_NOTE(reader, NOTE_MAYBE_SPACED_THOUSANDS, (tp_excerpt){.place = start},
            "read spaces as parting coins, not thousands; write 1 500 as 1500 if it is one coin");
  if (bare && roomy && !twice && !reader->tally.decimal_mark)
    TP_NOTE(
        reader, NOTE_MAYBE_DECIMAL_COMMAS, (tp_excerpt){.place = start},
        "read commas as parting coins, not as decimal commas; write 2,5 as 2.5 if it is one coin");
}

tp_status tp_read_list(tp_list *list, bool across_lines) {
  const tp_reader *reader = list->reader;
  tp_place start = reader->input.place;
  for (tp_span view;;) {
    TP_TRY(tp_skip_separators(list, across_lines, &view));
    if (tp_kind(view) & TP_ENDS) break;
    TP_TRY(tp_read_step(list, view, across_lines, reader->options.most_coins));
  }
  if (reader->options.count != TP_COUNT_FIRST) note_other_reading(list, start);
  return tp_check_brackets_closed(list);
}
