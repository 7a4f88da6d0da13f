// Which coins a game of Row is played with. The released tp_row_setup knows only US coins and
// numbers, so other money is "own" coins there, and the match keeps the rest beside it.
#ifndef TP_MATCH_ROW_MONEY_H
#define TP_MATCH_ROW_MONEY_H

#include "base/fault.h"
#include "match/codec.h"
#include "row/coin_sets.h"
#include "tuppence/match.h"

typedef struct {
  const tp_coin_set *set; // NULL unless it says more than the setup does
  bool dealt;             // from that set, by the seed
} tp_row_money;

// What can be dealt, as every front end spells it: each set, and then "numbers".
typedef struct {
  const char *names[TP_MOST_COIN_SETS + 1];
} tp_coin_choices;
tp_coin_choices tp_list_coin_choices(void);
const tp_coin_set *tp_chosen_coin_set(int choice);
const char *tp_coin_set_name(const tp_coin_set *set);

// The money that someone's own coins are in, or NULL. The currency that they typed comes first.
// Bare numbers are the `preferred` set's coins, or else US coins, only if every one is such a coin;
// if no set is preferred, they stay numbers.
const tp_coin_set *tp_coin_set_for(const tp_row_setup *row, unsigned typed,
                                   const tp_coin_set *preferred);

// NULL for plain numbers.
const tp_coin_set *tp_match_coin_set(const tp_match *match);

// As tp_match_deal. Unless the source is TP_COINS_OWN, it deals from `set`, or numbers if that is
// NULL. `winnable` moves on from the seed to one whose coins the person wins with perfect play.
tp_status tp_row_deal(tp_setup setup, const tp_coin_set *set, bool winnable, tp_match *match,
                      tp_fault *fault);

// The next game of the same kind, with new coins.
tp_status tp_row_deal_next(tp_match *match, bool winnable, tp_fault *fault);

// Its part of a record.
void tp_code_money(tp_codec *codec, tp_row_money *money);

#endif
