// Making, combining and showing tp_fractions. Denominators are positive.
#ifndef TP_BASE_FRACTION_H
#define TP_BASE_FRACTION_H

#include "base/amount.h"
#include "base/bigint.h"
#include "tuppence/base.h"

// The library's limits on colours keep every result far inside tp_fraction's text.
tp_fraction tp_fraction_of_big(const mpz_t numerator, const mpz_t denominator);
tp_fraction tp_fraction_of(int64_t numerator, uint64_t denominator);

tp_fraction tp_fraction_add(const tp_fraction *a, const tp_fraction *b);
tp_fraction tp_fraction_subtract(const tp_fraction *a, const tp_fraction *b);
tp_fraction tp_fraction_multiply(const tp_fraction *a, const tp_fraction *b);
int tp_fraction_compare(const tp_fraction *a, const tp_fraction *b);
bool tp_fraction_is_zero(const tp_fraction *fraction);

// A fraction that is a whole number of units of 10^-decimals: 1/20 is 5 hundredths.
int64_t tp_fraction_units(const tp_fraction *fraction, int decimals);

// For people: "649/120 (5.408)", or just "3" for a whole number.
typedef struct {
  char text[sizeof(tp_fraction) + 32];
} tp_shown_fraction;
tp_shown_fraction tp_fraction_show(const tp_fraction *fraction);

#endif
