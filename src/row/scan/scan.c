#include "row/scan/scan.h"

#include "base/fault.h"

#include <string.h>

enum { LONGEST_NUMBER = 18, LONGEST_SEPARATOR = 24, LEAD = 8 * TP_VECTOR_LOOKS_BACK };

#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

// Joins neighbouring digits into pairs, pairs into fours, and fours into the whole.
static inline uint64_t eight_digits(uint64_t digits) {
  digits = (digits * (10 << 8 | 1) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
  digits = (digits * (100 << 16 | 1) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
  return digits * (UINT64_C(10000) << 32 | 1) >> 32;
}

// Reads from one to LONGEST_NUMBER digits, and returns their end.
static inline const char *read_digits(const char *at, uint64_t *value) {
  uint64_t digits;
  memcpy(&digits, at, sizeof digits);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  digits = __builtin_bswap64(digits);
#endif
  digits ^= EVERY_BYTE('0');
  uint64_t others = ((digits + EVERY_BYTE(0x80 - 10)) | digits) & EVERY_BYTE(0x80);
  if (others) {
    unsigned length = (unsigned)__builtin_ctzll(others) / 8;
    *value = eight_digits(digits << (64 - 8 * length));
    return at + length;
  }
  const char *limit = at + LONGEST_NUMBER;
  *value = eight_digits(digits);
  for (at += 8; is_digit(*at) && at < limit; at++)
    *value = *value * 10 + (uint64_t)(*at - '0');
  return at;
}

static inline const char *read_number(const char *at, int decimals, uint64_t *value) {
  if ((*at == '0') & is_digit(at[1])) return NULL;
  at = read_digits(at, value);
  if (!decimals) return at;
  if (*value >= TP_MAGNITUDE_LIMIT / 1000000) return NULL;
  int places = 0;
  if (*at == '.' && is_digit(at[1]))
    for (at++; places < decimals && is_digit(*at); places++)
      *value = *value * 10 + (uint64_t)(*at++ - '0');
  for (; places < decimals; places++)
    *value *= 10;
  return at;
}

const char *tp_scan_number(const char *at, int decimals, uint64_t *value) {
  return read_number(at, decimals, value);
}

static inline const char *skip_spaces(const char *at, const char *limit) {
  while (*at == ' ' && at < limit)
    at++;
  return at;
}

// The start of the next number, if a familiar separator such as ", " or CRLF leads to one; or NULL.
static inline const char *next_number(tp_scan_rules rules, const char *from, bool *new_line) {
  const char *at = from + 1, *limit = from + LONGEST_SEPARATOR;
  bool separated = rules.separator && *from == rules.separator;
  *new_line = *from == '\n';
  if (*at < '-' || !(separated ? !rules.needs_space : *new_line && rules.line_ends)) {
    at = skip_spaces(from + (separated || *from == ','), limit);
    *new_line = at[*at == '\r'] == '\n';
    if (*new_line ? !rules.line_ends : !separated || (rules.needs_space && at == from + 1))
      return NULL;
    if (*new_line) at = skip_spaces(at + 1 + (*at == '\r'), limit);
  }
  return is_digit(at[*at == '-']) ? at : NULL;
}

// Takes coins up to the first that ends at `limit` or beyond.
static void scan_bytes(tp_scan_rules rules, tp_scan_run *shared, const char *limit) {
  tp_scan_run run = *shared; // a copy can stay in registers
  bool new_line, next_line;
  const char *at = run.at < limit ? next_number(rules, run.at, &new_line) : NULL;
  for (; at && run.at < limit && run.coin < run.coins_end; new_line = next_line) {
    uint64_t value, negative = *at == '-';
    const char *end = read_number(at + negative, rules.decimals, &value);
    at = end ? next_number(rules, end, &next_line) : NULL;
    if (!at || run.weight + value >= TP_MAGNITUDE_LIMIT) break;
    run.weight += value;
    *run.coin++ = (int64_t)((value ^ -negative) + negative);
    run.lines += new_line;
    run.at = end;
  }
  *shared = run;
}

tp_status tp_scan_text(tp_scan *scan, const char **at, const char *stop, const char *end,
                       tp_fault *fault) {
  if (end - *at <= TP_SCAN_MARGIN) return TP_OK;
  tp_growing_row *row = scan->row;
  const char *start = *at, *limit = end - stop < TP_SCAN_MARGIN ? end - TP_SCAN_MARGIN : stop;
  tp_scan_run run = {.at = start, .limit = limit, .weight = scan->weight};
  for (size_t added = TP_GROWING_ROOM; added == TP_GROWING_ROOM;) {
    TP_TRY(tp_growing_reserve(row, fault));
    int64_t *coins = run.coin = row->coins + row->size;
    run.coins_end =
        coins + (scan->most - row->count < added ? (size_t)(scan->most - row->count) : added);
    // A short list is not worth the vectors' while.
    if (limit - start > LEAD && !scan->rules.portable && !scan->rules.decimals) {
      scan_bytes(scan->rules, &run, start + LEAD);
      if (run.at >= start + LEAD) tp_scan_vectors(&scan->rules, &run);
    }
    scan_bytes(scan->rules, &run, limit);
    added = (size_t)(run.coin - coins);
    tp_growing_commit(row, added);
  }
  const char *line = run.lines ? run.at : start; // the text was ASCII
  while (run.lines && line[-1] != '\n')
    line--;
  if (run.lines) scan->place = (tp_place){scan->place.line + run.lines, 1};
  scan->place.column += (uint64_t)(run.at - line);
  scan->weight = run.weight;
  *at = run.at;
  return TP_OK;
}
