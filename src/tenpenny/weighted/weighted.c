#include "tenpenny/weighted/weighted.h"

#include "tenpenny/mix/mix.h"
#include "tenpenny/rules/position.h"

#include <stdlib.h>
#include <string.h>

struct tp_weighted {
  tp_tree *tree; // NULL until a pattern is solved
  tp_reply reply;
  tp_model model;
};

tp_status tp_weighted_new(tp_weighted **memo, tp_fault *fault) {
  *memo = calloc(1, sizeof **memo);
  return *memo ? TP_OK : TP_OUT_OF_MEMORY(fault);
}

static void forget(tp_weighted *memo) {
  tp_reply_free(&memo->reply);
  tp_tree_free(memo->tree);
  memo->tree = NULL;
}

void tp_weighted_free(tp_weighted *memo) {
  if (!memo) return;
  forget(memo);
  free(memo);
}

// The layouts that lack one coin share the same total, whichever the coin.
static void weigh_evenly(const tp_layouts *layouts, mpz_t weights[]) {
  unsigned lacking[TP_MAX_COLORS][TP_MAX_COLORS] = {{0}};
  const tp_layout *end = layouts->all + layouts->count;
  for (const tp_layout *layout = layouts->all; layout < end; layout++)
    lacking[layout->low][layout->high]++;
  mpz_t total;
  mpz_init_set_ui(total, 1);
  for (const tp_layout *layout = layouts->all; layout < end; layout++)
    mpz_lcm_ui(total, total, lacking[layout->low][layout->high]);
  for (const tp_layout *layout = layouts->all; layout < end; layout++)
    mpz_divexact_ui(weights[layout->class], total, lacking[layout->low][layout->high]);
  mpz_clear(total);
}

static void weigh_by_stored_mix(const tp_layouts *layouts, mpz_t weights[]) {
  const tp_stored_mixes *entry = tp_mixes_for(layouts->pattern);
  for (int c = 0; c < layouts->class_count; c++)
    tp_mpz_set_u64(weights[c], entry->weights[c]);
}

static tp_status learn(tp_weighted *memo, int colors, const int pattern[TP_MAX_COLORS],
                       tp_model model, const tp_control *control, tp_fault *fault) {
  if (memo->tree && memo->model == model &&
      memcmp(memo->tree->layouts.pattern, pattern, sizeof memo->tree->layouts.pattern) == 0)
    return TP_OK;
  forget(memo);
  TP_TRY(tp_tree_new(colors, pattern, control, &memo->tree, fault));
  tp_status status = tp_reply_init(&memo->reply, memo->tree, fault);
  if (status != TP_OK) {
    forget(memo);
    return status;
  }
  memo->model = model;
  (model == TP_MODEL_EVEN ? weigh_evenly : weigh_by_stored_mix)(&memo->tree->layouts,
                                                                memo->reply.weights);
  tp_reply_solve(&memo->reply);
  return TP_OK;
}

tp_status tp_weighted_solve(tp_weighted *memo, const tp_position *position, tp_model model,
                            const tp_control *control, mpz_t weight, mpz_t turns, tp_fault *fault) {
  int pattern[TP_MAX_COLORS];
  tp_renaming sorted = tp_sort_tops(position, pattern);
  TP_TRY(learn(memo, position->colors, pattern, model, control, fault));
  tp_coin_bits seen = tp_coin_bits_renamed(tp_coin_bits_seen(position), &sorted);
  tp_reply_weigh(&memo->reply, seen, NULL, weight);
  tp_tree_place place;
  if (tp_tree_find(memo->tree, seen, &place))
    mpz_set(turns, memo->reply.turns[place.node]);
  else
    mpz_set_ui(turns, 0);
  return TP_OK;
}

tp_status tp_weighted_reply(tp_weighted *memo, const tp_position *position, tp_model model,
                            const tp_control *control, const tp_reply **reply, tp_fault *fault) {
  int pattern[TP_MAX_COLORS];
  tp_sort_tops(position, pattern);
  *reply = &memo->reply;
  return learn(memo, position->colors, pattern, model, control, fault);
}

void tp_weighted_missing(const tp_weighted *memo, const tp_position *position, tp_pair coin,
                         mpz_t weight) {
  int pattern[TP_MAX_COLORS];
  tp_renaming sorted = tp_sort_tops(position, pattern);
  tp_pair missing = tp_pair_of(sorted.to[coin.low], sorted.to[coin.high]);
  tp_reply_weigh(&memo->reply, tp_coin_bits_renamed(tp_coin_bits_seen(position), &sorted), &missing,
                 weight);
}
