// The reader's state, and the steps that its files share. Its rule: it skips text only if that
// cannot be coins or change them, notes whatever it skips or assumes, and refuses the rest.
// Each file here calls only those above it.
#ifndef TP_ROW_READ_READER_H
#define TP_ROW_READ_READER_H

#include "row/read/fields.h"
#include "row/read/input.h"
#include "row/read/read.h"
#include "row/read/spelling.h"
#include "row/scan/rows.h"
#include "row/solve.h"

enum { TP_MAX_BRACKETS = 8, TP_WATCHED_COINS = 8 };

// A piece of the text, kept for a message. Line 0 means none.
typedef struct {
  tp_place place;
  size_t length;
  char bytes[64];
} tp_excerpt;

// What has been passed since the last coin.
typedef struct {
  unsigned kinds;
  int marks; // commas and semicolons, since the last coin or line end
  tp_place empty_field;
  bool after_quote;
} tp_gap;

typedef struct {
  tp_gap gap;
  bool begun;          // a coin has been read, even if it is held back
  unsigned separators; // the kinds of gap seen between coins, each by its strongest glyph
  unsigned splitters;  // the joiners that are known to separate coins
  bool semicolons, padded;
  tp_excerpt doubt;                      // was read as a list, but only if nothing else follows
  unsigned first_gaps[TP_WATCHED_COINS]; // the kinds before each coin
  bool not_thousands;                    // a space has led to something other than three digits

  char closers[TP_MAX_BRACKETS];
  int depth;
  tp_place opened;
  bool closed;

  bool may_be_counted, several_below_held;
  tp_excerpt held; // a first number that may be a count
  uint64_t held_count;

  uint64_t weight; // the sum of the magnitudes
  int decimals;
  char decimal_mark;
  bool has_bare, has_money;
  const tp_coin_set *currency; // whose large unit was used
  unsigned ruled_out;          // a bit for each set that the coins cannot be in
} tp_game_so_far;

// How well the numbers so far fit one of the judges' forms, where each game has a count.
typedef struct {
  bool fits, ended;
  uint64_t next, games, promised; // `next` numbers stand before the next count
} tp_judges_form;

typedef struct {
  tp_input input;
  tp_reading options;
  tp_growing_row row;
  tp_game_so_far game;
  tp_judges_form counted, until_zero;
  uint64_t earlier_numbers; // in a batch's earlier games
  bool several_on_a_line, declared_semicolons;
  uint64_t alone_until; // the offset before which threads are not worth trying again
  tp_excerpt first_number, first_title;
  int titles;
  bool noted[TP_FAULT_CODES];
  bool owes_coins; // a note has been given since the coins were last shown
} tp_reader;

// report.c: notes and refusals. In a message, @ stands for the excerpt.
tp_excerpt tp_here(const tp_reader *reader, tp_span text);
void tp_report(tp_reader *reader, tp_status status, tp_fault_code code, tp_excerpt excerpt,
               const char *format, ...) TP_PRINTF(5);
#define TP_NOTE(reader, ...) tp_report(reader, TP_OK, __VA_ARGS__) // once a code, but for headings
#define TP_FAULT(reader, ...) (tp_report(reader, TP_BAD_INPUT, __VA_ARGS__), TP_BAD_INPUT)
#define TP_LIMIT(reader, ...) (tp_report(reader, TP_OVER_LIMIT, __VA_ARGS__), TP_OVER_LIMIT)
bool tp_note_is_due(const tp_reader *reader, tp_fault_code code);
void tp_show_coins(tp_reader *reader, uint64_t line);
tp_status tp_refuse_word(tp_reader *reader, tp_span word);
tp_status tp_refuse_ambiguous(tp_reader *reader, tp_excerpt number);
tp_status tp_refuse_count(tp_reader *reader, tp_place place, uint64_t count, uint64_t found);
tp_status tp_refuse_no_coins(tp_reader *reader);

// tally.c: units, decimal places and limits, on the way to the row.
void tp_begin_game(tp_reader *reader);
tp_status tp_tally(tp_reader *reader, const tp_spelling *coin, tp_place place);
tp_typed_money tp_money_typed(const tp_game_so_far *game);

// judges.c: noticing counts among what seem to be coins.
void tp_watch_for_counts(tp_reader *reader, const tp_spelling *coin);
uint64_t tp_coins_before_count(const tp_reader *reader);
tp_status tp_check_for_counts(tp_reader *reader);

// gap.c: separators, brackets and comments. The view is left at a word, at the end, or at a line
// end if it may not cross lines.
tp_status tp_skip_gap(tp_reader *reader, bool across_lines, tp_span *view);
tp_status tp_check_gap(tp_reader *reader, const tp_spelling *coin, tp_span after);
tp_status tp_check_brackets_closed(tp_reader *reader);

// lane.c: hands plain numbers to the fast scanner, just after a coin.
tp_status tp_read_plain(tp_reader *reader, bool across_lines, uint64_t most);
tp_status tp_read_plain_rows(tp_reader *reader, const tp_plain_table *table); // or after a row

// words.c: the words that may be skipped.
bool tp_is_missing(tp_span word); // NA and the like
bool tp_is_number_word(tp_span word);
bool tp_is_year(tp_span word);
bool tp_holds_coins(tp_span line);
const char *tp_label_end(tp_span view); // of "nums =" and the like; NULL if there is none

// list.c: a step reads the word that starts the view, and perhaps more coins, up to `most` in all.
tp_status tp_read_step(tp_reader *reader, tp_span view, bool across_lines, uint64_t most);
tp_status tp_read_list(tp_reader *reader, bool across_lines);
tp_status tp_read_count(tp_reader *reader, tp_span view, const char *of_what, uint64_t *count);

// table.c: telling a table from a list. `worded` says that the first row starts with a word.
tp_status tp_refuse_if_table(tp_reader *reader, tp_span view, bool worded);
tp_status tp_refuse_if_indexed(tp_reader *reader); // at a batch's title

// heading.c: the lines above the coins.
tp_status tp_skip_title(tp_reader *reader, tp_span line);
tp_status tp_skip_heading(tp_reader *reader);

// column.c: a table's rows, and one cell of each. At the end the row's text is empty.
typedef struct {
  tp_table_form form;
  size_t width;
  tp_excerpt short_row, blank_line;
  bool digits_follow; // in the field after the column, in some row
} tp_table;
tp_status tp_find_row(tp_reader *reader, tp_table *table, tp_table_row *row, tp_span *view);
tp_status tp_check_row(tp_reader *reader, tp_table *table, const tp_table_row *row);
tp_status tp_read_column(tp_reader *reader, tp_table *table);

// header.c: finds the table's form, and leaves the input at its first row of coins.
tp_status tp_find_column(tp_reader *reader, tp_table *table);

// game.c and batch.c: one game, or many.
tp_status tp_read_game(tp_reader *reader);
tp_status tp_read_batch(tp_reader *reader, tp_take_game take, void *context);

#endif
