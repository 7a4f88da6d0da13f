// Checks a minimax certificate in exact arithmetic; docs/certificates.md has the format.
//
// Nothing in this folder uses the solver, or any of the game's code: it lists every layout and
// every position for itself, one by one, and assumes no symmetry.
#ifndef PROVE_VERIFY_VERIFY_H
#define PROVE_VERIFY_VERIFY_H

#include "base/bigint.h"
#include "base/fault.h"

enum {
  VERIFY_MAX_BYTES = 16 << 20,
  VERIFY_MAX_COLORS = 6,
  VERIFY_MAX_PATTERNS = 26,
  VERIFY_MAX_PLANS = 200, // for one pattern
  VERIFY_MAX_DIGITS = 200 // in one whole number
};

typedef struct {
  int counts[VERIFY_MAX_COLORS]; // of the tops, largest first
  mpq_t value;
  int layouts, plans;
} verify_pattern;

typedef struct {
  int colors;
  int count;
  verify_pattern patterns[VERIFY_MAX_PATTERNS];
  int dearest;   // the first with the largest value
  bool complete; // every pattern is there, so the dearest gives the value of the game
} verify_report;

// A false claim is TP_BAD_INPUT, as a malformed one is. Clear the report either way.
tp_status verify_certificate(const char *bytes, size_t length, const tp_control *control,
                             verify_report *report, tp_fault *fault);
void verify_report_clear(verify_report *report);

#endif
