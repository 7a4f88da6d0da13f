#include "row/scan/rows.h"

#include "base/amount.h"
#include "base/fault.h"
#include "row/scan/digits.h"

static inline bool is_letter(char byte) {
  return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

void tp_avoid_words(tp_plain_table *table, const char *words) {
  for (const char *at = words; *at; at++)
    if ((at == words || at[-1] == ' ') && is_letter(*at))
      table->avoided[*at & 31] |= UINT32_C(1) << (at[1] & 31);
}

// The end of a field that is not the coin's; NULL unless it starts with a harmless word or number.
static inline const char *skip_field(const tp_plain_table *table, const char *at, const char *limit,
                                     bool follows_coin) {
  bool quoted = *at == '"';
  char closer = (char)(quoted ? '"' : table->delimiter);
  at += quoted;
  if (is_digit(*at) ? follows_coin && !table->digits_may_follow
                    : !is_letter(*at) || table->avoided[*at & 31] >> (at[1] & 31) & 1)
    return NULL;

  while (at < limit && *at != closer && (signed char)*at >= ' ') // beyond ASCII, some end a line
    at++;
  return at >= limit || (quoted && *at != '"') ? NULL : at + quoted;
}

static inline const char *read_coin(const char *at, int decimals, int64_t *coin) {
  uint64_t value, negative = *at == '-';
  at += negative;
  if (!is_digit(*at) || (*at == '0' && is_digit(at[1]))) return NULL;
  at = read_digits(at, &value);
  if (decimals) at = read_fraction(decimals, at, &value);
  *coin = (int64_t)((value ^ -negative) + negative);
  return at;
}

// The start of the next row, or NULL.
static inline const char *read_row(const tp_plain_table *table, const char *at, const char *limit,
                                   int decimals, int64_t *coin) {
  for (size_t column = 1;; column++, at++) {
    at = column == table->column ? read_coin(at, decimals, coin)
                                 : skip_field(table, at, limit, column == table->column + 1);
    if (!at || at >= limit) return NULL;
    if (column == table->width) break;
    if (*at != table->delimiter) return NULL;
  }
  at += *at == '\r';
  if (*at++ != '\n') return NULL;
  char next = at[*at == '"' || *at == '-'];
  return is_digit(next) || is_letter(next) ? at : NULL;
}

tp_status tp_scan_rows(tp_scan *scan, const tp_plain_table *table, const char **at, const char *end,
                       tp_fault *fault) {
  if (end - *at <= TP_SCAN_MARGIN || table->delimiter == ' ' || table->delimiter == '|' ||
      table->column > table->width)
    return TP_OK;
  tp_growing_row *row = scan->row;
  const char *from = *at, *limit = end - TP_SCAN_MARGIN;
  for (size_t added = TP_GROWING_ROOM; added == TP_GROWING_ROOM;) {
    TP_TRY(tp_growing_reserve(row, fault));
    size_t room = scan->most - row->count < added ? (size_t)(scan->most - row->count) : added;
    int64_t total = row->total, coin = 0;
    for (added = 0; added < room; added++) {
      const char *next = read_row(table, from, limit, scan->rules.decimals, &coin);
      if (!next || next - from > TP_MAX_TABLE_ROW_BYTES || coin == total ||
          scan->weight + tp_magnitude(coin) >= TP_MAGNITUDE_LIMIT)
        break;
      scan->weight += tp_magnitude(coin);
      total += row->coins[row->size + added] = coin;
      from = next;
    }
    tp_growing_commit(row, added);
    scan->place.line += added;
  }
  *at = from;
  return TP_OK;
}
