#include "tenpenny/explain/explain.h"

#include <limits.h>

#include "tenpenny/rules/unseen.h"

const tp_measure_kind tp_measures[] = {
    [TP_SEEN] = {"seen", -1, "that you have seen least often, on top or underneath"},
    [TP_BENEATH] = {"beneath", -1, "that you have found least often underneath"},
    [TP_FEWEST] = {"fewest", -1, "that the fewest unturned coins show"},
    [TP_MOST] = {"most", 1, "that the most unturned coins show"},
    [TP_START] = {"start", 1, "that the most coins showed at the start"},
    [TP_PARTNERS] = {"partners", 1,
                     "whose suspects' other colours show on the most unturned coins"},
    [TP_STRANDED] = {"stranded", 1,
                     "that shares an unseen coin with a colour that no unturned coin shows"},
};

int tp_measure_color(tp_measure measure, const tp_position *position, int color) {
  int start = 0, beneath = 0;
  for (int i = 0; i < position->count; i++) {
    start += position->top[i] == color;
    beneath += position->under[i] == color;
  }
  tp_unseen unseen = tp_unseen_of(position);
  switch (measure) {
  case TP_SEEN:
    return start + beneath;
  case TP_BENEATH:
    return beneath;
  case TP_START:
    return start;
  case TP_PARTNERS:
    return tp_unseen_showing(&unseen, tp_suspects_of(position).partners[color]);
  case TP_STRANDED:
    return (unseen.partners[color] & ~tp_unseen_shown(&unseen)) != 0;
  default:
    return unseen.tops[color];
  }
}

unsigned tp_highest(const int points[], unsigned colors) {
  int most = INT_MIN;
  unsigned kept = 0;
  for (int color = 0; colors >> color; color++) {
    if (!tp_has_color(colors, color) || points[color] < most) continue;
    kept = (points[color] == most ? kept : 0) | 1U << color;
    most = points[color];
  }
  return kept;
}

unsigned tp_best_by(tp_measure measure, const tp_position *position, unsigned colors) {
  int points[TP_MAX_COLORS] = {0};
  for (int color = 0; color < position->colors; color++)
    points[color] = tp_measures[measure].sign * tp_measure_color(measure, position, color);
  return tp_highest(points, colors);
}
