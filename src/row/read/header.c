#include "row/read/reader.h"

#include "base/words.h"

#include <string.h>

// Whether a first row of numbers shows signs of naming the columns, as in "name,2023,2024".
static bool may_be_header(tp_span view, tp_table_form form) {
  tp_span rest = view;
  tp_table_row row = tp_row_at(view, form), below = tp_next_row(&rest, form);
  if (!below.width) return false;
  if (tp_has_empty_corner(&row, &below, form.delimiter) ||
      tp_is_among(row.first, "name id item label index key player") ||
      (tp_is_year(row.cell) && !tp_is_year(below.cell)) ||
      (tp_kind(row.first) == TP_LETTER && !tp_is_coin(row.first) && tp_is_coin(below.first)))
    return true;
  tp_span last = tp_field(view, form, row.width), before = tp_field(view, form, row.width - 1);
  return tp_counts_up(before, last) &&
         (tp_is_year(last) || (tp_is_among(row.first, "0") && !tp_is_among(below.first, "1")));
}

// Whether a cell that is no coin can be its column's name, and not a coin gone wrong.
static bool is_name(tp_span cell) {
  tp_span word = tp_until(tp_skip(cell, ~(unsigned)TP_LETTER), ~(unsigned)TP_LETTER);
  if (tp_is_missing(cell) || tp_is_number_word(cell)) return false;
  return word.at == cell.at ? word.at < word.end
                            : tp_span_length(word) > 1 || tp_is_among(cell, "$ € £ ¢ #");
}

static tp_status refuse_column(tp_reader *reader, tp_span view, tp_table_form form) {
  const char *name = reader->options.column;
  tp_excerpt wanted = tp_here(reader, (tp_span){name, name + strlen(name)});
  if (view.at == view.end)
    return TP_FAULT(reader, FAULT_COLUMN, wanted, "found no column @ of coins");
  return TP_FAULT(reader, FAULT_COLUMN, wanted, "there is no column @ of coins; this row has %s",
                  tp_names_of(view, form).text);
}

// Sets the table's column and width if this row has the name.
static tp_status find_name(tp_reader *reader, tp_span view, tp_table *table, bool *found) {
  const char *name = reader->options.column;
  tp_table_form form = table->form;
  tp_span rest = view, line = tp_strip(tp_until(view, TP_LINE_END), TP_BLANKS | TP_QUOTE);
  tp_table_row row = tp_row_at(view, form), below = tp_next_row(&rest, form);
  bool alone = tp_is_word(line.at, tp_span_length(line), name);
  size_t column = alone;
  for (size_t i = 1; i <= row.width && !alone; i++) {
    tp_span field = tp_field(view, form, i);
    if (!tp_is_word(field.at, tp_span_length(field), name)) continue;
    if (column)
      return TP_FAULT(reader, FAULT_COLUMN, tp_here(reader, field),
                      "columns %zu and %zu are both named @; choose one by its number", column, i);
    column = i;
  }
  if (!(*found = column > 0)) return TP_OK;
  // A data frame, printed or written by R, has no name above its index.
  bool from_r = row.quoted && row.width + 1 == below.width && *below.text.at == '"';
  size_t shift = form.delimiter == ' ' && (from_r || tp_has_empty_corner(&row, &below, ' ')) &&
                 (row.width < below.width || column == 1);
  table->form.column = column + shift;
  table->width = (alone && !shift ? 1 : row.width) + shift;
  if (table->width == 1 && !(form.delimiter == ' ' && below.width > 1 &&
                             tp_counts_up(below.first, tp_next_row(&rest, form).first)))
    table->form.delimiter = reader->declared_semicolons ? ';' : '\t'; // so that "5 ¢" is one cell
  return TP_OK;
}

// The header is the last row with the name before the coins, as a title may hold the name too.
static tp_status find_named(tp_reader *reader, tp_table *table) {
  tp_table_form form = table->form;
  for (tp_span view, rest;;) {
    tp_table_row row;
    tp_table here = {.form = form};
    TP_TRY(tp_find_row(reader, &here, &row, &view));
    if (table->width && tp_has_coin(view, table->form)) return TP_OK;
    bool found = false;
    if (view.at < view.end) TP_TRY(find_name(reader, view, &here, &found));
    if (!found && table->width) return TP_OK;
    rest = view;
    tp_table_row below = tp_next_row(&rest, form);
    bool data = tp_starts_with_coin(tp_skip(row.text, TP_FILLER));
    if (!found && (view.at == view.end || data ||
                   (row.width > 1 && row.width >= below.width && tp_has_coin(rest, form))))
      return refuse_column(reader, view, form);
    *table = here;
    TP_TRY(tp_skip_title(reader, row.text));
  }
}

// Whether the row is part of the table, and no title: it has the column, and is split like the
// rest.
static bool starts_table(tp_span view, tp_table_form form) {
  tp_span rest = view;
  tp_table_row row = tp_row_at(view, form), below = tp_next_row(&rest, form);
  bool coins_below = tp_has_coin(rest, form), coin = tp_fits_cell(row.cell, form.lists);
  tp_table_row third = tp_next_row(&rest, form);
  bool set_apart = !tp_is_next(&row, &below) && third.width && tp_is_next(&below, &third);
  if (tp_is_among(row.first, "sep= sep=; sep=,") ||
      (set_apart && tp_kind(row.first) == TP_LETTER && !tp_holds_coins(row.text)))
    return false;
  if (form.delimiter == ' ')
    return form.column <= row.width && (!below.width || row.width == below.width);
  if (form.column > row.width) return row.count == below.count && tp_is_coin(below.cell);
  if (row.count == 1 && below.count > 1)
    return coin || (below.count == 2 && tp_is_coin(below.text)); // as 0,05 is
  return !below.width || row.width == below.width || coin || coins_below;
}

// The table's first row is its header, unless it has a coin in the column.
static tp_status find_numbered(tp_reader *reader, tp_table *table) {
  tp_table_form form = table->form;
  for (tp_span view, rest;;) {
    tp_table_row row;
    TP_TRY(tp_find_row(reader, table, &row, &view));
    rest = view;
    tp_table_row below = tp_next_row(&rest, form);
    bool starts = starts_table(view, form);
    if (starts) table->width = row.width;
    if (starts && tp_fits_cell(row.cell, form.lists)) {
      if (!form.lists && may_be_header(view, form))
        return TP_FAULT(
            reader, FAULT_HEADER_NUMBER, tp_here(reader, row.cell),
            "@ may be the column's name or a coin; put a word in its place, or a header above it");
      TP_NOTE(reader, NOTE_NO_HEADER, tp_here(reader, row.text),
              "read @ as the first row, not as a header");
      return TP_OK;
    }
    // Past the table's width, the number can only be a name.
    bool header =
        row.width > 1 ? !tp_is_coin(row.first) || may_be_header(view, form) : tp_is_year(row.first);
    if (form.column > row.width && row.width == below.width && header && tp_has_coin(rest, form))
      return find_named(reader, table);
    bool data = !tp_has_empty_corner(&row, &below, form.delimiter) &&
                (tp_holds_coins(row.text) || tp_is_coin(row.first));
    if (view.at == view.end || data || (starts && !is_name(row.cell)))
      return refuse_column(reader, view, form);
    TP_TRY(tp_skip_title(reader, row.text));
    if (starts) return TP_OK;
  }
}

tp_status tp_find_column(tp_reader *reader, tp_table *table) {
  const char *name = reader->options.column;
  tp_span view;
  uint64_t number;
  TP_TRY(tp_input_look(&reader->input, TP_FAR, &view));
  bool lists = reader->options.batch;
  bool numbered = tp_parse_unsigned(name, strlen(name), &number) && number > 0 && number < TP_FAR;
  *table = (tp_table){.form = {tp_delimiter_of(view, lists), numbered ? (size_t)number : 0, lists}};
  return numbered ? find_numbered(reader, table) : find_named(reader, table);
}
