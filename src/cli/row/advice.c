#include "cli/row/advice.h"

#include "base/fault.h"
#include "row/solve.h"

#include <stdio.h>
#include <string.h>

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

void cli_add_advice(tp_fault *report, bool batch) {
  const char *advice = advice_for(report, batch);
  size_t used = strlen(report->message);
  if (advice) snprintf(report->message + used, sizeof report->message - used, "; %s", advice);
}

void cli_name_limit(tp_fault *report, unsigned flags) {
  if (report->code != FAULT_COINS_TOO_MANY || !(flags & (TP_ROW_EXPLAIN | TP_ROW_GREEDY))) return;
  size_t used = strlen(report->message);
  snprintf(report->message + used, sizeof report->message - used, " for %s",
           flags & TP_ROW_EXPLAIN ? "--explain" : "--against greedy");
}
