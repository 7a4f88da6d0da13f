// A certificate's lines and words, and errors that point at them.
#ifndef PROVE_VERIFY_READER_H
#define PROVE_VERIFY_READER_H

#include "base/bigint.h"
#include "base/unicode.h"

typedef struct {
  const char *bytes;
  size_t length; // 0 at the end of a line
  uint64_t line, column;
} verify_word;

// `word` is the next one, not yet taken.
typedef struct {
  const char *end;
  verify_word word;
  tp_fault *fault;
} verify_reader;

#define VERIFY_REFUSE(reader, word, code, ...)                                                     \
  TP_FAIL_AT((reader)->fault, TP_BAD_INPUT, code, (word).line, (word).column, __VA_ARGS__)

verify_reader verify_reader_start(const char *bytes, size_t length, tp_fault *fault);
verify_word verify_take(verify_reader *reader);

// Takes the next word if it is the keyword.
bool verify_accept(verify_reader *reader, const char *keyword);
tp_status verify_expect(verify_reader *reader, const char *keyword);

// Refuses the next word: "expected `wanted`, but found ...".
tp_status verify_unexpected(const verify_reader *reader, const char *wanted);

// Goes on to the next line that is neither blank nor a comment.
tp_status verify_end_line(verify_reader *reader);

// Each of these takes one word.
tp_status verify_read_count(verify_reader *reader, const char *what, int least, int most,
                            int *count);
tp_status verify_read_share(verify_reader *reader, mpz_t share); // above 0
tp_status verify_read_ratio(verify_reader *reader, mpq_t ratio);

#endif
