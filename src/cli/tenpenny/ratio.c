#include "cli/tenpenny/tenpenny.h"

#include <stdio.h>

enum { LONGEST_SHOWN = 72 };

tp_shown_fraction cli_show_ratio(const mpq_t ratio) {
  if (gmp_snprintf(NULL, 0, "%Qd", ratio) <= LONGEST_SHOWN) {
    tp_fraction fraction = tp_fraction_of_big(mpq_numref(ratio), mpq_denref(ratio));
    return tp_fraction_show(&fraction);
  }
  tp_shown_fraction shown;
  snprintf(shown.text, sizeof shown.text, "about %.6f", mpq_get_d(ratio));
  return shown;
}
