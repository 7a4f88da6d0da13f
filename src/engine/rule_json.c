// A rule for playing Tenpenny by hand, and what it costs.
#include "engine/json.h"

#include "base/ratio.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

void tp_json_guess_rule(tp_json *json, const tp_guess_rule *rule) {
  char words[TP_COUNT(rule->lines) * TP_LONGEST_RULE_LINE];
  for (size_t i = 0, used = 0; i < TP_COUNT(rule->lines) && rule->lines[i]; i++)
    used +=
        (size_t)snprintf(words + used, sizeof words - used, "%s%s", i ? " " : "", rule->lines[i]);
  tp_json_string(json, "name", rule->name);
  tp_json_string(json, "rule", words);
}

void tp_json_rule_cost(tp_json *json, const tp_rule_cost *cost) {
  tp_json_ratio(json, "expected", cost->expected);
  tp_json_ratio(json, "loss", cost->loss);
}

void tp_json_rule_score(tp_json *json, const tp_guess_rule *rule, const tp_pattern_table *best,
                        const tp_rule_score *score) {
  tp_json_int(json, "colors", best->colors);
  tp_json_string(json, "model", tp_model_name(best->model));
  tp_json_guess_rule(json, rule);
  tp_json_rule_cost(json, &score->mean);
  tp_json_array(json, "patterns");
  for (int row = 0; row < best->count; row++) {
    tp_json_object(json, NULL);
    tp_json_pattern(json, "pattern", &best->rows[row].pattern);
    tp_json_rule_cost(json, &score->rows[row]);
    tp_json_end_object(json);
  }
  tp_json_end_array(json);
}
