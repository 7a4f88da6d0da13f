// A window on a text of any length, as UTF-8 without its byte order mark.
#ifndef TP_ROW_READ_INPUT_H
#define TP_ROW_READ_INPUT_H

#include "base/unicode.h"
#include "row/read/glyph.h"
#include "row/scan/scan.h"

// How far the reader looks ahead. It never sees further, whatever has arrived, so that no
// result can depend on the sizes of the pieces in which the text comes.
enum { TP_NEAR = 4 * TP_MAX_COIN_BYTES, TP_FAR = 2 * TP_MAX_TABLE_ROW_BYTES };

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

// Set the first five members, and zero the rest. Close the input either way.
tp_status tp_input_open(tp_input *input);
void tp_input_close(tp_input *input);

// Shows the next `reach` bytes, or all that are left. The view lasts until the next look.
tp_status tp_input_look(tp_input *input, size_t reach, tp_span *view);

// Shows so many lines, blank ones aside, as far as TP_FAR. It waits for them even `by_line`.
tp_status tp_input_look_lines(tp_input *input, int lines, tp_span *view);

// Moves on to a later point of the view.
void tp_input_advance(tp_input *input, const char *to);

// Moves to the end of the line, and on past it if `past_end`.
tp_status tp_input_skip_line(tp_input *input, bool past_end);

// Refuses the control character at the current place. A NUL condemns the whole input.
tp_status tp_input_not_text(tp_input *input);

#endif
