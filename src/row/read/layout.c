// Telling a table from a list, or from a batch of lists, when no column was asked for.
#include "row/read/table.h"

#include "base/words.h"

#include <stdio.h>

enum { ROWS_SAMPLED = 8, LONGEST_NAMES = 100 };

bool tp_counts_up(tp_span field, tp_span next) {
  uint64_t low, high;
  return tp_parse_unsigned(field.at, tp_span_length(field), &low) &&
         tp_parse_unsigned(next.at, tp_span_length(next), &high) && high == low + 1;
}

bool tp_is_just_above(tp_csv_row row, tp_csv_row below) {
  return tp_next_line((tp_span){row.text.end, row.view.end}).at == below.text.at;
}

bool tp_has_empty_corner(tp_csv_row row, tp_csv_row below) {
  if (below.width < 2 || below.first.at == below.first.end) return false;
  if (row.form.delimiter != ' ') return row.first.at == row.first.end && row.count == below.count;
  return row.first.at - row.text.at > below.first.end - below.text.at;
}

// Of a line in which two spaces or more part them, as in a printed table.
static size_t printed_columns(tp_span line) {
  size_t columns = 1;
  line = tp_strip(line, TP_BLANKS);
  for (const char *at = line.at; at + 2 < line.end; at++)
    columns += at[0] == ' ' && at[1] == ' ' && at[2] != ' ';
  return columns;
}

// It starts with a word, and no field of it is a coin, but for a year as in "May 25, 2026".
bool tp_is_prose(tp_csv_row row) {
  return tp_kind(row.first) == TP_LETTER && !tp_is_coin(row.first) &&
         ((row.form.delimiter == ' ' && printed_columns(row.text) == 1) || !tp_has_coin(row) ||
          (row.width == 2 && tp_contains(row.first, TP_DIGIT) && tp_is_year(tp_field(row, 2))));
}

bool tp_is_sentence(tp_csv_row row) {
  tp_span rest = tp_skip(row.text, ~(unsigned)(TP_COMMA | TP_QUOTE));
  return tp_kind(row.first) == TP_LETTER && tp_accept(&rest, ',') && tp_kind(rest) == TP_SPACE;
}

tp_column_names tp_names_of(tp_csv_row row) {
  tp_column_names names = {""};
  for (size_t i = 0, used = 0; i < row.width && used < LONGEST_NAMES; i++) {
    tp_span name = tp_field(row, i + 1);
    used += (size_t)sprintf(names.text + used, "%s%s", tp_list_separator(i, row.width, " and "),
                            tp_quote(name.at, tp_span_length(name)).text);
    if (used >= LONGEST_NAMES && i + 1 < row.width) sprintf(names.text + used, "...");
  }
  return names;
}

// How many rows have one width, and count up from 0, 1 or a year. It is 0 if the next does not.
static int numbered_rows(tp_csv_row row) {
  if (row.width < 2 || !(tp_is_among(row.first, "0 1") || tp_is_year(row.first))) return 0;
  int rows = 1;
  for (tp_csv_row next; rows < ROWS_SAMPLED; rows++, row = next) {
    next = tp_row_below(row);
    if (tp_kind(next.first) != TP_DIGIT) break;
    if (next.width != row.width || !tp_counts_up(row.first, next.first)) return 0;
  }
  return rows;
}

static bool starts_list(tp_span line) {
  line = tp_skip(line, TP_FILLER);
  return tp_kind(line) == TP_OPEN || tp_label_end(line);
}

// Whether the row is just another title, such as "Class,4", with a list of another shape below it.
static bool is_above_list(tp_csv_row row) {
  size_t width = row.width;
  for (int rows = 0; rows < ROWS_SAMPLED && tp_kind(row.first) == TP_LETTER; rows++) {
    row = tp_row_below(row);
    if (starts_list(row.text) || (tp_starts_with_coin(row.first) && row.width != width))
      return true;
  }
  return false;
}

// Whether the first column is an index: one named so, or one with no name, as in a data frame.
static bool heads_index(tp_csv_row header, tp_csv_row first) {
  bool spaced = header.form.delimiter == ' ';
  if (!tp_has_empty_corner(header, first)) {
    bool named = !spaced && !tp_is_coin(header.cell) &&
                 tp_is_among(header.first, "game no nr n row case number key name year");
    return header.width >= first.width && (named || tp_is_among(header.first, "id index"));
  }
  tp_span name = spaced ? header.first : header.cell;
  bool flush = tp_span_length(header.text) == tp_span_length(first.text) &&
               tp_is_just_above(header, first) && !starts_list(first.text);
  bool printed = printed_columns(header.text) == header.width && printed_columns(first.text) > 1;
  return (tp_kind(name) == TP_LETTER || tp_is_among(name, "0") || tp_is_year(name)) &&
         header.width + spaced == first.width && (!spaced || flush || printed);
}

// Any title has several words, so one that is split by spaces needs more signs to be a header.
static bool is_header(tp_csv_row header, bool worded) {
  tp_csv_row first = tp_row_below(header);
  size_t names = header.width, cells = first.width;
  bool plain = worded && !tp_has_coin(header), spaced = header.form.delimiter == ' ';
  bool listed = (!plain || tp_contains(first.text, TP_OPEN)) && starts_list(first.text);
  if (cells < 2 || !tp_has_coin(first) || listed) return false;
  if (spaced ? tp_row_below(first).width != cells || tp_is_sentence(header) || tp_is_sentence(first)
             : tp_is_prose(first) || is_above_list(first))
    return false;
  if (heads_index(header, first) || (plain && (spaced ? cells == names : cells <= names)))
    return true;
  if (!spaced) return worded && cells == names && !tp_is_coin(first.first);
  bool from_r = *header.text.at == '"' && *first.text.at == '"' && first.text.end[-1] != '"';
  bool printed = printed_columns(header.text) == cells && printed_columns(first.text) == cells;
  return worded && (from_r || printed) && tp_is_just_above(header, first);
}

static tp_status refuse_header(tp_reader *reader, tp_csv_row header) {
  return TP_FAULT(reader, FAULT_TABLE, tp_here(reader, header.text),
                  "this is a table with the columns %s; %s", tp_names_of(header).text,
                  reader->options.batch
                      ? "remove any that is not coins, or else this line"
                      : "choose one, or remove this line to read every cell as a coin");
}

static bool ends_in_digit(tp_span name) {
  return name.at < name.end && tp_kind((tp_span){name.end - 1, name.end}) == TP_DIGIT;
}

// A batch may have a header, but then its first and last columns must be coins like the others. It
// waits for no more lines than it needs, as someone may be waiting for an answer.
static tp_status check_batch_header(tp_reader *reader) {
  tp_span view;
  TP_TRY(tp_input_look_lines(&reader->input, 2, &view));
  tp_csv_form form = {tp_delimiter_of(view, false), 2, false};
  tp_csv_row header = tp_csv_row_at(view, form), first = tp_row_below(header);
  tp_span last = tp_field(header, header.width);
  if (first.width < 2 || !tp_has_coin(first)) return TP_OK;
  bool fits = header.width == first.width && tp_kind(header.cell) == TP_LETTER;
  bool c1_first = ends_in_digit(header.first), marked = form.delimiter != ' ' || c1_first;
  bool c1_after =
      !c1_first && header.width > 2 && ends_in_digit(header.cell) && ends_in_digit(last);
  bool result = tp_is_among(last, "total sum answer result margin expected output score winner");
  if (heads_index(header, first) || (fits && (c1_after || (marked && result))))
    return refuse_header(reader, header);
  if (header.width + 1 < first.width || header.width < 2 || c1_first) return TP_OK;
  int rows = numbered_rows(first);
  for (int seen = 1; rows == seen && seen < TP_BEYOND_CHANCE; seen++) {
    TP_TRY(tp_input_look_lines(&reader->input, seen + 2, &view));
    rows = numbered_rows(tp_row_below(header = tp_csv_row_at(view, form)));
  }
  if (fits && rows >= TP_BEYOND_CHANCE) return refuse_header(reader, header);
  if (rows > 1)
    TP_NOTE(reader, NOTE_MAYBE_INDEX, tp_here(reader, header.text),
            "read each game's first number as a coin, though they may just number the games");
  return TP_OK;
}

tp_status tp_check_not_table(tp_reader *reader, bool worded) {
  bool batch = reader->options.batch;
  tp_span view;
  TP_TRY(tp_input_look(&reader->input, TP_FAR, &view));
  if (batch ? reader->options.count == TP_COUNT_FIRST
            : tp_skip(tp_next_line(view), TP_SEPARATING).at == view.end)
    return TP_OK;
  bool from_zero = tp_is_among(tp_until(tp_skip(view, TP_FILLER), TP_SEPARATING), "0");
  if (batch && (worded || (from_zero && tp_kind(view) & TP_PUNCTUATION)))
    return check_batch_header(reader);
  if (batch) view = tp_until(view, TP_LINE_END);
  tp_csv_row row = tp_csv_row_at(view, (tp_csv_form){tp_delimiter_of(view, false), 2, false});
  if (is_header(row, worded)) return refuse_header(reader, row);
  bool series = from_zero && printed_columns(row.text) > 1; // as pandas prints one
  if (numbered_rows(row) > (series ? 1 : 2))
    return TP_FAULT(reader, FAULT_TABLE, tp_here(reader, row.text),
                    "this looks like a table with numbered rows; choose a column, or put all the "
                    "coins on one line");
  // pandas numbers the columns that have no names.
  if (from_zero && row.form.delimiter != ' ' && tp_counts_up(row.first, row.cell) &&
      tp_counts_up(tp_field(row, row.width - 1), tp_field(row, row.width)))
    TP_NOTE(reader, NOTE_NO_HEADER, tp_here(reader, row.text),
            "read @ as the first row, not as a header");
  return TP_OK;
}
