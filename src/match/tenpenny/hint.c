#include "match/tenpenny/tenpenny.h"
#include "tenpenny/rules/position.h"
#include "tenpenny/strategy/solver.h"

const char *const tp_turn_reason_names[] = {"proven",  "only",   "tie",      "count",
                                            "unshown", "fewest", "exception"};

int tp_unturned_coins(const tp_position *position, int color, int coins[TP_MAX_COLORS]) {
  int count = 0;
  for (int i = 0; i < position->count; i++)
    if (position->top[i] == color && position->under[i] == TP_UNSEEN) coins[count++] = i + 1;
  return count;
}

static int first_coin_showing(const tp_position *position, unsigned colors) {
  uint32_t coins = tp_coins_showing(position, colors);
  return coins ? __builtin_ctz(coins) + 1 : 0;
}

int tp_first_best_coin(const tp_position *position, const tp_analysis *analysis) {
  return first_coin_showing(position, tp_best_colors(analysis));
}

static tp_turn_reason reason_of(const tp_tenpenny_hint *hint) {
  if (hint->coin == 0) return TP_TURN_PROVEN;
  if (hint->instead_of) return TP_TURN_EXCEPTION;
  if (hint->rule.line > 0) return (tp_turn_reason)(TP_TURN_COUNT + hint->rule.line - 1);
  return __builtin_popcount(hint->colors) == 1 ? TP_TURN_ONLY : TP_TURN_TIE;
}

static void follow_card(const tp_position *position, unsigned best, tp_tenpenny_hint *hint) {
  tp_card_advice *card = &hint->card;
  const tp_card_working *working = &card->working;
  card->colors = best & working->colors ? best & working->colors : best;
  card->instead_of = working->colors & ~best;
  bool agree = card->colors >> position->top[hint->coin - 1] & 1;
  card->coin = agree ? hint->coin : first_coin_showing(position, card->colors);
  card->reason = card->instead_of                        ? TP_CARD_STRAYED
                 : working->excepted                     ? TP_CARD_EXCEPTION
                 : working->line                         ? TP_CARD_LINE
                 : __builtin_popcount(card->colors) == 1 ? TP_CARD_ONLY
                                                         : TP_CARD_TIE;
}

tp_status tp_tenpenny_advise(tp_solver *solver, const tp_position *position, tp_model model,
                             tp_tenpenny_hint *hint, tp_fault *fault) {
  TP_TRY(tp_analyze(solver, position, model, &hint->analysis, fault));
  tp_deduce(position, &hint->deduction);
  hint->witness = tp_witness_for_all(position);
  hint->rule = tp_rule_apply(position);
  unsigned best = tp_best_colors(&hint->analysis), both = best & hint->rule.colors;
  hint->colors = both ? both : best;
  hint->instead_of = hint->rule.colors & ~best;
  hint->coin = first_coin_showing(position, hint->colors);
  hint->reason = reason_of(hint);
  hint->card = (tp_card_advice){.coin = 0};
  TP_TRY(tp_card_consult(solver, position, model, &hint->card.working, fault));
  if (hint->card.working.colors) follow_card(position, best, hint);
  return TP_OK;
}
