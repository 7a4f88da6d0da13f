// The flags that settle the reader's faults and notes, which the library's messages never name.
#ifndef CLI_ROW_ADVICE_H
#define CLI_ROW_ADVICE_H

#include "base/fault.h"

// Adds to the message, if a flag would help.
void cli_add_advice(tp_fault *report, bool batch);

// Adds the option, if any, that lowered the limit on coins.
void cli_name_limit(tp_fault *report, unsigned flags);

#endif
