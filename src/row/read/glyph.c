#include "row/read/glyph.h"

#include "base/unicode.h"

#include <string.h>

static uint32_t plain_form(uint32_t character) {
  // Single bytes from 0x80 to 0x9F are Windows' additions to Latin-1.
  static const struct {
    uint32_t first, last, plain;
  } forms[] = {
      {0x80, 0x80, 0x20AC},  {0x91, 0x92, '\''},     {0x93, 0x94, '"'},     {0x96, 0x96, '-'},
      {0x60C, 0x60C, ','},   {0x61B, 0x61B, ';'},    {0x660, 0x669, '0'},   {0x66B, 0x66B, '.'},
      {0x66C, 0x66C, ','},   {0x6F0, 0x6F9, '0'},    {0x2010, 0x2013, '-'}, {0x2018, 0x2019, '\''},
      {0x201C, 0x201E, '"'}, {0x2028, 0x2029, '\n'}, {0x2212, 0x2212, '-'}, {0x3001, 0x3001, ','},
      {0x3002, 0x3002, '.'}, {0xFF0C, 0xFF0C, ','},  {0xFF0D, 0xFF0D, '-'}, {0xFF0E, 0xFF0E, '.'},
      {0xFF10, 0xFF19, '0'}, {0xFF1A, 0xFF1A, ':'},  {0xFF1B, 0xFF1B, ';'}};
  for (size_t i = 0; i < TP_COUNT(forms); i++)
    if (character >= forms[i].first && character <= forms[i].last)
      return forms[i].plain + (forms[i].plain == '0' ? character - forms[i].first : 0);
  return character;
}

static unsigned wide_kind(uint32_t character) {
  static const struct {
    uint32_t first, last;
    unsigned kind;
  } ranges[] = {{0xA0, 0xA0, TP_NO_BREAK},        {0x2007, 0x2007, TP_NO_BREAK},
                {0x2009, 0x2009, TP_THIN},        {0x202F, 0x202F, TP_THIN},
                {0x61C, 0x61C, TP_INVISIBLE},     {0x200B, 0x200F, TP_INVISIBLE},
                {0x202A, 0x202E, TP_INVISIBLE},   {0x2060, 0x2069, TP_INVISIBLE},
                {0xFEFF, 0xFEFF, TP_INVISIBLE},   {0x80, 0xBF, TP_SYMBOL},
                {0x2014, 0x2027, TP_SYMBOL},      {0x2070, 0x2BFF, TP_SYMBOL},
                {0xFF01, 0xFF20, TP_SYMBOL},      {0xFFE0, 0xFFFF, TP_SYMBOL},
                {0xE50, 0xE59, TP_OTHER_DIGIT},   {0xED0, 0xED9, TP_OTHER_DIGIT},
                {0xF20, 0xF29, TP_OTHER_DIGIT},   {0x1040, 0x1049, TP_OTHER_DIGIT},
                {0x17E0, 0x17E9, TP_OTHER_DIGIT}, {0x1810, 0x1819, TP_OTHER_DIGIT}};
  // The ten scripts from Devanagari to Sinhala keep their digits at one place in each block.
  if (character >= 0x900 && character < 0xE00 && character % 128 - 0x66 < 10) return TP_OTHER_DIGIT;
  for (size_t i = 0; i < TP_COUNT(ranges); i++)
    if (character >= ranges[i].first && character <= ranges[i].last) return ranges[i].kind;
  return tp_is_space(character) ? TP_SPACE : TP_LETTER;
}

tp_glyph tp_wide_glyph_at(tp_span span) {
  uint32_t first = (unsigned char)*span.at, character;
  size_t length = tp_next_character(span.at, tp_span_length(span), &character);
  character = plain_form(character == TP_NOT_UTF8 ? first : character);
  return (tp_glyph){character < 0x80 ? tp_ascii_kind(character) : wide_kind(character), character,
                    length};
}

tp_span tp_skip(tp_span span, unsigned kinds) {
  for (tp_glyph glyph; (glyph = tp_glyph_at(span)).kind & kinds & ~(unsigned)TP_END;)
    span.at += glyph.length;
  return span;
}

tp_span tp_until(tp_span span, unsigned kinds) {
  return (tp_span){span.at, tp_skip(span, ~kinds).at};
}

bool tp_contains(tp_span span, unsigned kinds) {
  return tp_until(span, kinds).end < span.end;
}

tp_span tp_strip(tp_span span, unsigned kinds) {
  tp_span rest = tp_skip(span, kinds), stripped = {rest.at, rest.at};
  unsigned char last = rest.at < rest.end ? (unsigned char)rest.end[-1] : 0;
  if (last < 0x80 && !(tp_ascii_kind(last) & kinds)) return rest;
  for (; rest.at < rest.end; rest = tp_skip(rest, kinds))
    stripped.end = rest.at = tp_until(rest, kinds).end;
  return stripped;
}

bool tp_take_word(tp_span *span, tp_span *word) {
  *span = tp_skip(*span, ~(unsigned)TP_LETTER);
  if (span->at == span->end) return false;
  *word = tp_until(*span, ~(unsigned)TP_LETTER);
  span->at = word->end;
  return true;
}

bool tp_is_among(tp_span word, const char *words) {
  while (word.at < word.end && *words) {
    const char *at = word.at;
    for (; at < word.end && *words && *words != ' ' &&
           *words == *at + (*at >= 'A' && *at <= 'Z' ? 32 : 0);
         at++)
      words++;
    if (at == word.end && (!*words || *words == ' ')) return true;
    while (*words && *words++ != ' ')
      continue;
  }
  return false;
}

bool tp_is_hashes(tp_span word) {
  while (tp_span_length(word) > 2 && *word.at == '#')
    word.at++;
  return tp_is_among(word, "##");
}

// #DIV/0!, #N/A and their translations; and #####, if more cells follow it.
static bool is_spreadsheet_error(tp_span span) {
  tp_span word = tp_until(span, TP_SEPARATING), rest = {word.end, span.end};
  if (tp_is_hashes(word))
    return tp_kind(rest) & TP_PUNCTUATION && !(tp_kind(tp_skip(rest, TP_FILLER)) & TP_ENDS);
  word.at++;
  tp_glyph first = tp_glyph_at(word);
  bool capital = first.character - 'A' < 26 || first.length > 1;
  return tp_is_among(word, "nv") ||
         (capital && (word.end[-1] == '!' || word.end[-1] == '?' ||
                      tp_glyph_at((tp_span){word.at + first.length, word.end}).character == '/'));
}

bool tp_starts_comment(tp_span span) {
  if (tp_accept(&span, '/')) return tp_accept(&span, '/');
  return tp_glyph_at(span).character == '#' && !is_spreadsheet_error(span);
}

bool tp_is_full_stop(tp_span span) {
  return tp_accept(&span, '.') && (tp_kind(tp_skip(span, TP_BLANKS)) & TP_ENDS);
}

bool tp_line_is_over(tp_span span) {
  span = tp_skip(span, TP_FILLER);
  return (tp_glyph_at(span).kind & TP_ENDS) || tp_starts_comment(span);
}

tp_span tp_next_line(tp_span span) {
  span.at = tp_until(span, TP_LINE_END).end;
  tp_accept(&span, '\r');
  tp_accept(&span, '\n');
  return span;
}
