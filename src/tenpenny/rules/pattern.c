#include "tenpenny/rules/pattern.h"

#include "tenpenny/rules/position.h"

// Whether the first `count` colours, which show most, have enough coins for their `showing` tops.
static bool has_coins_for(int colors, int count, int showing) {
  return showing <= tp_pair_count(colors) - tp_pair_count(colors - count);
}

// Gives the colours from `from` on the largest counts that they can have; false if there are none.
static bool fill_from(tp_pattern *pattern, int from) {
  int all = tp_pair_count(pattern->colors) - 1, showing = 0;
  for (int color = 0; color < pattern->colors; color++) {
    int *count = &pattern->counts[color];
    if (color >= from) *count = color > 0 ? count[-1] : all;
    while (showing + *count > all || !has_coins_for(pattern->colors, color + 1, showing + *count))
      --*count;
    showing += *count;
  }
  return showing == all;
}

bool tp_pattern_next(tp_pattern *pattern) {
  if (pattern->counts[0] == 0) return fill_from(pattern, 0);
  for (int color = pattern->colors - 2; color >= 0; color--) {
    if (pattern->counts[color] == 0) continue;
    pattern->counts[color]--;
    if (fill_from(pattern, color + 1)) return true;
  }
  return false;
}

tp_position tp_pattern_opening(const tp_pattern *pattern) {
  tp_position position = {.colors = pattern->colors};
  for (int color = 0; color < pattern->colors; color++)
    for (int i = 0; i < pattern->counts[color]; i++)
      position.top[position.count++] = color;
  return tp_position_opening(&position);
}

uint32_t tp_pattern_colorings(const tp_pattern *pattern) {
  uint32_t colorings = 1, alike = 1;
  for (int color = 1; color < pattern->colors; color++) {
    alike = pattern->counts[color] == pattern->counts[color - 1] ? alike + 1 : 1;
    colorings = colorings * (uint32_t)(color + 1) / alike;
  }
  return colorings;
}

tp_pattern_name tp_name_pattern(const tp_pattern *pattern) {
  tp_pattern_name name = {{0}};
  for (int color = 0; color < pattern->colors; color++) {
    if (color > 0) name.text[2 * color - 1] = '-';
    name.text[2 * color] = (char)('0' + pattern->counts[color]);
  }
  return name;
}

void tp_json_pattern(tp_json *json, const char *key, const tp_pattern *pattern) {
  tp_json_ints(json, key, pattern->counts, pattern->colors);
}
