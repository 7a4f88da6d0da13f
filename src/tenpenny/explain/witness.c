#include "tenpenny/explain/explain.h"

#include "tenpenny/rules/position.h"
#include "tenpenny/rules/unseen.h"

static tp_witness witness_of(const tp_position *position, const tp_unseen *unseen, unsigned set) {
  tp_witness witness = {.colors = set, .showing = tp_coins_showing(position, set)};
  for (int low = 0; low < position->colors; low++)
    for (int high = low + 1; high < position->colors; high++)
      if (tp_has_color(unseen->partners[low], high) && (set & (1U << low | 1U << high)))
        witness.unseen[witness.count++] = (tp_pair){low, high};
  return witness;
}

tp_witness tp_witness_for_all(const tp_position *position) {
  tp_unseen unseen = tp_unseen_of(position);
  return witness_of(position, &unseen,
                    tp_unseen_shown(&unseen) & ~tp_unseen_tight(&unseen, position->colors));
}

static tp_witness smallest_witness(const tp_position *position, tp_pair coin) {
  tp_unseen unseen = tp_unseen_of(position);
  unsigned shown = tp_unseen_shown(&unseen), smallest = 0;
  int fewest = TP_MAX_PAIRS;
  for (unsigned set = shown; set; set = (set - 1) & shown) {
    int count = tp_unseen_showing(&unseen, set);
    if (!(set & tp_pair_colors(coin)) || count > fewest || count != tp_unseen_faced(&unseen, set))
      continue;
    smallest = set;
    fewest = count;
  }
  return witness_of(position, &unseen, smallest);
}

static int seen_at(const tp_position *position, tp_pair coin) {
  for (int i = 0; i < position->count; i++)
    if (tp_pair_equal(coin, tp_pair_of(position->top[i], position->under[i]))) return i + 1;
  return 0;
}

tp_coin_standing tp_standing_of(const tp_position *position, tp_pair coin) {
  int at = seen_at(position, coin);
  if (at) return (tp_coin_standing){.status = TP_COIN_SEEN, .at = at};
  tp_witness witness = smallest_witness(position, coin);
  if (witness.count) return (tp_coin_standing){.status = TP_COIN_RULED_OUT, .witness = witness};
  tp_unseen unseen = tp_unseen_of(position);
  bool proven = tp_unseen_tight(&unseen, position->colors) == tp_pair_colors(coin);
  return (tp_coin_standing){.status = proven ? TP_COIN_MISSING : TP_COIN_SUSPECT};
}
