// Reading a table's rows, and one cell of each.
#include "row/read/table.h"

#define TOTALS                                                                                     \
  "total totals subtotal sum summe gesamt insgesamt gesamtsumme somme totale totaal totalt razem " \
  "toplam Итого Всего 合計 合计 总计 합계 المجموع"
#define STATISTICS "average avg mean median"
#define NAMES_OR_TOTALS "soma som suma summa all Σ"

tp_status tp_find_row(tp_table *table, tp_csv_row *row) {
  tp_reader *reader = table->reader;
  for (row->form = table->form;;) {
    TP_TRY(tp_input_look(&reader->input, TP_FAR, &row->view));
    tp_split_row(row);
    if (row->view.at == row->view.end || tp_holds_data(row)) break;
    tp_span start = tp_skip(row->text, TP_BLANKS);
    if (tp_starts_comment(start))
      tp_note_comment(reader, start, tp_is_coin(row->cell));
    else if (start.at < start.end && !tp_is_rule(start))
      tp_note_empty_cell(reader, reader->input.place);
    TP_TRY(tp_input_skip_to(&reader->input, TP_ENDS, true));
  }
  if (tp_span_length(row->text) <= TP_MAX_TABLE_ROW_BYTES) return TP_OK;
  return TP_LIMIT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                  "this row is longer than the limit of %d bytes; is a quote left open?",
                  TP_MAX_TABLE_ROW_BYTES);
}

// A row may run on past the header, unless a comma may have split its coin or pushed it along.
tp_status tp_check_row(tp_table *table, const tp_csv_row *row) {
  tp_reader *reader = table->reader;
  if (row->broken)
    return TP_FAULT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                    "@ has a quote that does not end its field; write a quote inside quotes twice");
  bool slipped = row->width > table->width;
  if (slipped && tp_fits_cell(row->cell, row->form.lists))
    slipped = tp_is_coin(row->cell) && !tp_contains(row->cell, TP_COMMA) &&
              tp_contains((tp_span){row->cell.end, row->text.end}, TP_DIGIT);
  if (row->form.delimiter == ' ' ? row->width != table->width : slipped)
    return TP_FAULT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                    "@ has %zu fields, but the table has %zu", row->width, table->width);
  if (row->cell.at < row->cell.end) return TP_OK;
  tp_input_advance(&reader->input, row->cell.at);
  return TP_FAULT(reader, FAULT_EMPTY_FIELD, tp_here(reader, row->text),
                  "@ has no coin in column %s", tp_quote_string(reader->options.column).text);
}

// What the rows so far have shown.
typedef struct {
  tp_excerpt total_on_top;
  bool blank_labels; // as merged cells leave
  // Thousands with a comma and no quotes fill two fields, so that smaller coins leave a row short.
  tp_excerpt short_row;
  bool short_hundreds;               // a short row's coin has three digits
  bool digits_follow, not_thousands; // the cell, in some row; and were not just three
} signs;

// Whether the text has one of the words; with `only`, no other but as in "**Grand total** (3)".
static bool says(tp_span text, const char *words, bool only) {
  int found = 0, others = 0;
  for (tp_span word; tp_take_word(&text, &word);) {
    found += tp_is_among(word, words);
    others += !tp_is_among(word, "grand sub of all the coin coins value values");
  }
  return found && (!only || others == 1);
}

static tp_span label_of(const tp_csv_row *row) {
  tp_span label = row->first;
  for (size_t column = 2;
       column <= row->width && (!tp_contains(label, TP_LETTER) || tp_is_coin(label)); column++)
    label = tp_field(*row, column);
  return label;
}

// A few real coins often add up to another by chance, as 5 and 5 do.
static bool is_telling_sum(const tp_reader *reader) {
  const tp_growing_row *row = &reader->row;
  for (int set = 0; set < tp_coin_set_count && row->count <= TP_FIRST_FEW; set++) {
    size_t real = 0;
    while (real < row->count &&
           tp_find_coin(&tp_coin_sets[set], row->first[real], reader->tally.decimals))
      real++;
    if (real == row->count) return false;
  }
  return row->count > 2;
}

static tp_status refuse_total(tp_reader *reader, tp_excerpt row) {
  return TP_FAULT(reader, FAULT_TABLE_ROW, row,
                  "@ looks like a total and not a coin; remove the row");
}

// A total has three signs: its label, its value and its place at the end. A plain label needs one
// of the others, and a mention of a total, a blank or a name needs both.
static tp_status check_total(tp_reader *reader, const tp_csv_row *row, tp_excerpt text,
                             signs *seen) {
  tp_csv_row below = tp_row_below(*row);
  bool sums = tp_last_coin_is_sum(&reader->row), last = !below.width;
  bool in_footer = last || says(below.first, STATISTICS " min max", true);
  bool blank = row->first.at == row->first.end || tp_is_among(row->first, "- = ∑");
  tp_span label = label_of(row);
  bool leads = label.at == row->first.at || (blank && label.at < row->cell.at);
  bool total = says(label, TOTALS, true), plain = total || (leads && says(label, STATISTICS, true));
  bool merged = seen->blank_labels && reader->row.count < TP_BEYOND_CHANCE;
  bool hinted = last && (says(row->text, TOTALS, false) || (blank && !merged) ||
                         says(row->text, NAMES_OR_TOTALS, false));
  if ((total && sums) || (plain && in_footer) || (hinted && sums && is_telling_sum(reader)))
    return refuse_total(reader, text);
  if (total && reader->row.count == 1) seen->total_on_top = text;
  bool mentions = says(row->text, TOTALS " count " STATISTICS, false);
  if (plain || (mentions && sums) || (last && (mentions || (sums && reader->row.count > 2))))
    tp_note_total(reader, text);
  return TP_OK;
}

static size_t digits_at(tp_span field) {
  return tp_span_length(tp_until(tp_skip(field, TP_SYMBOL), ~(unsigned)TP_DIGIT));
}

static tp_status read_cell(tp_reader *reader, tp_span cell) {
  tp_input_advance(&reader->input, cell.at);
  tp_spelling coin;
  if (!tp_spell(cell, TP_JOINERS | TP_SPACE, &coin) ||
      (coin.after.at < cell.end && !tp_is_full_stop(coin.after)))
    return tp_refuse_word(reader, cell);
  tp_excerpt text = tp_here(reader, coin.text);
  return tp_add_coin(reader, &coin, &text);
}

static tp_status read_row(tp_table *table, const tp_csv_row *row, signs *seen) {
  tp_reader *reader = table->reader;
  tp_place place = reader->input.place;
  TP_TRY(tp_check_row(table, row));
  if (row->count < table->width) {
    if (!seen->short_row.length) seen->short_row = tp_here(reader, row->text);
    seen->short_hundreds |= digits_at(row->cell) == 3;
  } else if (!seen->not_thousands && tp_kind(row->after_cell) == TP_DIGIT) {
    seen->digits_follow = true;
    seen->not_thousands = digits_at(row->after_cell) != 3 || row->form.delimiter != ',';
  }
  if (!tp_add_plain_coin(reader, row->cell)) TP_TRY(read_cell(reader, row->cell));
  // In the midst of a long table only a sum is worth the time of a look at its label.
  bool midst = reader->row.count > 1 && tp_span_length(row->view) == TP_FAR;
  if (tp_last_coin_is_sum(&reader->row) ||
      (!midst && says(row->text, TOTALS " count " STATISTICS, false))) {
    tp_excerpt text = tp_here(reader, row->text);
    text.place = place;
    TP_TRY(check_total(reader, row, text, seen));
  }
  seen->blank_labels |= row->first.at == row->first.end;
  return TP_OK;
}

tp_status tp_read_column(tp_table *table) {
  tp_reader *reader = table->reader;
  tp_input *input = &reader->input;
  signs seen = {0};
  reader->tally.semicolons |= table->form.delimiter == ';';
  for (tp_csv_row row;;) {
    TP_TRY(tp_find_row(table, &row));
    if (!row.width) break;
    TP_TRY(read_row(table, &row, &seen));
    tp_span next = tp_next_line((tp_span){row.text.end, row.view.end});
    tp_input_advance(input, next.at);
    if (table->width == 1 && tp_kind(tp_skip(next, TP_BLANKS)) == TP_LINE_END &&
        tp_row_below(row).width)
      tp_note_empty_cell(reader, input->place);
  }
  if (seen.total_on_top.length && reader->row.total == 2 * reader->row.first[0] &&
      reader->row.count > 2)
    return refuse_total(reader, seen.total_on_top);
  if (!seen.short_row.length || !seen.digits_follow) return TP_OK;
  if (seen.short_hundreds && !seen.not_thousands)
    return TP_FAULT(reader, FAULT_TABLE_ROW, seen.short_row,
                    "@ has fewer than the table's %zu fields; give it them all, and write "
                    "thousands with no comma",
                    table->width);
  TP_NOTE(reader, NOTE_EMPTY_FIELDS, seen.short_row,
          "read @ as lacking only its last fields; check that no comma has split another's coin");
  return TP_OK;
}
