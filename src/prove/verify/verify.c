#include "prove/verify/verify.h"

#include "prove/verify/checks.h"

#include <string.h>

typedef struct {
  verify_reader reader;
  const tp_control *control;
  verify_report *report;
  int promised; // how many patterns
} check;

static tp_status read_header(check *work) {
  verify_reader *reader = &work->reader;
  if (!verify_accept(reader, "tuppence-certificate"))
    return VERIFY_REFUSE(reader, reader->word, FAULT_CERTIFICATE_MALFORMED,
                         "this is not a certificate, which begins \"tuppence-certificate 1\"");
  if (!verify_accept(reader, "1"))
    return verify_unexpected(reader, "version 1, the only one that this Tuppence reads");
  TP_TRY(verify_end_line(reader));
  TP_TRY(verify_expect(reader, "colors"));
  TP_TRY(verify_read_count(reader, "colours", 3, VERIFY_MAX_COLORS, &work->report->colors));
  TP_TRY(verify_end_line(reader));
  TP_TRY(verify_expect(reader, "patterns"));
  TP_TRY(verify_read_count(reader, "patterns", 1, VERIFY_MAX_PATTERNS, &work->promised));
  return verify_end_line(reader);
}

static tp_status read_tops(verify_reader *reader, verify_table *table) {
  verify_word word = reader->word;
  for (size_t i = 0; i < word.length; i++) {
    int color = verify_color(word.bytes[i]);
    if (color < 0) return verify_unexpected(reader, "a letter for each top, such as RRG");
    table->tops[color]++;
  }
  verify_lay_table(table);
  if (table->count == 0)
    return VERIFY_REFUSE(reader, word, FAULT_CERTIFICATE_TOPS,
                         "no layout of %d colours has these tops", table->colors);
  verify_take(reader);
  return verify_end_line(reader);
}

// Whatever stage a pattern is at, progress is counted in patterns.
static bool report_patterns(void *context, uint64_t done, uint64_t total) {
  (void)done, (void)total;
  const check *work = context;
  return tp_progress(work->control, (uint64_t)work->report->count - 1, (uint64_t)work->promised,
                     NULL) == TP_OK;
}

static tp_status check_pattern(check *work) {
  verify_report *report = work->report;
  TP_TRY(verify_expect(&work->reader, "tops"));
  verify_word tops = work->reader.word;
  verify_table table = {.colors = report->colors};
  TP_TRY(read_tops(&work->reader, &table));

  verify_pattern *pattern = &report->patterns[report->count++];
  mpq_init(pattern->value);
  pattern->layouts = table.count;
  memcpy(pattern->counts, table.tops, sizeof table.tops);
  verify_sort_counts(pattern->counts);
  for (const verify_pattern *earlier = report->patterns; earlier < pattern; earlier++)
    if (memcmp(earlier->counts, pattern->counts, sizeof pattern->counts) == 0)
      return VERIFY_REFUSE(&work->reader, tops, FAULT_CERTIFICATE_TOPS,
                           "this pattern is listed twice");

  TP_TRY(verify_claim(&work->reader, &table, &(tp_control){report_patterns, work, 1}, pattern));
  if (mpq_cmp(pattern->value, report->patterns[report->dearest].value) > 0)
    report->dearest = report->count - 1;
  return TP_OK;
}

static tp_status check_all(check *work) {
  TP_TRY(read_header(work));
  while (work->report->count < work->promised)
    TP_TRY(check_pattern(work));
  if (work->reader.word.length > 0)
    return verify_unexpected(&work->reader, "the end of the file, after the last pattern");
  work->report->complete = work->promised == verify_count_patterns(work->report->colors);
  return TP_OK;
}

tp_status verify_certificate(const char *bytes, size_t length, const tp_control *control,
                             verify_report *report, tp_fault *fault) {
  *report = (verify_report){.count = 0};
  if (length > VERIFY_MAX_BYTES)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_CERTIFICATE_LIMIT,
                   "a certificate may have at most %d bytes", VERIFY_MAX_BYTES);
  tp_text text = {0};
  tp_add_decoded(&text, bytes, length);
  check work = {verify_reader_start(tp_text_string(&text), text.length, fault), control, report, 0};
  tp_status status = tp_text_status(&text, fault);
  if (status == TP_OK) status = check_all(&work);
  tp_text_free(&text);
  return status;
}

void verify_report_clear(verify_report *report) {
  while (report->count > 0)
    mpq_clear(report->patterns[--report->count].value);
}
