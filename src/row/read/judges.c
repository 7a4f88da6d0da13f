// A text is taken for a judge's only if every count starts a line, and they fit to the very end.
#include "row/read/reader.h"

// One number a line fits by chance too often to be worth following for long.
enum { MOST_GAMES_IN_A_COLUMN = 1000 };

static uint64_t numbers_read(const tp_reader *reader) {
  return reader->earlier_numbers + reader->row.count + (reader->game.held.length > 0);
}

static void follow(tp_reader *reader, tp_judges_form *form, const tp_spelling *coin) {
  const tp_game_so_far *game = &reader->game;
  if (!form->fits || form->next != numbers_read(reader)) return;
  uint64_t count = 0;
  bool starts_line = (!game->begun || game->gap.kinds & TP_LINE_END) && !game->depth &&
                     !(game->gap.kinds & TP_QUOTE);
  bool counted = form == &reader->counted;
  form->fits = starts_line && !form->ended && tp_is_count(coin, &count) && count >= counted &&
               count <= TP_MAX_STREAMED_COINS &&
               (reader->several_on_a_line || form->games < MOST_GAMES_IN_A_COLUMN);
  if (form->next++ == 0) reader->first_number = tp_here(reader, coin->text);
  if (counted && !form->promised) {
    form->promised = count;
    return;
  }
  form->next += count;
  form->games += count > 0;
  form->ended = counted ? form->games == form->promised : count == 0;
}

void tp_watch_for_counts(tp_reader *reader, const tp_spelling *coin) {
  reader->several_on_a_line |= reader->game.begun && !(reader->game.gap.kinds & TP_LINE_END);
  follow(reader, &reader->counted, coin);
  follow(reader, &reader->until_zero, coin);
}

uint64_t tp_coins_before_count(const tp_reader *reader) {
  uint64_t next = reader->counted.fits ? reader->counted.next : UINT64_MAX;
  if (reader->until_zero.fits && reader->until_zero.next < next) next = reader->until_zero.next;
  return next - numbers_read(reader) + reader->row.count;
}

tp_status tp_check_for_counts(tp_reader *reader) {
  const tp_judges_form *counted = &reader->counted, *zero = &reader->until_zero;
  bool batch = reader->options.batch, several = reader->several_on_a_line;
  const tp_game_so_far *game = &reader->game;
  bool like_thousands = game->separators & TP_SPACE && !game->not_thousands && !game->held.length;
  tp_excerpt first = reader->first_number;
  if (counted->fits && counted->ended && counted->next == numbers_read(reader)) {
    if (!batch && (several || counted->games > 1))
      return TP_FAULT(reader, FAULT_JUDGES_COUNTED, first,
                      "@ seems to count games, each of which starts with the count of its coins");
    TP_NOTE(reader, NOTE_MAYBE_JUDGES_COUNTED, first,
            "read @ as a coin, though it may count games that each start with a count");
  } else if (!zero->fits || zero->next != numbers_read(reader) || zero->next < 3) {
    return TP_OK;
  } else if (!batch && zero->games == 1 && !zero->ended) {
    if (!reader->options.typed)
      TP_NOTE(reader, NOTE_MAYBE_COUNTED, first,
              "read @ as a coin, though it counts the numbers after it");
  } else if (!batch && (zero->ended ? several || zero->games > 1
                                    : several && !like_thousands && zero->next > 2 * zero->games)) {
    return TP_FAULT(reader, FAULT_JUDGES_UNTIL_ZERO, first,
                    "@ seems to count the coins of a game, and other counts follow to the end");
  } else if (several || !batch) {
    TP_NOTE(reader, NOTE_MAYBE_JUDGES_UNTIL_ZERO, first,
            "read @ as a coin, though each game may start with the count of its coins");
  }
  return TP_OK;
}
