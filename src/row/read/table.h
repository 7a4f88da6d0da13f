// Tables: rows of fields as RFC 4180 has them, with coins in one column.
#ifndef TP_ROW_READ_TABLE_H
#define TP_ROW_READ_TABLE_H

#include "row/read/reader.h"

typedef struct {
  char delimiter; // a space stands for any run of blanks
  size_t column;  // from 1
  bool lists;     // its cells hold lists, which brackets keep whole
} tp_csv_form;

// Fields are without the blanks and quotes round them, and empty where there are none.
typedef struct {
  tp_csv_form form;
  tp_span view; // from the row's start, as far as can be seen
  tp_span text, first, cell, after_cell;
  size_t count, width; // of the fields; of those up to the last that is not empty
  bool broken;         // a quote runs on to another line, and does not end a field there
} tp_csv_row;

typedef struct {
  tp_reader *reader;
  tp_csv_form form;
  size_t width;
} tp_table;

// A row's fields, as a list for a message.
typedef struct {
  char text[200];
} tp_column_names;

// csv.c: the one splitter.
void tp_split_row(tp_csv_row *row); // by its form and view
tp_csv_row tp_csv_row_at(tp_span view, tp_csv_form form);
bool tp_holds_data(const tp_csv_row *row); // and is not empty, a comment or a rule
tp_csv_row tp_row_below(tp_csv_row row);   // the next that holds data; else its width is 0
tp_span tp_field(tp_csv_row row, size_t column);
bool tp_fits_cell(tp_span field, bool lists); // a coin, or the start of a list
bool tp_has_coin(tp_csv_row row);
char tp_delimiter_of(tp_span view, bool lists); // the one that sets coins apart in the most rows
bool tp_is_rule(tp_span line);                  // only a line drawn with dashes

// layout.c: what rows show of each other.
bool tp_counts_up(tp_span field, tp_span next); // whole numbers, the second one more than the first
bool tp_is_just_above(tp_csv_row row, tp_csv_row below);
bool tp_has_empty_corner(tp_csv_row row, tp_csv_row below); // as over a data frame's index
bool tp_is_prose(tp_csv_row row);
bool tp_is_sentence(tp_csv_row row); // words with a comma and a space, before any quote
tp_column_names tp_names_of(tp_csv_row row);
tp_status tp_check_not_table(tp_reader *reader, bool worded); // whether the row starts with a word

// column.c. At the end of the table, the row's width is 0.
tp_status tp_find_row(tp_table *table, tp_csv_row *row);
tp_status tp_check_row(tp_table *table, const tp_csv_row *row);
tp_status tp_read_column(tp_table *table);

// header.c: finds the table's form, and leaves the input at its first row of coins.
tp_status tp_find_column(tp_reader *reader, tp_table *table);

#endif
