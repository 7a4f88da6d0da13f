// What each character means to the reader. Look-alikes, and Arabic, Persian and full-width
// digits and marks, become ASCII here. Bytes that are not UTF-8 are taken as Windows' Latin-1.
#ifndef TP_ROW_READ_GLYPH_H
#define TP_ROW_READ_GLYPH_H

#include "tuppence/base.h"

typedef struct {
  const char *at, *end;
} tp_span;

// Bits, so that they make sets.
enum {
  TP_END = 1 << 0, // of the span
  TP_LINE_END = 1 << 1,
  TP_SPACE = 1 << 2,
  TP_TAB = 1 << 3,
  TP_NO_BREAK = 1 << 4, // parts coins on web pages, but groups digits in spreadsheets
  TP_THIN = 1 << 5,
  TP_INVISIBLE = 1 << 6,
  TP_COMMA = 1 << 7,
  TP_SEMICOLON = 1 << 8,
  TP_QUOTE = 1 << 9,
  TP_OPEN = 1 << 10,
  TP_CLOSE = 1 << 11,
  TP_DIGIT = 1 << 12,
  TP_LETTER = 1 << 13,
  TP_CONTROL = 1 << 14,
  TP_SYMBOL = 1 << 15,
  TP_OTHER_DIGIT = 1 << 16, // of a script that we do not read

  TP_ENDS = TP_END | TP_LINE_END,
  TP_SPACES = TP_SPACE | TP_NO_BREAK | TP_THIN,
  TP_BLANKS = TP_SPACES | TP_TAB | TP_INVISIBLE,
  TP_MARKS = TP_COMMA | TP_SEMICOLON,
  TP_PUNCTUATION = TP_MARKS | TP_TAB,
  TP_FILLER = TP_BLANKS | TP_MARKS | TP_QUOTE,
  TP_SEPARATING = TP_FILLER | TP_ENDS | TP_OPEN | TP_CLOSE
};

typedef struct {
  unsigned kind;
  uint32_t character;
  size_t length;
} tp_glyph;

static inline unsigned tp_ascii_kind(uint32_t character) {
  static const uint16_t kinds[128] = {
      // 0x1A ends a DOS file
      ['\n'] = TP_LINE_END, ['\r'] = TP_LINE_END, [' '] = TP_SPACE,  ['\v'] = TP_SPACE,
      ['\f'] = TP_SPACE,    [0x1A] = TP_SPACE,    ['\t'] = TP_TAB,   [','] = TP_COMMA,
      [';'] = TP_SEMICOLON, ['"'] = TP_QUOTE,     ['\''] = TP_QUOTE, ['`'] = TP_QUOTE,
      ['('] = TP_OPEN,      ['['] = TP_OPEN,      ['{'] = TP_OPEN,   [')'] = TP_CLOSE,
      [']'] = TP_CLOSE,     ['}'] = TP_CLOSE};
  if (character - '0' < 10) return TP_DIGIT;
  if ((character | 0x20) - 'a' < 26) return TP_LETTER;
  return kinds[character] ? kinds[character] : character < ' ' ? TP_CONTROL : TP_SYMBOL;
}

tp_glyph tp_wide_glyph_at(tp_span span);

static inline tp_glyph tp_glyph_at(tp_span span) {
  if (span.at == span.end) return (tp_glyph){TP_END, 0, 0};
  uint32_t first = (unsigned char)*span.at;
  return first < 0x80 ? (tp_glyph){tp_ascii_kind(first), first, 1} : tp_wide_glyph_at(span);
}

// Moves past the character if it is next.
static inline bool tp_accept(tp_span *span, uint32_t character) {
  tp_glyph glyph = tp_glyph_at(*span);
  if (glyph.character != character) return false;
  span->at += glyph.length;
  return true;
}

static inline unsigned tp_kind(tp_span span) {
  return tp_glyph_at(span).kind;
}

static inline size_t tp_span_length(tp_span span) {
  return (size_t)(span.end - span.at);
}

tp_span tp_skip(tp_span span, unsigned kinds);  // what is left after any glyphs of these kinds
tp_span tp_until(tp_span span, unsigned kinds); // the start, up to the first glyph of these kinds
tp_span tp_strip(tp_span span, unsigned kinds); // from both ends
bool tp_contains(tp_span span, unsigned kinds);
bool tp_take_word(tp_span *span, tp_span *word);   // moves past the next letters, if there are any
tp_span tp_next_line(tp_span span);                // what follows the first line end
bool tp_is_among(tp_span word, const char *words); // which are in lower case, with spaces between
bool tp_is_hashes(tp_span word);      // a ruled line, or a cell too narrow for its number
bool tp_starts_comment(tp_span span); // a spreadsheet's #N/A does not
bool tp_is_full_stop(tp_span span);   // at the end of a line
bool tp_line_is_over(tp_span span);   // nothing is left but separators and a comment

#endif
