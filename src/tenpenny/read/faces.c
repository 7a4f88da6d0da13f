#include "tenpenny/read/faces.h"

#include <string.h>

#include "base/unicode.h"
#include "base/words.h"
#include "tenpenny/rules/position.h"

// A word that starts with this many colours' letters is a row of tops with a slip in it.
enum { SURELY_LETTERS = 5 };

typedef struct {
  const char *bytes;
  size_t length;
  uint32_t line, column;
} token;

typedef struct {
  token rest; // the text still to read
  tp_faces *faces;
  tp_face_gap gap;
  token slash;   // one that waits for its second colour
  token bracket; // one that closed the list
  token run;     // the first word read as several letters
  bool named;    // whether any colour was spelt out
  tp_fault *fault;
} reader;

#define REFUSE_AT(reader, token, code, ...)                                                        \
  (tp_fault_set((reader)->fault, TP_BAD_INPUT, code, (token).line, (token).column, __VA_ARGS__),   \
   tp_blame_text((reader)->fault, (token).bytes, (token).length), TP_BAD_INPUT)

static uint32_t peek(const reader *in) {
  uint32_t character;
  tp_next_character(in->rest.bytes, in->rest.length, &character);
  return character;
}

static bool starts_with(const reader *in, const char *text) {
  return in->rest.length >= strlen(text) && memcmp(in->rest.bytes, text, strlen(text)) == 0;
}

static bool is_line_end(uint32_t character) {
  return character == '\n' || character == '\r';
}

static token take(reader *in) {
  token taken = in->rest;
  uint32_t character;
  taken.length = tp_next_character(taken.bytes, taken.length, &character);
  bool ends_line = is_line_end(character) && !starts_with(in, "\r\n");
  in->rest = (token){taken.bytes + taken.length, in->rest.length - taken.length,
                     taken.line + ends_line, ends_line ? 1 : taken.column + 1};
  return taken;
}

static bool is_one_of(uint32_t character, const char *ascii) {
  return character > 0 && character < 0x80 && strchr(ascii, (int)character);
}

static bool is_quote(uint32_t character) {
  return is_one_of(character, "\"'`") || (character >= 0x2018 && character <= 0x201F);
}

static bool is_comma(uint32_t character) {
  return is_one_of(character, ",;|") || character == 0xFF0C;
}

// Anything that has no other meaning belongs to a word, so that a message quotes the whole of it.
static bool is_in_word(uint32_t character) {
  return !tp_is_space(character) && !is_quote(character) && !is_comma(character) &&
         !is_one_of(character, "/#()[]{}");
}

static int color_of_letter(const char *letter) {
  for (int color = 0; color < TP_MAX_COLORS; color++)
    if (tp_is_word(letter, 1, tp_name_color(color).text)) return color;
  return -1;
}

static size_t leading_letters(token word) {
  size_t count = 0;
  while (count < word.length && color_of_letter(word.bytes + count) >= 0)
    count++;
  return count;
}

// The colour whose name the word misspells or begins, or -1.
static int nearest_color(token word) {
  const char *names[TP_MAX_COLORS];
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    names[color] = tp_color_name(color);
    char start[8] = {0};
    if (word.length < strlen(names[color])) memcpy(start, names[color], word.length);
    if (tp_is_word(word.bytes, word.length, start)) return color;
  }
  return tp_nearest_word(word.bytes, word.length, names, TP_MAX_COLORS);
}

static tp_status refuse_word(const reader *in, token word) {
  tp_quoted quoted = tp_quote(word.bytes, word.length);
  int nearest = nearest_color(word);
  if (nearest >= 0) {
    (void)REFUSE_AT(in, word, FAULT_COLOR_MISSPELT, "%s is not a colour; did you mean %s?",
                    quoted.text, tp_color_name(nearest));
    tp_blame_coins(in->fault, 0, 1U << nearest);
    return TP_BAD_INPUT;
  }
  if (is_one_of((unsigned char)word.bytes[0], "0123456789"))
    return REFUSE_AT(in, word, FAULT_COLOR_UNKNOWN,
                     "%s is not a colour; list the tops themselves, like RRRGGBBOY for 3-2-2-1-1",
                     quoted.text);
  size_t letters = leading_letters(word);
  if (letters >= SURELY_LETTERS && letters < word.length) {
    word = (token){word.bytes + letters, word.length - letters, word.line,
                   word.column + (uint32_t)letters};
    quoted = tp_quote(word.bytes, word.length);
  }
  return REFUSE_AT(in, word, FAULT_COLOR_UNKNOWN,
                   "%s is not a colour; use the letters R G B O Y P W K or their names, and write "
                   "a turned coin like G/B",
                   quoted.text);
}

static tp_status add_face(reader *in, int color, token place) {
  if (in->bracket.bytes)
    return REFUSE_AT(in, in->bracket, FAULT_BRACKET_MISPLACED,
                     "brackets may only go round the whole list; write a turned coin like G/B");
  if (in->faces->count == TP_MAX_FACES)
    return REFUSE_AT(in, place, FAULT_COIN_COUNT,
                     "there are more than %d coins, the most in any game", TP_MAX_PAIRS - 1);
  tp_face_gap gap = in->slash.bytes ? TP_GAP_SLASH : in->gap;
  in->faces->faces[in->faces->count++] = (tp_face){color, gap, place.line, place.column};
  in->gap = TP_GAP_NONE;
  in->slash = (token){0};
  return TP_OK;
}

static token take_word(reader *in) {
  token word = take(in);
  while (in->rest.length && is_in_word(peek(in)))
    word.length += take(in).length;
  return word;
}

static tp_status read_word(reader *in) {
  token word = take_word(in);
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    if (!tp_is_word(word.bytes, word.length, tp_color_name(color))) continue;
    in->named = true;
    return add_face(in, color, word);
  }
  if (leading_letters(word) < word.length) return refuse_word(in, word);
  if (word.length > 1 && !in->run.bytes) in->run = word;
  for (size_t i = 0; i < word.length; i++, word.column++)
    TP_TRY(add_face(in, color_of_letter(word.bytes + i), word));
  return TP_OK;
}

static tp_status refuse_slash(const reader *in, token slash) {
  return REFUSE_AT(in, slash, FAULT_SLASH_MISPLACED,
                   "a slash goes between a coin's top and its underside, like G/B");
}

static tp_status read_slash(reader *in) {
  token slash = take(in);
  int count = in->faces->count;
  if (in->slash.bytes || count == 0 || in->gap > TP_GAP_SPACE ||
      in->faces->faces[count - 1].gap == TP_GAP_SLASH)
    return refuse_slash(in, slash);
  in->slash = slash;
  return TP_OK;
}

static tp_status read_gap(reader *in) {
  uint32_t character = peek(in);
  token taken = take(in);
  tp_face_gap gap = is_line_end(character)                     ? TP_GAP_LINE
                    : is_comma(character) || character == '\t' ? TP_GAP_COMMA
                                                               : TP_GAP_SPACE;
  if (in->slash.bytes && (gap > TP_GAP_SPACE || !tp_is_space(character)))
    return refuse_slash(in, in->slash);
  if (is_one_of(character, "()[]{}") && in->faces->count > 0) in->bracket = taken;
  if (gap > in->gap) in->gap = gap;
  return TP_OK;
}

// Markdown's opening fence, with its language: ```text
static bool at_fence(const reader *in) {
  if (in->rest.column > 1 || !starts_with(in, "```")) return false;
  const char *language = in->rest.bytes + 3;
  return is_line_end((unsigned char)language[strspn(language, "abcdefghijklmnopqrstuvwxyz")]);
}

// A title may have a word that passes for colours, such as "Bob", but not two together, and
// nothing that looks like a slip in a list of coins.
static bool skip_title(reader *in) {
  reader ahead = *in;
  int words = 0, colors = 0;
  bool after_color = false;
  while (ahead.rest.length && !is_line_end(peek(&ahead))) {
    if (!is_in_word(peek(&ahead))) {
      take(&ahead);
      continue;
    }
    token word = take_word(&ahead);
    size_t letters = leading_letters(word);
    bool color = letters == word.length || nearest_color(word) >= 0;
    if ((color && after_color) || letters >= SURELY_LETTERS ||
        (!words++ && color && word.length == 1))
      return false;
    colors += after_color = color;
  }
  size_t length = (size_t)(ahead.rest.bytes - in->rest.bytes), left = ahead.rest.length;
  tp_trim(ahead.rest.bytes, &left);
  if (2 * colors > words || length < 2 || left == 0) return false;
  if (!in->faces->title.code) {
    tp_fault_set(&in->faces->title, TP_OK, NOTE_HEADING, in->rest.line, in->rest.column,
                 "skipped the heading %s", tp_quote(in->rest.bytes, length).text);
    tp_blame_text(&in->faces->title, in->rest.bytes, length);
  }
  in->rest = ahead.rest;
  return true;
}

static tp_status read_next(reader *in) {
  if (starts_with(in, "#") || at_fence(in) || (in->gap >= TP_GAP_SPACE && starts_with(in, "//"))) {
    while (in->rest.length && !is_line_end(peek(in)))
      take(in);
    return TP_OK;
  }
  if (peek(in) == '/') return read_slash(in);
  if (!is_in_word(peek(in))) return read_gap(in);
  bool first = in->faces->count == 0 && in->gap == TP_GAP_LINE;
  return first && skip_title(in) ? TP_OK : read_word(in);
}

static tp_status read_all(reader *in) {
  while (in->rest.length)
    TP_TRY(read_next(in));
  if (in->slash.bytes) return refuse_slash(in, in->slash);
  // Among names, "or" and "gr" are words or abbreviations, not two coins each.
  if (in->named && in->run.bytes) return refuse_word(in, in->run);
  return TP_OK;
}

tp_status tp_faces_read(const char *bytes, size_t length, tp_faces *faces, tp_fault *fault) {
  if (length > TP_MAX_POSITION_BYTES)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_POSITION_TOO_LONG,
                   "a position may take up to %d bytes", TP_MAX_POSITION_BYTES);
  tp_text text = {0};
  tp_add_decoded(&text, bytes, length);
  faces->count = 0;
  faces->title = (tp_fault){0};
  reader in = {.rest = {tp_text_string(&text), text.length, 1, 1},
               .faces = faces,
               .gap = TP_GAP_LINE,
               .fault = fault};
  tp_status status = tp_text_status(&text, fault);
  if (status == TP_OK) status = read_all(&in);
  tp_text_free(&text);
  return status;
}
