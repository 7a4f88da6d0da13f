// Telling the user of the reader's faults and notes.
#ifndef CLI_ROW_ADVICE_H
#define CLI_ROW_ADVICE_H

#include "base/text.h"

// Adds the flag that settles the report, or that lowered its limit. The library never names flags.
void cli_advise(tp_fault *report, bool batch, unsigned flags);

// A fault that every game of a batch shares is said once. So while the games from the first on have
// one kind of fault, all but the first are held back. Start from {0}, and free `held_back`.
typedef struct {
  uint64_t count, last_line;
  tp_fault_code kind;
  bool mixed; // something else has happened, so each fault is said as it comes
  tp_text held_back;
} cli_refusals;

void cli_report_refusal(cli_refusals *refusals, const tp_fault *refusal);
void cli_report_held_back(cli_refusals *refusals); // and holds back no more

#endif
