#include "base/fraction.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

tp_fraction tp_fraction_of_big(const mpz_t numerator, const mpz_t denominator) {
  tp_fraction fraction = {.approx = 0};
  mpz_t top, bottom;
  mpz_init(top);
  mpz_init(bottom);
  mpz_gcd(bottom, numerator, denominator);
  mpz_divexact(top, numerator, bottom);
  mpz_divexact(bottom, denominator, bottom);
  assert(mpz_sizeinbase(top, 10) + mpz_sizeinbase(bottom, 10) + 4 <= sizeof fraction.text);
  mpz_get_str(fraction.text, 10, top);
  if (mpz_cmp_ui(bottom, 1) != 0) {
    char *end = fraction.text + strlen(fraction.text);
    *end = '/';
    mpz_get_str(end + 1, 10, bottom);
  }
  fraction.approx = mpz_get_d(top) / mpz_get_d(bottom);
  mpz_clear(top);
  mpz_clear(bottom);
  return fraction;
}

tp_fraction tp_fraction_of(int64_t numerator, uint64_t denominator) {
  mpz_t top, bottom;
  mpz_init(top);
  mpz_init(bottom);
  tp_mpz_set_u64(top, tp_magnitude(numerator));
  if (numerator < 0) mpz_neg(top, top);
  tp_mpz_set_u64(bottom, denominator);
  tp_fraction fraction = tp_fraction_of_big(top, bottom);
  mpz_clear(top);
  mpz_clear(bottom);
  return fraction;
}

static void read_parts(const tp_fraction *fraction, mpz_t numerator, mpz_t denominator) {
  tp_fraction copy = *fraction;
  char *slash = strchr(copy.text, '/');
  if (slash) *slash = '\0';
  mpz_set_str(numerator, copy.text, 10);
  mpz_set_str(denominator, slash ? slash + 1 : "1", 10);
}

static tp_fraction combine(const tp_fraction *a, char operation, const tp_fraction *b) {
  mpz_t parts[4];
  for (int i = 0; i < 4; i++)
    mpz_init(parts[i]);
  mpz_ptr a_top = parts[0], a_bottom = parts[1], b_top = parts[2], b_bottom = parts[3];
  read_parts(a, a_top, a_bottom);
  read_parts(b, b_top, b_bottom);
  mpz_mul(a_top, a_top, operation == '*' ? b_top : b_bottom);
  if (operation == '+') mpz_addmul(a_top, b_top, a_bottom);
  if (operation == '-') mpz_submul(a_top, b_top, a_bottom);
  mpz_mul(a_bottom, a_bottom, b_bottom);
  tp_fraction result = tp_fraction_of_big(a_top, a_bottom);
  for (int i = 0; i < 4; i++)
    mpz_clear(parts[i]);
  return result;
}

tp_fraction tp_fraction_add(const tp_fraction *a, const tp_fraction *b) {
  return combine(a, '+', b);
}

tp_fraction tp_fraction_subtract(const tp_fraction *a, const tp_fraction *b) {
  return combine(a, '-', b);
}

tp_fraction tp_fraction_multiply(const tp_fraction *a, const tp_fraction *b) {
  return combine(a, '*', b);
}

int tp_fraction_compare(const tp_fraction *a, const tp_fraction *b) {
  tp_fraction difference = tp_fraction_subtract(a, b);
  return difference.text[0] == '-' ? -1 : !tp_fraction_is_zero(&difference);
}

bool tp_fraction_is_zero(const tp_fraction *fraction) {
  return strcmp(fraction->text, "0") == 0;
}

int64_t tp_fraction_units(const tp_fraction *fraction, int decimals) {
  char *slash;
  int64_t numerator = strtoll(fraction->text, &slash, 10);
  int64_t denominator = *slash ? strtoll(slash + 1, NULL, 10) : 1;
  return numerator * ((int64_t)tp_power_of_ten(decimals) / denominator);
}

tp_shown_fraction tp_fraction_show(const tp_fraction *fraction) {
  tp_shown_fraction shown;
  if (strchr(fraction->text, '/'))
    snprintf(shown.text, sizeof shown.text, "%s (%.3f)", fraction->text, fraction->approx);
  else
    snprintf(shown.text, sizeof shown.text, "%s", fraction->text);
  return shown;
}
