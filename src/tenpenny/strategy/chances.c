#include "tenpenny/strategy/strategy.h"

#include <stdlib.h>

#include "base/fraction.h"

tp_turn_chances tp_chances_begin(void) {
  tp_turn_chances chances = {.count = 1, .expected = tp_fraction_of(0, 1)};
  for (int turns = 0; turns < TP_MAX_PAIRS; turns++)
    chances.of[turns] = tp_fraction_of(turns == 0, 1);
  return chances;
}

void tp_chances_go_on(tp_turn_chances *chances, int turns, const tp_fraction *chance) {
  chances->of[turns] = tp_fraction_subtract(&chances->of[turns], chance);
  chances->of[turns + 1] = tp_fraction_add(&chances->of[turns + 1], chance);
  chances->expected = tp_fraction_add(&chances->expected, chance);
  if (chances->count < turns + 2) chances->count = turns + 2;
}

// One step may be reached after different numbers of turns, so this goes a turn at a time.
tp_status tp_strategy_add_chances(tp_strategy *strategy, tp_fault *fault) {
  strategy->chances = tp_chances_begin();
  size_t count = (size_t)strategy->step_count;
  if (count == 0) return TP_OK;
  // The chance of being at each step, now and after the next turn.
  tp_fraction *both = calloc(2 * count, sizeof *both);
  if (!both) return TP_OUT_OF_MEMORY(fault);
  const tp_fraction none = tp_fraction_of(0, 1);
  for (size_t i = 1; i < 2 * count; i++)
    both[i] = none;
  both[0] = tp_fraction_of(1, 1);
  for (int turns = 0; turns < strategy->steps[0].longest; turns++) {
    tp_fraction *now = both + turns % 2 * count, *next = both + (turns + 1) % 2 * count;
    tp_fraction going_on = none;
    for (size_t i = 0; i < count; i++) {
      if (tp_fraction_is_zero(&now[i])) continue;
      going_on = tp_fraction_add(&going_on, &now[i]);
      const tp_step *step = &strategy->steps[i];
      for (const tp_branch *it = step->branches; it < step->branches + step->branch_count; it++) {
        if (it->next == TP_NO_STEP) continue;
        tp_fraction part = tp_fraction_multiply(&now[i], &it->chance);
        next[it->next] = tp_fraction_add(&next[it->next], &part);
      }
      now[i] = none;
    }
    tp_chances_go_on(&strategy->chances, turns, &going_on);
  }
  free(both);
  return TP_OK;
}
