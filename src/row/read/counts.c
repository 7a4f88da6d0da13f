// Judges write a count before each game. A text may be theirs only if every count starts a line,
// and they fit to the very end.
#include "row/read/list.h"

#include "base/words.h"

// One number a line fits by chance too often to be worth following for long.
enum { MOST_GAMES_IN_A_COLUMN = 1000 };

static uint64_t numbers_read(const tp_list *list) {
  return list->judges.earlier_numbers + list->reader->row.count + (list->possible_count.length > 0);
}

static bool count_is_due(const tp_list *list, const tp_judges_form *form) {
  return !list->judges.ruled_out && !form->broken && form->next == numbers_read(list);
}

static void follow(tp_list *list, tp_judges_form *form, const tp_spelling *coin) {
  if (!count_is_due(list, form)) return;
  uint64_t count = 0;
  bool counted = form == &list->judges.counted;
  form->broken = !tp_starts_line(list) || list->depth || list->between.kinds & TP_QUOTE ||
                 form->ended || !tp_is_count(coin, &count) || count < counted ||
                 count > TP_MAX_STREAMED_COINS ||
                 (!list->judges.several_on_a_line && form->games >= MOST_GAMES_IN_A_COLUMN);
  form->beside_coins |= !tp_line_is_over(coin->after);
  if (form->next++ == 0) list->judges.first_number = list->last;
  if (counted && !form->promised) {
    form->promised = count;
    return;
  }
  form->next += count;
  form->games += count > 0;
  form->ended = counted ? form->games == form->promised : count == 0;
}

bool tp_watch_for_counts(tp_list *list, const tp_spelling *coin) {
  uint64_t count;
  list->judges.several_on_a_line |= !tp_starts_line(list);
  follow(list, &list->judges.counted, coin);
  follow(list, &list->judges.until_zero, coin);
  return !list->judges.ruled_out && !list->reader->options.batch && !list->begun && !list->depth &&
         tp_is_count(coin, &count) && tp_line_is_over(coin->after) &&
         tp_span_length(coin->text) <= sizeof list->last.bytes;
}

uint64_t tp_coins_before_count(const tp_list *list) {
  const tp_judges_form *counted = &list->judges.counted, *zero = &list->judges.until_zero;
  uint64_t next = counted->broken ? UINT64_MAX : counted->next;
  if (!zero->broken && zero->next < next) next = zero->next;
  return list->judges.ruled_out ? UINT64_MAX : next - numbers_read(list) + list->reader->row.count;
}

// A column or a wrapped list may fit by chance, so a refusal needs a layout that only judges use.
tp_status tp_check_for_counts(tp_list *list) {
  tp_reader *reader = list->reader;
  const tp_judges_form *counted = &list->judges.counted, *zero = &list->judges.until_zero;
  bool batch = reader->options.batch, several = list->judges.several_on_a_line;
  bool many = zero->games >= TP_BEYOND_CHANCE && zero->next > 2 * zero->games;
  tp_excerpt first = list->judges.first_number;
  if (count_is_due(list, counted) && counted->ended) {
    if (!batch && several)
      return TP_FAULT(reader, FAULT_JUDGES_COUNTED, first,
                      "@ seems to count games, each of which starts with the count of its coins");
    TP_NOTE(reader, NOTE_MAYBE_JUDGES_COUNTED, first,
            "read @ as a coin, though it may count games that each start with a count");
  } else if (!count_is_due(list, zero) || zero->next < 3) {
    return TP_OK;
  } else if (!batch && zero->games == 1 && !zero->ended) {
    if (!reader->options.typed)
      TP_NOTE(reader, NOTE_MAYBE_COUNTED, first,
              "read @ as a coin, though it counts the numbers after it");
  } else if (!batch && several && (zero->ended || !zero->beside_coins || many)) {
    return TP_FAULT(reader, FAULT_JUDGES_UNTIL_ZERO, first,
                    "@ seems to count the coins of a game, and other counts follow to the end");
  } else if (several || !batch) {
    TP_NOTE(reader, NOTE_MAYBE_JUDGES_UNTIL_ZERO, first,
            "read @ as a coin, though each game may start with the count of its coins");
  }
  return TP_OK;
}

tp_status tp_read_count(tp_list *list, tp_span view, const char *of_what, uint64_t *count) {
  tp_reader *reader = list->reader;
  tp_spelling coin;
  tp_excerpt text = tp_here(reader, tp_until(view, TP_SEPARATING));
  uint64_t most =
      strcmp(of_what, "games") == 0 ? TP_MAX_STREAMED_COINS : reader->options.most_coins;
  if (tp_kind(view) == TP_CONTROL) return tp_input_not_text(&reader->input);
  if (!tp_spell(view, 0, &coin) || !tp_is_count(&coin, count))
    return TP_FAULT(reader, FAULT_COUNT_WRONG, text, "@ should be the number of %s", of_what);
  if (*count > most)
    return TP_LIMIT(reader, FAULT_COINS_TOO_MANY, text,
                    "%" PRIu64 " %s are more than the limit of %" PRIu64, *count, of_what, most);
  // The count's own separator is not an empty field.
  tp_glyph next = tp_glyph_at(coin.after);
  tp_input_advance(&reader->input, coin.text.end + (next.kind & TP_MARKS ? next.length : 0));
  list->between = (tp_between){0};
  return TP_OK;
}

tp_status tp_refuse_count(tp_reader *reader, tp_place place, uint64_t count, uint64_t found) {
  return TP_FAULT(reader, FAULT_COUNT_WRONG, (tp_excerpt){.place = place},
                  "the count is %" PRIu64 ", but %" PRIu64 " %s", count, found,
                  found == 1 ? "coin follows" : "coins follow");
}

static tp_status read_counted(tp_list *list) {
  tp_reader *reader = list->reader;
  tp_span view;
  TP_TRY(tp_skip_separators(list, true, &view));
  if (view.at == view.end) return TP_OK;
  tp_place place = reader->input.place;
  uint64_t count = 0;
  TP_TRY(tp_read_count(list, view, "coins", &count));
  TP_TRY(tp_read_list(list, true));
  return reader->row.count == count ? TP_OK
                                    : tp_refuse_count(reader, place, count, reader->row.count);
}

// The number that was set aside is the count, or else the first coin.
static tp_status settle_first_number(tp_list *list) {
  tp_reader *reader = list->reader;
  const tp_excerpt *text = &list->possible_count;
  size_t after = reader->row.count;
  tp_spelling coin;
  uint64_t count = 0;
  tp_spell((tp_span){text->bytes, text->bytes + text->length}, 0, &coin);
  if (tp_is_count(&coin, &count) && count == after && count > 0) {
    if (!list->several_below_count)
      return TP_FAULT(reader, FAULT_AMBIGUOUS_COUNT, *text,
                      "@ is ambiguous, as it counts the numbers after it");
    TP_NOTE(reader, NOTE_COUNT, *text, "read @ as the count of the coins after it");
    return TP_OK;
  }
  TP_TRY(tp_check_for_counts(list));
  if (list->doubt.length) return tp_refuse_ambiguous(reader, list->doubt);
  if (list->closed) return tp_refuse_count(reader, text->place, count, after);
  TP_TRY(tp_add_coin(reader, &coin, text));
  tp_growing_rotate(&reader->row);
  if ((count == 0 || tp_is_year(coin.text)) && after) // pandas' headers
    TP_NOTE(reader, NOTE_NO_HEADER, *text, "read @ as the first row, not as a header");
  else if (list->several_below_count)
    TP_NOTE(reader, NOTE_NOT_A_COUNT, *text,
            "read @ as a coin, not a count, since %zu coins follow", after);
  return TP_OK;
}

tp_status tp_read_only_list(tp_list *list) {
  tp_reader *reader = list->reader;
  if (reader->options.count == TP_COUNT_FIRST) return read_counted(list);
  TP_TRY(tp_read_list(list, true));
  const tp_excerpt *stated = &reader->stated_count;
  uint64_t count;
  if (stated->length &&
      !(tp_parse_unsigned(stated->bytes, stated->length, &count) && count == numbers_read(list)))
    return TP_FAULT(
        reader, FAULT_COIN_UNKNOWN, *stated,
        "@ does not count the coins below it; if it is one of them, give it a line of its own");
  TP_TRY(list->possible_count.length ? settle_first_number(list) : tp_check_for_counts(list));
  // Without a heading, 1, 2 and 3 are not worth a doubt.
  if (list->separators == TP_LINE_END && reader->row.count > (reader->titles ? 2 : 3) &&
      tp_last_coin_is_sum(&reader->row))
    tp_note_total(reader, list->last);
  return TP_OK;
}
