#include "cli/tenpenny/tenpenny.h"

#include "cli/output.h"

#include "tenpenny/weighted/layouts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 25, DIGITS_PER_LINE = CLI_COLUMNS - INDENT };

tp_pattern cli_pattern_of(int colors, const int counts[]) {
  tp_pattern pattern = {.colors = colors};
  memcpy(pattern.counts, counts, (size_t)colors * sizeof *counts);
  tp_position opening = tp_pattern_opening(&pattern);
  tp_sort_tops(&opening, pattern.counts);
  return pattern;
}

void cli_print_values_heading(void) {
  printf("  %-11s  %8s  %s\n", "pattern", "minimax", "exactly");
}

void cli_print_value(const tp_pattern *pattern, const mpq_t value) {
  printf("  %-11s  %8.6f  ", tp_name_pattern(pattern).text, mpq_get_d(value));
  char *digits = mpq_get_str(NULL, 10, value);
  for (size_t at = 0; at < strlen(digits); at += DIGITS_PER_LINE)
    printf("%*s%.*s\n", at ? INDENT : 0, "", DIGITS_PER_LINE, digits + at);
  free(digits);
}

void cli_json_value(tp_json *json, const tp_pattern *pattern, const mpq_t value) {
  tp_json_pattern(json, "pattern", pattern);
  tp_json_ratio(json, "value", value);
}
