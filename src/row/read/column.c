#include "row/read/reader.h"

static const char totals[] = "total totals subtotal sum average avg mean median count summe gesamt "
                             "insgesamt gesamtsumme somme totale totaal totalt suma summa soma som "
                             "razem toplam Итого Всего 合計 合计 总计 합계 المجموع";

tp_status tp_find_row(tp_reader *reader, tp_table *table, tp_table_row *row, tp_span *view) {
  tp_input *input = &reader->input;
  for (;;) {
    TP_TRY(tp_input_look(input, TP_FAR, view));
    *row = tp_row_at(*view, table->form);
    if (view->at == view->end) return TP_OK;
    tp_span start = tp_skip(row->text, TP_BLANKS), after_hash = start;
    // A spreadsheet's rows may start with "#," or "#1,".
    bool hash = tp_accept(&after_hash, '#'),
         data = hash && tp_kind(after_hash) & (TP_DIGIT | TP_PUNCTUATION);
    if (hash && tp_kind(after_hash) == TP_LETTER && tp_is_coin(row->cell) &&
        table->form.delimiter != ' ')
      return TP_FAULT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                      "@ may be a row or a comment; remove the #, or put a space after it");
    if (!data && tp_starts_comment(start))
      TP_NOTE(reader, NOTE_COMMENT, tp_here(reader, tp_until(start, TP_LINE_END)),
              "skipped a comment, and any later ones");
    else if (tp_span_length(row->text) > TP_MAX_TABLE_ROW_BYTES)
      return TP_LIMIT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                      "this row is longer than the limit of %d bytes; is a quote left open?",
                      TP_MAX_TABLE_ROW_BYTES);
    else if (tp_skip(start, TP_FILLER).at < start.end && !tp_is_rule(start))
      return TP_OK;
    else if (start.at < start.end && !tp_is_rule(start))
      TP_NOTE(reader, NOTE_EMPTY_CELL, tp_here(reader, start),
              "skipped an empty cell, and any later ones");
    else if (start.at == start.end && table->width == 1 && input->place.column == 1 &&
             !input->after_return)
      table->blank_line = tp_here(reader, start);
    TP_TRY(tp_input_skip_line(input, true));
  }
}

// A row may leave out its last fields, unless another has digits after the cell: then either a
// comma has split a number, or the fields have slipped.
tp_status tp_check_row(tp_reader *reader, tp_table *table, const tp_table_row *row) {
  if (row->broken)
    return TP_FAULT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                    "@ has a quote that does not end its field; write a quote inside quotes twice");
  if (row->width > table->width || (table->form.delimiter == ' ' && row->width != table->width))
    return TP_FAULT(reader, FAULT_TABLE_ROW, tp_here(reader, row->text),
                    "@ has %zu fields, but the table has %zu", row->width, table->width);
  if (row->cell.at == row->cell.end) {
    tp_input_advance(&reader->input, row->cell.at);
    return TP_FAULT(reader, FAULT_EMPTY_FIELD, tp_here(reader, row->text),
                    "@ has no coin in column %s", tp_quote_string(reader->options.column).text);
  }
  if (row->count < table->width && !table->short_row.length)
    table->short_row = tp_here(reader, row->text);
  table->digits_follow |= tp_kind(row->after_cell) == TP_DIGIT;
  if (table->short_row.length && table->digits_follow && !reader->options.batch)
    return TP_FAULT(reader, FAULT_TABLE_ROW, table->short_row,
                    "@ has fewer than the table's %zu fields; give it them all, and write "
                    "thousands with no comma",
                    table->width);
  return TP_OK;
}

// How many words the text has, and whether any means a total.
static int count_words(tp_span text, bool *total) {
  int words = 0;
  *total = false;
  for (tp_span word; tp_take_word(&text, &word);) {
    words += !tp_is_among(word, "grand sub of all the coin coins value values");
    *total |= tp_is_among(word, totals);
  }
  return words;
}

static tp_status refuse_total(tp_reader *reader, tp_excerpt row) {
  return TP_FAULT(reader, FAULT_TABLE_ROW, row,
                  "@ looks like a total and not a coin; remove the row");
}

static tp_status read_cell(tp_reader *reader, tp_span cell) {
  tp_input_advance(&reader->input, cell.at);
  tp_spelling coin;
  if (!tp_spell(cell, TP_JOINERS | TP_SPACE, &coin) ||
      (coin.text.end != cell.end && !tp_is_full_stop((tp_span){coin.text.end, cell.end})))
    return tp_refuse_word(reader, cell);
  return tp_tally(reader, &coin, reader->input.place);
}

// A row is a total if its label says just that. A looser label, or a newly blank one, needs the
// sum to agree, or to start the last row with "Total". The sum alone gets a note.
tp_status tp_read_column(tp_reader *reader, tp_table *table) {
  tp_growing_row *coins = &reader->row;
  tp_excerpt suspect = {0};
  bool said = false;
  tp_plain_table plain = {
      .delimiter = table->form.delimiter, .column = table->form.column, .width = table->width};
  tp_avoid_words(&plain, totals);
  tp_avoid_words(&plain, "grand of all the coin value");
  reader->game.semicolons = table->form.delimiter == ';' || reader->declared_semicolons;
  for (size_t blanks = 0;;) {
    tp_table_row row;
    tp_span view;
    TP_TRY(tp_find_row(reader, table, &row, &view));
    if (view.at == view.end) break;
    if (table->blank_line.place.line && coins->count)
      TP_NOTE(reader, NOTE_EMPTY_CELL, table->blank_line,
              "skipped an empty cell, and any later ones");
    table->blank_line.place.line = 0;
    tp_place place = reader->input.place;
    if (count_words(row.label, &said) == 1 && said)
      return refuse_total(reader, tp_here(reader, row.text));
    TP_TRY(tp_check_row(reader, table, &row));
    TP_TRY(read_cell(reader, row.cell));
    int64_t coin = coins->coins[coins->size - 1];
    bool sums = coins->count > 1 && coins->total - coin == coin;
    suspect.length = 0;
    said = said && tp_is_among(tp_until(row.label, TP_GAP), "total subtotal sum average");
    if (sums || said) {
      suspect = tp_here(reader, row.text);
      suspect.place = place;
    }
    if (sums) count_words(row.text, &said);
    if (sums && (said || row.blanks > blanks || tp_is_among(row.label, "all = Σ ∑")))
      return refuse_total(reader, suspect);
    blanks = row.blanks;
    tp_input_advance(&reader->input, row.text.end);
    TP_TRY(tp_input_skip_line(&reader->input, true));
    plain.digits_may_follow = table->digits_follow;
    if (!blanks) TP_TRY(tp_read_plain_rows(reader, &plain));
  }
  if (suspect.length && said) return refuse_total(reader, suspect);
  if (suspect.length && coins->count > 2)
    TP_NOTE(reader, NOTE_MAYBE_TOTAL, suspect,
            "read @ as a coin, though it is the sum of those above; remove it if it is a total");
  return TP_OK;
}
