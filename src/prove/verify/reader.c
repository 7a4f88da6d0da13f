#include "prove/verify/reader.h"

#include "base/words.h"
#include "prove/verify/verify.h"

#include <stdio.h>
#include <string.h>

static bool is_blank(char byte) {
  return byte == ' ' || byte == '\t';
}

static bool is_line_end(char byte) {
  return byte == '\n' || byte == '\r';
}

// Moves to the next word of this line; a comment counts as part of the line's end.
static void find_word(verify_reader *reader) {
  verify_word *word = &reader->word;
  const char *start = word->bytes + word->length;
  while (start < reader->end && is_blank(*start))
    start++;
  const char *stop = start;
  while (stop < reader->end && !is_blank(*stop) && !is_line_end(*stop) && *stop != '#')
    stop++;
  *word = (verify_word){start, (size_t)(stop - start), word->line,
                        word->column + (uint64_t)(start - word->bytes)};
}

static void skip_empty_lines(verify_reader *reader) {
  while (reader->word.length == 0 && reader->word.bytes < reader->end) {
    const char *at = reader->word.bytes;
    while (at < reader->end && !is_line_end(*at))
      at++;
    if (reader->end - at > 1 && at[0] == '\r' && at[1] == '\n') at++;
    reader->word = (verify_word){at + (at < reader->end), 0, reader->word.line + 1, 1};
    find_word(reader);
  }
}

verify_reader verify_reader_start(const char *bytes, size_t length, tp_fault *fault) {
  verify_reader reader = {bytes + length, {bytes, 0, 1, 1}, fault};
  find_word(&reader);
  skip_empty_lines(&reader);
  return reader;
}

verify_word verify_take(verify_reader *reader) {
  verify_word taken = reader->word;
  find_word(reader);
  return taken;
}

bool verify_accept(verify_reader *reader, const char *keyword) {
  size_t length = strlen(keyword);
  if (reader->word.length != length || memcmp(reader->word.bytes, keyword, length) != 0)
    return false;
  find_word(reader);
  return true;
}

tp_status verify_unexpected(const verify_reader *reader, const char *wanted) {
  verify_word word = reader->word;
  if (word.length > 0)
    return VERIFY_REFUSE(reader, word, FAULT_CERTIFICATE_MALFORMED, "expected %s, but found %s",
                         wanted, tp_quote(word.bytes, word.length).text);
  return VERIFY_REFUSE(reader, word, FAULT_CERTIFICATE_MALFORMED, "expected %s, but the %s ends",
                       wanted, word.bytes == reader->end ? "file" : "line");
}

tp_status verify_expect(verify_reader *reader, const char *keyword) {
  if (verify_accept(reader, keyword)) return TP_OK;
  return verify_unexpected(reader, tp_quote_string(keyword).text);
}

tp_status verify_end_line(verify_reader *reader) {
  if (reader->word.length > 0) return verify_unexpected(reader, "the end of the line");
  skip_empty_lines(reader);
  return TP_OK;
}

tp_status verify_read_count(verify_reader *reader, const char *what, int least, int most,
                            int *count) {
  uint64_t number;
  if (!tp_parse_unsigned(reader->word.bytes, reader->word.length, &number) ||
      number < (uint64_t)least || number > (uint64_t)most) {
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%d to %d %s", least, most, what);
    return verify_unexpected(reader, wanted);
  }
  *count = (int)number;
  find_word(reader);
  return TP_OK;
}

// Reads part of the next word.
static tp_status read_digits(const verify_reader *reader, size_t from, size_t to, bool zero_allowed,
                             const char *wanted, mpz_t number) {
  if (to - from > VERIFY_MAX_DIGITS)
    return TP_FAIL_AT(reader->fault, TP_OVER_LIMIT, FAULT_CERTIFICATE_LIMIT, reader->word.line,
                      reader->word.column, "a number may have at most %d digits",
                      VERIFY_MAX_DIGITS);
  char digits[VERIFY_MAX_DIGITS + 1] = "";
  memcpy(digits, reader->word.bytes + from, to - from);
  if (strspn(digits, "0123456789") < to - from || mpz_set_str(number, digits, 10) != 0 ||
      (mpz_sgn(number) == 0 && !zero_allowed))
    return verify_unexpected(reader, wanted);
  return TP_OK;
}

tp_status verify_read_share(verify_reader *reader, mpz_t share) {
  TP_TRY(read_digits(reader, 0, reader->word.length, false, "a whole number above 0", share));
  find_word(reader);
  return TP_OK;
}

tp_status verify_read_ratio(verify_reader *reader, mpq_t ratio) {
  const char *wanted = "a fraction such as 15/4";
  size_t length = reader->word.length;
  const char *slash = memchr(reader->word.bytes, '/', length);
  size_t top = slash ? (size_t)(slash - reader->word.bytes) : length;
  mpq_set_ui(ratio, 0, 1);
  TP_TRY(read_digits(reader, 0, top, true, wanted, mpq_numref(ratio)));
  if (slash) TP_TRY(read_digits(reader, top + 1, length, false, wanted, mpq_denref(ratio)));
  mpq_canonicalize(ratio);
  find_word(reader);
  return TP_OK;
}
