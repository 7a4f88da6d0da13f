#include "tenpenny/explain/explain.h"

#include <limits.h>

#include "tenpenny/rules/unseen.h"

static int score(const tp_rule_tally *tally, int line) {
  return line == 1 ? tally->count : line == 2 ? tally->unshown != 0 : -tally->unturned;
}

static unsigned highest(const tp_rule_tally tallies[], unsigned colors, int line) {
  int most = INT_MIN;
  unsigned kept = 0;
  for (int color = 0; colors >> color; color++) {
    int points = score(&tallies[color], line);
    if (!tp_has_color(colors, color) || points < most) continue;
    kept = (points == most ? kept : 0) | 1U << color;
    most = points;
  }
  return kept;
}

tp_rule_working tp_rule_apply(const tp_position *position) {
  tp_unseen unseen = tp_unseen_of(position);
  tp_unseen suspects = tp_unseen_within(&unseen, tp_unseen_tight(&unseen, position->colors));
  tp_rule_working working = {.left = {tp_unseen_shown(&suspects)}};
  for (int color = 0; color < position->colors; color++) {
    int count = __builtin_popcount(suspects.partners[color]), unturned = suspects.tops[color];
    working.tallies[color] = (tp_rule_tally){count, unturned, count - unturned,
                                             suspects.partners[color] & ~working.left[0]};
  }
  for (int line = 1; line <= TP_RULE_LINES; line++) {
    working.left[line] = highest(working.tallies, working.left[line - 1], line);
    if (working.left[line] != working.left[line - 1]) working.line = line;
  }
  working.colors = working.left[TP_RULE_LINES];
  return working;
}
