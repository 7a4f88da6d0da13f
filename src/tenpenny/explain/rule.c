#include "tenpenny/explain/explain.h"

#include "tenpenny/rules/unseen.h"

tp_rule_working tp_rule_apply(const tp_position *position) {
  tp_unseen suspects = tp_suspects_of(position);
  tp_rule_working working = {.left = {tp_unseen_shown(&suspects)}};
  int points[TP_RULE_LINES][TP_MAX_COLORS] = {{0}};
  for (int color = 0; color < position->colors; color++) {
    int count = __builtin_popcount(suspects.partners[color]), unturned = suspects.tops[color];
    working.tallies[color] = (tp_rule_tally){count, unturned, count - unturned,
                                             suspects.partners[color] & ~working.left[0]};
    points[0][color] = count - unturned;
    points[1][color] = working.tallies[color].unshown != 0;
    points[2][color] = -unturned;
  }
  for (int line = 1; line <= TP_RULE_LINES; line++) {
    working.left[line] = tp_highest(points[line - 1], working.left[line - 1]);
    if (working.left[line] != working.left[line - 1]) working.line = line;
  }
  working.colors = working.left[TP_RULE_LINES];
  return working;
}
