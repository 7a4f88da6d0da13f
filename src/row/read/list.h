// A list of coins, in brackets or not, on one line or many.
#ifndef TP_ROW_READ_LIST_H
#define TP_ROW_READ_LIST_H

#include "row/read/reader.h"

enum { TP_MAX_BRACKETS = 8, TP_WATCHED_COINS = 8 };

// What has been passed since the last coin.
typedef struct {
  unsigned kinds;
  int marks; // commas and semicolons, since the last coin or line end
  tp_place empty_field;
  bool after_quote;
} tp_between;

// How well the numbers so far fit one of the judges' forms, where each game has a count.
typedef struct {
  bool broken, ended;
  bool beside_coins;              // some count is not alone on its line
  uint64_t next, games, promised; // `next` numbers stand before the next count
} tp_judges_form;

// This lasts from one list of a batch to the next.
typedef struct {
  tp_judges_form counted, until_zero;
  uint64_t earlier_numbers;
  bool ruled_out, several_on_a_line;
  tp_excerpt first_number;
} tp_judges;

typedef struct {
  tp_reader *reader;
  tp_between between;
  bool begun;          // a number has been read
  bool padded;         // and one had a leading zero
  unsigned separators; // the strongest kind of glyph between each two coins
  unsigned splitters;  // the joiners that are known to separate coins
  tp_excerpt last;
  tp_excerpt doubt;                         // was read as a list, but only if nothing else follows
  unsigned first_between[TP_WATCHED_COINS]; // the kinds before each coin
  bool not_thousands;                       // a space has led to something other than three digits
  uint64_t alone_until; // the offset before which threads are not worth trying again

  char closers[TP_MAX_BRACKETS];
  int depth;
  tp_place opened;
  bool closed;

  bool several_below_count;
  tp_excerpt possible_count; // a lone first number, set aside until the end shows what it is
  tp_judges judges;
} tp_list;

static inline bool tp_starts_line(const tp_list *list) {
  return !list->begun || (list->between.kinds & TP_LINE_END);
}

// separators.c. It leaves the view at a word, at the end, or at a line end that it may not cross.
tp_status tp_skip_separators(tp_list *list, bool across_lines, tp_span *view);
tp_status tp_check_separators(tp_list *list, const tp_spelling *coin);
tp_status tp_check_brackets_closed(tp_list *list);

// list.c. A step reads the word that starts the view, and perhaps more coins, up to `most` in all.
void tp_begin_list(tp_list *list); // which has its reader
tp_status tp_read_step(tp_list *list, tp_span view, bool across_lines, uint64_t most);
tp_status tp_read_list(tp_list *list, bool across_lines);

// counts.c. Watching gives true for a number that is to be set aside.
bool tp_watch_for_counts(tp_list *list, const tp_spelling *coin);
uint64_t tp_coins_before_count(const tp_list *list);
tp_status tp_check_for_counts(tp_list *list);
tp_status tp_read_count(tp_list *list, tp_span view, const char *of_what, uint64_t *count);
tp_status tp_refuse_count(tp_reader *reader, tp_place place, uint64_t count, uint64_t found);
tp_status tp_read_only_list(tp_list *list); // the whole text, with or without a count

#endif
