#include "row/read/reader.h"

enum { ROWS_SAMPLED = 8 };

// What a run of rows has in common.
typedef struct {
  int rows;
  bool even;     // they have one width
  bool numbered; // and their first fields count up
} sample;

static sample sample_rows(tp_span view, tp_table_form form) {
  tp_table_row row = tp_row_at(view, form), next;
  sample found = {0, row.width > 1, row.width > 1};
  for (; found.rows < ROWS_SAMPLED && row.width; found.rows++, row = next) {
    next = tp_next_row(&view, form);
    bool unlabelled =
        next.first.at == next.first.end ||
        (next.width < row.width && next.first.at - next.text.at > row.first.at - row.text.at);
    bool footer = !tp_has_coin(view, form) || (found.rows && unlabelled); // a total, or the end
    found.even &= footer || next.width == row.width;
    found.numbered &= footer || (found.even && tp_counts_up(row.first, next.first));
    if (footer) next.width = 0;
  }
  return found;
}

// Whether two spaces part the line's words, as in a printed table.
static bool is_aligned(tp_span line) {
  line = tp_strip(line, TP_BLANKS);
  for (const char *at = line.at; at + 1 < line.end; at++)
    if (at[0] == ' ' && at[1] == ' ') return true;
  return false;
}

// Any title has several words, so one that is split by spaces needs more signs to be a header.
static bool is_header(tp_span view, tp_table_form form, bool worded) {
  tp_span rest = view;
  tp_table_row header = tp_row_at(view, form), first = tp_next_row(&rest, form);
  size_t names = header.width, cells = first.width;
  bool listed = tp_until(first.text, TP_OPEN).end < first.text.end &&
                (tp_kind(first.first) == TP_OPEN || tp_label_end(first.text));
  bool title =
      tp_kind(first.first) == TP_LETTER && form.delimiter != ' ' && !tp_holds_coins(first.text);
  if (cells < 2 || listed || title || !tp_has_coin(rest, form)) return false;
  sample below = sample_rows(rest, form);
  bool spaced = form.delimiter == ' ', plain = worded && !tp_has_coin(view, form);
  bool regular = below.even && below.rows > 1, adjacent = tp_is_next(&header, &first);
  if (tp_has_empty_corner(&header, &first, form.delimiter) && (worded || names + spaced == cells) &&
      (regular || (below.even && (!spaced || is_aligned(first.text)))))
    return true;
  if (!worded) // pandas numbers the columns that have no names
    return !spaced && names == cells && below.even && tp_is_among(header.first, "0") &&
           tp_counts_up(header.first, tp_field(view, form, 2)) &&
           (names == 2 || tp_is_among(tp_field(view, form, 3), "2")) &&
           !tp_counts_up(tp_field(view, form, names), first.first);
  bool indexed = names + 1 == cells && header.quoted && first.quoted; // as R writes it
  bool numbered = below.numbered && names + 1 >= cells && header.count <= cells;
  if (regular && adjacent && (indexed || numbered || (spaced && is_aligned(header.text))))
    return true;
  if (!spaced)
    return plain ? cells <= names
                 : cells == names && (regular || tp_kind(first.first) == TP_LETTER);
  bool labelled = tp_is_among(header.first, "id index no year") ||
                  tp_is_among(tp_field(view, form, names), "value worth amount");
  return plain && (cells == names ? tp_next_row(&rest, form).width == names
                                  : regular && adjacent && cells == 2 && names > 2 && labelled);
}

static tp_status refuse_header(tp_reader *reader, tp_span view, tp_table_form form) {
  return TP_FAULT(reader, FAULT_TABLE, tp_here(reader, tp_row_at(view, form).text),
                  "this is a table with the columns %s; %s", tp_names_of(view, form).text,
                  reader->options.batch
                      ? "remove any that is not coins, or else this line"
                      : "choose one, or remove this line to read every cell as a coin");
}

tp_status tp_refuse_if_table(tp_reader *reader, tp_span view, bool worded) {
  if (tp_skip(tp_next_line(view), TP_GAP).at == view.end) return TP_OK;
  tp_table_form form = {.delimiter = tp_delimiter_of(view, false)};
  if (is_header(view, form, worded)) return refuse_header(reader, view, form);
  tp_table_row row = tp_row_at(view, form);
  sample all = sample_rows(view, form);
  if (!all.numbered || all.rows < (is_aligned(row.text) ? 2 : 3) ||
      !(tp_is_among(row.first, "0 1") || tp_is_year(row.first)))
    return TP_OK;
  return TP_FAULT(reader, FAULT_TABLE, tp_here(reader, row.text),
                  "this looks like a table with numbered rows; choose a column, or put all the "
                  "coins on one line");
}

static bool ends_in_digit(tp_span name) {
  return name.at < name.end && tp_kind((tp_span){name.end - 1, name.end}) == TP_DIGIT;
}

// A batch may have a header, but then its first and last columns must be coins like the others. It
// waits for no more lines than it needs, as someone may be waiting for an answer.
tp_status tp_refuse_if_indexed(tp_reader *reader) {
  tp_span view, rest;
  TP_TRY(tp_input_look_lines(&reader->input, 2, &view));
  tp_table_form form = {tp_delimiter_of(rest = view, false), 2, false};
  tp_table_row header = tp_row_at(view, form), first = tp_next_row(&rest, form);
  if (first.width < 2 || !tp_has_coin(rest, form)) return TP_OK;
  bool named = tp_is_among(header.first, "id index game no nr n row case number key name year") ||
               (ends_in_digit(header.cell) && !ends_in_digit(header.first) &&
                tp_kind(header.cell) == TP_LETTER);
  named |= (form.delimiter != ' ' || ends_in_digit(header.first)) &&
           tp_is_among(tp_field(view, form, header.width),
                       "total sum answer result margin expected output score winner");
  if (tp_has_empty_corner(&header, &first, form.delimiter) ||
      (named && header.width == first.width && !tp_is_coin(header.cell)))
    return refuse_header(reader, view, form);
  if (header.width + 1 < first.width || ends_in_digit(header.first) || header.width < 2 ||
      !tp_is_among(first.first, "0 1"))
    return TP_OK;
  TP_TRY(tp_input_look_lines(&reader->input, 4, &view));
  rest = view;
  tp_next_row(&rest, form);
  sample below = sample_rows(rest, form);
  return below.numbered && below.rows > 1 ? refuse_header(reader, view, form) : TP_OK;
}
