// What lists and tables share: the input, the coins so far, and notes and refusals.
// A refusal needs evidence that the text is not what it seems; a mere doubt gets a note.
#ifndef TP_ROW_READ_READER_H
#define TP_ROW_READ_READER_H

#include "base/unicode.h"
#include "row/read/read.h"
#include "row/read/spelling.h"
#include "row/solve.h"

#include <string.h>

// How far the reader looks ahead. It never sees further, whatever has arrived, so that no
// result can depend on the sizes of the pieces in which the text comes.
enum { TP_NEAR = 4 * TP_MAX_COIN_BYTES, TP_FAR = 2 * TP_MAX_TABLE_ROW_BYTES };

// A window on a text of any length, as UTF-8 without its byte order mark.
typedef struct {
  const tp_text_source *source;
  tp_read_at read_at;
  const tp_control *control;
  tp_fault *fault;
  bool by_line; // never waits for text beyond a line end, so that a program can converse with us
  bool ended, broken, after_return;
  char *buffer;
  const char *at, *end, *whole_lines_end;
  tp_place place; // of `at`
  uint64_t received;
  tp_encoding encoding;
  tp_text undecoded;
} tp_input;

// So many rows or games in one pattern are not chance.
enum { TP_BEYOND_CHANCE = 5 };

// A piece of the text, kept for a message. Line 0 means none.
typedef struct {
  tp_place place;
  size_t length;
  char bytes[64];
} tp_excerpt;

// What one game's coins must agree on.
typedef struct {
  uint64_t weight; // the sum of the magnitudes
  int decimals;
  char decimal_mark;
  bool semicolons; // they part the coins, so that a comma is a decimal mark
  bool has_bare;   // a number with no unit
  tp_typed_money money;
  const tp_coin_set *currency; // whose large unit was used
} tp_tally;

typedef struct {
  tp_input input;
  tp_reading options;
  tp_growing_row row;
  tp_tally tally;
  int titles;
  tp_excerpt first_title;
  tp_excerpt stated_count; // in the last title
  bool declared_semicolons;
  bool noted[TP_FAULT_CODES];
  bool has_new_notes; // since the coins were last shown
} tp_reader;

static inline tp_excerpt tp_here(const tp_reader *reader, tp_span text) {
  tp_excerpt excerpt = {reader->input.place, tp_span_length(text), ""};
  if (excerpt.length > sizeof excerpt.bytes) excerpt.length = sizeof excerpt.bytes;
  memcpy(excerpt.bytes, text.at, excerpt.length);
  return excerpt;
}

// input.c. Set the members up to `by_line`, and zero the rest. Free `buffer` and `undecoded` either
// way.
tp_status tp_input_open(tp_input *input);
// Shows the next `reach` bytes, or all that are left. The view lasts until the next look.
tp_status tp_input_look(tp_input *input, size_t reach, tp_span *view);
// Shows so many lines, empty ones aside, as far as TP_FAR. It waits for them even `by_line`.
tp_status tp_input_look_lines(tp_input *input, int lines, tp_span *view);
// Moves on to a later point of the view.
void tp_input_advance(tp_input *input, const char *to);
// Moves to the next glyph of these kinds, which include TP_END, and perhaps `past` it.
tp_status tp_input_skip_to(tp_input *input, unsigned kinds, bool past);
// Refuses the control character at the current place. A NUL condemns the whole input.
tp_status tp_input_not_text(tp_input *input);

// report.c: notes and refusals. In a message, @ stands for the excerpt.
void tp_report(tp_reader *reader, tp_status status, tp_fault_code code, tp_excerpt excerpt,
               const char *format, ...) TP_PRINTF(5);
#define TP_NOTE(reader, ...) tp_report(reader, TP_OK, __VA_ARGS__) // once a code, but for headings
#define TP_FAULT(reader, ...) (tp_report(reader, TP_BAD_INPUT, __VA_ARGS__), TP_BAD_INPUT)
#define TP_LIMIT(reader, ...) (tp_report(reader, TP_OVER_LIMIT, __VA_ARGS__), TP_OVER_LIMIT)
void tp_note_comment(tp_reader *reader, tp_span view, bool may_be_coin);
void tp_note_empty_cell(tp_reader *reader, tp_place place);
tp_status tp_skip_title(tp_reader *reader, tp_span line);
void tp_show_coins(tp_reader *reader, uint64_t line);
tp_status tp_refuse_word(tp_reader *reader, tp_span word);
tp_status tp_refuse_ambiguous(tp_reader *reader, tp_excerpt number);
tp_status tp_refuse_no_coins(tp_reader *reader);

// tally.c: units, decimal places and limits, on the way to the row.
tp_status tp_add_coin(tp_reader *reader, const tp_spelling *coin, const tp_excerpt *text);
bool tp_may_scan(const tp_reader *reader);               // plain numbers need no more thought
bool tp_add_plain_coin(tp_reader *reader, tp_span text); // false if it is not one, or may not scan
bool tp_last_coin_is_sum(const tp_growing_row *row);
void tp_note_total(tp_reader *reader, tp_excerpt text);

// heading.c
const char *tp_label_end(tp_span view);       // of "nums =" or the like before a list; or else NULL
tp_status tp_skip_heading(tp_reader *reader); // and refuses a table

#endif
