// Splitting a text into rows, and a row into fields.
#include "row/read/table.h"

#include <string.h>

// More rows than any title has lines. Of a wider row, a coin is sought only in the first fields.
enum { ROWS_SAMPLED = 2 * TP_MAX_TITLE_LINES, FIELDS_SAMPLED = 64 };

static bool is_line_end(char byte) {
  return byte == '\n' || byte == '\r';
}

static bool ends_field(char byte, char delimiter) {
  return byte == delimiter || is_line_end(byte) || (byte == '\t' && delimiter == ' ');
}

static const char *skip_padding(const char *at, const char *end, char delimiter) {
  while (at < end && (*at == ' ' || (*at == '\t' && delimiter != '\t')))
    at++;
  return at;
}

// Just past the closing quote, or NULL. A doubled quote closes and opens again.
static const char *skip_quoted(const char *at, const char *end) {
  do
    at = memchr(at + 1, '"', (size_t)(end - at - 1));
  while (at && ++at < end && *at == '"');
  return at;
}

// Quotes round a whole field may hold anything. Round a word or two, as in "Big, Bad" Al, they keep
// to one line. The one in 12" is just text.
static const char *field_end(const char *start, tp_csv_row *row) {
  const char *at = start, *end = row->view.end;
  char delimiter = row->form.delimiter;
  bool lists = row->form.lists;
  for (; at < end && *at != delimiter; at++) {
    if (lists && (*at == '[' || (at == start && tp_kind((tp_span){at, end}) == TP_OPEN)))
      at = tp_until((tp_span){at, end}, TP_CLOSE | TP_LINE_END).end - 1;
    if (*at > '"') continue;
    if (ends_field(*at, delimiter)) break;
    if (*at != '"') continue;
    if (at == start) {
      const char *closed = skip_quoted(at, end);
      const char *next = closed && delimiter != ' ' ? skip_padding(closed, end, delimiter) : closed;
      if (next && (next == end || ends_field(*next, delimiter))) return next;
      row->broken |= !closed || tp_contains((tp_span){at, closed}, TP_LINE_END);
      if (!closed) return end;
      at = closed - 1;
    } else if (at[-1] == ' ' && tp_kind((tp_span){at + 1, end}) & (TP_LETTER | TP_DIGIT)) {
      const char *closed = skip_quoted(at, tp_until((tp_span){at, end}, TP_LINE_END).end);
      if (closed) at = closed - 1;
    }
  }
  return at;
}

void tp_split_row(tp_csv_row *row) {
  tp_csv_form form = row->form;
  const char *end = row->view.end, *at = skip_padding(row->view.at, end, form.delimiter);
  at += form.delimiter == '|' && at < end && *at == '|'; // Markdown's left edge
  row->count = row->width = row->broken = 0;
  for (bool more = true; more; at += more) {
    tp_span field = {skip_padding(at, end, form.delimiter), NULL};
    at = field.end = field_end(field.at, row);
    more = at < end && !is_line_end(*at);
    if (field.at == field.end || *field.at < '0' || *field.at > 'z' || at[-1] < '0' || at[-1] > 'z')
      field = tp_strip(field, TP_BLANKS | TP_QUOTE);
    if (++row->count == 1) row->first = field;
    if (row->count == form.column) row->cell = field;
    if (row->count == form.column + 1) row->after_cell = field;
    if (field.at < field.end) row->width = row->count;
  }
  row->text = (tp_span){row->view.at, at};
  if (!form.column || row->count < form.column) row->cell = (tp_span){at, at};
  if (row->count <= form.column) row->after_cell = (tp_span){at, at};
}

tp_csv_row tp_csv_row_at(tp_span view, tp_csv_form form) {
  tp_csv_row row = {.form = form, .view = view};
  tp_split_row(&row);
  return row;
}

// A spreadsheet's rows may start with "#," or "#1,".
bool tp_holds_data(const tp_csv_row *row) {
  if (tp_kind(row->text) & (TP_DIGIT | TP_LETTER)) return true;
  tp_span start = tp_skip(row->text, TP_BLANKS);
  if (tp_starts_comment(start))
    return tp_accept(&start, '#') && tp_kind(start) & (TP_DIGIT | TP_PUNCTUATION);
  return row->width && tp_skip(start, TP_FILLER).at < start.end && !tp_is_rule(start);
}

tp_csv_row tp_row_below(tp_csv_row row) {
  do
    row = tp_csv_row_at(tp_next_line((tp_span){row.text.end, row.view.end}), row.form);
  while (row.view.at < row.view.end && !tp_holds_data(&row));
  return row;
}

tp_span tp_field(tp_csv_row row, size_t column) {
  row.form.column = column;
  return tp_csv_row_at(row.text, row.form).cell;
}

bool tp_fits_cell(tp_span field, bool lists) {
  return lists ? tp_kind(field) == TP_OPEN || tp_starts_with_coin(field) : tp_is_coin(field);
}

bool tp_has_coin(tp_csv_row row) {
  for (size_t column = 1; column <= row.width && column <= FIELDS_SAMPLED; column++)
    if (tp_fits_cell(tp_field(row, column), row.form.lists)) return true;
  return false;
}

// A row above the first coins counts too, if it is split as they are. Ties go to the rarer mark.
// Spaces, which any text has, count half, as does a row that is split unlike its neighbours.
char tp_delimiter_of(tp_span view, bool lists) {
  char best = ' ';
  int most = 0;
  for (const char *delimiter = lists ? "\t|;, " : "\t;,| "; *delimiter; delimiter++) {
    tp_csv_row row = tp_csv_row_at(view, (tp_csv_form){*delimiter, 0, lists}), below;
    int score = 0, above = 0, has_tab = 0;
    for (int rows = 0; rows < ROWS_SAMPLED && row.view.at < view.end; rows++, row = below) {
      below = tp_row_below(row);
      bool weak = *delimiter == ' ' || (!above && below.width && below.count == 1);
      if (row.count > 1 && tp_has_coin(row)) score += weak ? 1 : 2 + (score ? 0 : above);
      above = row.count > 1 && *delimiter != ' ';
      has_tab |= above && *delimiter == '\t';
    }
    if ((score += !score && (above || has_tab)) <= most) continue;
    most = score;
    best = *delimiter;
  }
  return best;
}

bool tp_is_rule(tp_span line) {
  size_t dashes = 0;
  for (const char *at = line.at; at < line.end; at++) {
    if (!*at || !strchr("-=|+: \t", *at)) return false;
    dashes += *at == '-' || *at == '=';
  }
  return dashes >= 3;
}
