#include "tenpenny/explain/explain.h"

#include "tenpenny/rules/unseen.h"

static unsigned any(const tp_position *position) {
  tp_unseen unseen = tp_unseen_of(position);
  return tp_unseen_shown(&unseen);
}

static unsigned rarest(const tp_position *position) {
  return tp_best_by(TP_FEWEST, position, any(position));
}

static unsigned least_seen(const tp_position *position) {
  return tp_best_by(TP_SEEN, position, any(position));
}

static unsigned rarest_then_least_seen(const tp_position *position) {
  return tp_best_by(TP_SEEN, position, rarest(position));
}

static unsigned three_lines(const tp_position *position) {
  return tp_rule_apply(position).colors;
}

static unsigned two_lines(const tp_position *position) {
  tp_rule_working working = tp_rule_apply(position);
  int points[TP_MAX_COLORS];
  for (int color = 0; color < TP_MAX_COLORS; color++)
    points[color] =
        working.tallies[color].count + __builtin_popcount(working.tallies[color].unshown);
  return tp_best_by(TP_FEWEST, position, tp_highest(points, working.left[0]));
}

const tp_guess_rule tp_guess_rules[] = {
    {"random", {"Turn any coin."}, any},
    {"rarest", {"Turn the colour that the fewest unturned coins show."}, rarest},
    {"least-seen", {"Turn the colour that you have seen least, on top or beneath."}, least_seen},
    {"combined", {"Turn the rarest, and break a tie by the least seen."}, rarest_then_least_seen},
    {"three-line",
     {"Turn the colour with the highest count: its suspects, less the unturned coins that show it.",
      "On a tie, prefer one that shares a suspect with a colour that no unturned coin shows.",
      "Still tied, take the one that the fewest unturned coins show."},
     three_lines},
    {"two-line",
     {"Turn the colour with the highest count, counting a suspect twice if no unturned coin shows "
      "its other colour.",
      "On a tie, take the one that the fewest unturned coins show."},
     two_lines},
};
