#include "row/scan/scan.h"

#include "base/fault.h"
#include "row/scan/digits.h"
#include "row/scan/vector.h"

enum { LONGEST_GAP = 24, LEAD = 8 * TP_VECTOR_LOOKS_BACK };

static inline const char *skip_spaces(const char *at, const char *limit) {
  while (*at == ' ' && at < limit)
    at++;
  return at;
}

// The start of the next number, if a familiar gap such as ", " or CRLF leads to one; or else NULL.
static inline const char *skip_gap(tp_scan_rules rules, const char *from, bool *new_line) {
  const char *at = from + 1, *limit = from + LONGEST_GAP;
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
  const char *at = run.at < limit ? skip_gap(rules, run.at, &new_line) : NULL;
  for (; at && run.at < limit && run.coin < run.coins_end; new_line = next_line) {
    uint64_t value, negative = *at == '-';
    at += negative;
    if ((*at == '0') & is_digit(at[1])) break;
    const char *end = read_digits(at, &value);
    if (rules.decimals) end = read_fraction(rules.decimals, end, &value);
    at = end ? skip_gap(rules, end, &next_line) : NULL;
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
