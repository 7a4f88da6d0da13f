#include "cli/row/row.h"

#include "cli/output.h"
#include "row/solve.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_HELD_BACK = 10000 };

static const char *advice_for(const tp_fault *report, bool batch) {
  static const char *const advice[TP_FAULT_CODES] = {
      [FAULT_AMBIGUOUS_COUNT] = "use --counted if it is their count, or --no-count if it is a coin",
      [FAULT_JUDGES_COUNTED] = "use --batch --counted if so, or --no-count if all are coins",
      [FAULT_JUDGES_UNTIL_ZERO] = "use --until-zero if so, or --no-count if all are coins",
      [NOTE_MAYBE_COUNTED] = "use --counted if it is their count",
      [NOTE_MAYBE_JUDGES_COUNTED] = "if so, use --counted with --batch",
      [NOTE_MAYBE_JUDGES_UNTIL_ZERO] = "if so, use --until-zero",
      [FAULT_HEADER_NUMBER] =
          "--column also takes a name, if it is too large to be a column's place"};
  if (report->code == FAULT_TABLE)
    return batch ? "--column picks one that holds whole games"
                 : "--column picks one, as in --column 2";
  if (report->code == FAULT_BRACKETS && strlen(report->blame.text) == 1 &&
      strchr("([{", *report->blame.text))
    return batch ? NULL : "--batch takes one a line";
  return advice[report->code];
}

void cli_advise(tp_fault *report, bool batch, unsigned flags) {
  const char *advice = advice_for(report, batch);
  size_t used = strlen(report->message), room = sizeof report->message - used;
  if (advice) snprintf(report->message + used, room, "; %s", advice);
  if (report->code == FAULT_COINS_TOO_MANY && flags & (TP_ROW_EXPLAIN | TP_ROW_GREEDY))
    snprintf(report->message + used, room, " for %s",
             flags & TP_ROW_EXPLAIN ? "--explain" : "--against greedy");
}

void cli_report_refusal(cli_refusals *refusals, const tp_fault *refusal) {
  if (refusals->count && refusal->code != refusals->kind) cli_report_held_back(refusals);
  if (refusals->count == 0 || refusals->mixed)
    cli_print_fault(refusal);
  else if (refusals->count <= MOST_HELD_BACK)
    tp_text_add(&refusals->held_back, (const char *)refusal, sizeof *refusal);
  refusals->count++;
  refusals->kind = refusal->code;
  refusals->last_line = refusal->line;
}

void cli_report_held_back(cli_refusals *refusals) {
  if (refusals->mixed) return;
  refusals->mixed = true;
  size_t kept = refusals->held_back.length / sizeof(tp_fault);
  for (size_t i = 0; i < kept; i++) {
    tp_fault refusal;
    memcpy(&refusal, refusals->held_back.bytes + i * sizeof refusal, sizeof refusal);
    cli_print_fault(&refusal);
  }
  if (refusals->count > kept + 1)
    cli_note("every game up to line %" PRIu64 " has that kind of fault", refusals->last_line);
}
