// Finding the column that was asked for, below any titles.
#include "row/read/table.h"

#include "base/words.h"

#include <string.h>

static size_t place_of_name(tp_csv_row row, size_t after, const char *name) {
  for (size_t column = after + 1; column <= row.width; column++) {
    tp_span field = tp_field(row, column);
    if (tp_is_word(field.at, tp_span_length(field), name)) return column;
  }
  return 0;
}

// The row's column becomes the name's place, or 0. A header may be the only row that is split.
static tp_csv_row with_name(tp_csv_row row, const char *name) {
  tp_span line = tp_strip(row.text, TP_BLANKS | TP_QUOTE);
  if (tp_is_word(line.at, tp_span_length(line), name)) {
    row.form.column = row.count = row.width = 1;
    return row;
  }
  for (const char *other = "\t;,|"; !(row.form.column = place_of_name(row, 0, name)) && *other;)
    row = tp_csv_row_at(row.view, (tp_csv_form){*other++, 0, row.form.lists});
  return row;
}

// Whether the table has begun, and no row in sight has the column.
static bool lacks_column(tp_csv_row row, const char *name) {
  tp_csv_row below = tp_row_below(row);
  if (row.width < 2 || row.width < below.width || !tp_has_coin(below)) return false;
  for (int rows = 0; rows < TP_MAX_TITLE_LINES && below.width; rows++, below = tp_row_below(below))
    if (row.form.column ? tp_fits_cell(below.cell, row.form.lists)
                        : with_name(below, name).form.column)
      return false;
  return true;
}

static tp_status refuse_column(tp_reader *reader, tp_csv_row row) {
  const char *name = reader->options.column;
  tp_excerpt wanted = tp_here(reader, (tp_span){name, name + strlen(name)});
  if (!row.width) return TP_FAULT(reader, FAULT_COLUMN, wanted, "found no column @ of coins");
  return TP_FAULT(reader, FAULT_COLUMN, wanted, "there is no column @ of coins; this row has %s",
                  tp_names_of(row).text);
}

static tp_status take_header(tp_table *table, tp_csv_row header) {
  tp_reader *reader = table->reader;
  size_t column = header.form.column, twin = place_of_name(header, column, reader->options.column);
  if (twin)
    return TP_FAULT(reader, FAULT_COLUMN, tp_here(reader, tp_field(header, twin)),
                    "columns %zu and %zu are both named @; choose one by its number", column, twin);
  // A data frame, printed or written by R, has no name above its index.
  tp_csv_row below = tp_row_below(header);
  bool spaced = header.form.delimiter == ' ';
  bool from_r = header.width + 1 == below.width && *header.text.at == '"' && *below.text.at == '"';
  bool shift = spaced && (from_r || tp_has_empty_corner(header, below)) &&
               (header.width < below.width || column == 1);
  bool numbered = spaced && below.width > 1 && tp_counts_up(below.first, tp_row_below(below).first);
  table->form = header.form;
  table->form.column += shift;
  table->width = header.width + shift;
  if (header.count + shift == 1 && !numbered) // so that "5 ¢" is one cell
    table->form.delimiter = reader->declared_semicolons ? ';' : '\t';
  return tp_skip_title(reader, header.text);
}

// The header is the last row with the name before the coins, as a title may hold the name too.
static tp_status find_named(tp_table *table) {
  const char *name = table->reader->options.column;
  tp_table unnamed = *table;
  unnamed.form.column = 0;
  for (tp_csv_row row;;) {
    TP_TRY(tp_find_row(&unnamed, &row));
    tp_csv_row header = with_name(row, name);
    if (table->width && (!header.form.column || tp_has_coin(tp_csv_row_at(row.view, table->form))))
      return TP_OK;
    if (!header.form.column && (!row.width || tp_starts_with_coin(tp_skip(row.text, TP_FILLER)) ||
                                lacks_column(row, name)))
      return refuse_column(table->reader, row);
    TP_TRY(header.form.column ? take_header(table, header)
                              : tp_skip_title(table->reader, row.text));
  }
}

// Whether a first row with a number in the column shows that it names the columns.
static bool is_header_of_numbers(tp_csv_row row, tp_csv_row below) {
  bool run = tp_counts_up(tp_field(row, row.width - 1), tp_field(row, row.width)),
       year = tp_is_year(row.cell);
  bool labels = tp_has_empty_corner(row, below) || tp_is_among(row.first, "item label key player");
  bool word_above_number = tp_kind(row.first) == TP_LETTER && !tp_is_coin(row.first) &&
                           tp_kind(below.first) == TP_DIGIT && tp_is_coin(below.first);
  bool numbered = tp_counts_up(below.first, tp_row_below(below).first);
  return (word_above_number && (numbered || year)) || tp_is_among(row.first, "name id index") ||
         (labels && (run || year || tp_is_among(tp_field(row, 2), "0"))) ||
         (run && year && tp_is_year(tp_field(row, row.width)));
}

// Whether a first row's cell is a coin gone wrong, such as NA or 5x, and not its column's name.
static bool has_bad_coin(tp_csv_row row) {
  tp_span unit = tp_skip(row.cell, TP_DIGIT | TP_OTHER_DIGIT);
  if (row.cell.at == row.cell.end) return tp_has_coin(row);
  return tp_is_missing(row.cell) || tp_is_among(row.cell, "- ?") ||
         (unit.at > row.cell.at && tp_span_length(unit) < 3 && !tp_is_among(unit, "st nd rd th"));
}

// Whether the row is no title: it has the column, and is split like the rest.
static bool starts_table(tp_csv_row row, tp_csv_row below) {
  tp_csv_row third = tp_row_below(below);
  bool set_apart = !tp_is_just_above(row, below) && third.width && tp_is_just_above(below, third);
  bool title_below = below.count == 1 && row.form.delimiter != ' ' && tp_is_prose(below) &&
                     (row.count != third.count || !tp_has_coin(third));
  if (row.form.column > row.width || title_below || tp_is_among(row.first, "sep= sep=; sep=,") ||
      (set_apart && tp_is_prose(row)))
    return false;
  if (!below.width) return true;
  if (row.form.delimiter == ' ')
    return row.width == below.width &&
           tp_contains(row.text, TP_TAB) == tp_contains(below.text, TP_TAB) &&
           (!tp_is_sentence(row) || tp_is_sentence(below));
  if (tp_fits_cell(row.cell, row.form.lists)) return true;
  if (row.count == 1 && below.count > 1) return below.count == 2 && tp_is_coin(below.text); // 0,05
  return row.width == below.width || tp_has_coin(below);
}

// The table's first row is its header, unless it has a coin in the column.
static tp_status find_numbered(tp_table *table) {
  tp_reader *reader = table->reader;
  const char *name = reader->options.column;
  for (size_t width_above = 0; !table->width;) {
    tp_csv_row row;
    TP_TRY(tp_find_row(table, &row));
    tp_csv_row below = tp_row_below(row);
    if (starts_table(row, below)) table->width = row.width;
    if (table->width && tp_fits_cell(row.cell, row.form.lists)) {
      if (row.form.delimiter != ' ' && width_above > row.width) table->width = width_above;
      if (!row.form.lists && below.width && is_header_of_numbers(row, below))
        return TP_FAULT(
            reader, FAULT_HEADER_NUMBER, tp_here(reader, row.cell),
            "@ may be the column's name or a coin; put a word in its place, or a header above it");
      TP_NOTE(reader, NOTE_NO_HEADER, tp_here(reader, row.text),
              "read @ as the first row, not as a header");
      return TP_OK;
    }
    // Past the table's width, the number can only be a name.
    if (row.form.column > row.width && row.width == below.width && tp_has_coin(below) &&
        (!tp_is_coin(row.first) || tp_is_year(tp_field(row, row.width))) &&
        with_name(row, name).form.column)
      return find_named(table);
    bool numbers = tp_is_coin(row.first) ||
                   (tp_starts_with_coin(row.first) && !tp_contains(row.text, TP_LETTER));
    if (!row.width || (numbers && !tp_has_empty_corner(row, below)) ||
        (table->width ? has_bad_coin(row) : lacks_column(row, name)))
      return refuse_column(reader, row);
    width_above = row.width; // it may be a header after all, with a blank line below it
    TP_TRY(tp_skip_title(reader, row.text));
  }
  return TP_OK;
}

tp_status tp_find_column(tp_reader *reader, tp_table *table) {
  const char *name = reader->options.column;
  tp_span view;
  uint64_t number;
  TP_TRY(tp_input_look(&reader->input, TP_FAR, &view));
  bool lists = reader->options.batch;
  bool numbered = tp_parse_unsigned(name, strlen(name), &number) && number > 0 && number < TP_FAR;
  *table = (tp_table){.reader = reader,
                      .form = {tp_delimiter_of(view, lists), numbered ? (size_t)number : 0, lists}};
  return numbered ? find_numbered(table) : find_named(table);
}
