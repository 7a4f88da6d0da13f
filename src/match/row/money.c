#include "match/row/money.h"

#include "base/fault.h"
#include "match/match.h"
#include "match/row/row.h"

const tp_coin_set *tp_chosen_coin_set(int choice) {
  return choice < tp_coin_set_count ? &tp_coin_sets[choice] : NULL;
}

const char *tp_coin_set_name(const tp_coin_set *set) {
  return set ? set->name : "numbers";
}

tp_coin_choices tp_list_coin_choices(void) {
  tp_coin_choices choices;
  for (int i = 0; i <= tp_coin_set_count; i++)
    choices.names[i] = tp_coin_set_name(tp_chosen_coin_set(i));
  return choices;
}

static bool are_coins_of(const tp_coin_set *set, const tp_row_setup *row) {
  for (int i = 0; i < row->count; i++)
    if (!tp_find_coin(set, row->coins[i], 0)) return false;
  return row->decimals == 0;
}

const tp_coin_set *tp_coin_set_for(const tp_row_setup *row, unsigned typed,
                                   const tp_coin_set *preferred) {
  if (typed & tp_coin_set_bit(preferred)) return preferred;
  if (typed) return tp_first_coin_set(typed);
  if (!preferred || are_coins_of(preferred, row)) return preferred;
  return are_coins_of(TP_US_COINS, row) ? TP_US_COINS : NULL;
}

const tp_coin_set *tp_match_coin_set(const tp_match *match) {
  const tp_row_setup *row = &match->setup.row;
  if (match->money.set || row->source == TP_COINS_NUMBERS) return match->money.set;
  return tp_coin_set_for(row, 0, TP_US_COINS);
}

static tp_status deal_once(tp_setup setup, const tp_coin_set *set, tp_match *match,
                           tp_fault *fault) {
  bool own = setup.row.source == TP_COINS_OWN;
  if (!own) setup.row.source = set ? TP_COINS_US : TP_COINS_NUMBERS;
  TP_TRY(tp_match_deal(&setup, match, fault));
  if (set == tp_match_coin_set(match)) return TP_OK;
  if (!set) { // numbers of the player's own, which would pass for US coins
    match->setup.row.source = TP_COINS_NUMBERS;
    return TP_OK;
  }
  match->money = (tp_row_money){set, !own};
  if (own) return TP_OK;
  tp_row_setup *row = &match->setup.row;
  tp_random random = tp_random_new(setup.seed, TP_STREAM_DEAL);
  tp_deal_coins(&random, set, row->coins, row->count);
  row->source = TP_COINS_OWN;
  return TP_OK;
}

static tp_status person_can_win(const tp_row_setup *row, bool *can, tp_fault *fault) {
  // The first player never loses an even count, and all but never a loop.
  if (row->computer_starts && (row->count % 2 == 0 || row->count == 1 || row->loop))
    return TP_REFUSE(fault, FAULT_NOT_WINNABLE,
                     "the second player can be dealt a win only in a row of 3, 5, 7 or another "
                     "odd number of coins");
  tp_row_game game = tp_row_game_start(row->coins, row->count, row->loop);
  tp_row_moves moves;
  TP_TRY(tp_row_value_moves(&game, &moves, fault));
  int64_t margin = moves.all[moves.best].margin;
  *can = row->computer_starts ? margin < 0 : margin > 0;
  return TP_OK;
}

tp_status tp_row_deal(tp_setup setup, const tp_coin_set *set, bool winnable, tp_match *match,
                      tp_fault *fault) {
  tp_match fresh;
  for (bool done = false; !done; setup.seed = tp_next_seed(setup.seed)) {
    TP_TRY(deal_once(setup, set, &fresh, fault));
    done = !winnable || setup.row.source == TP_COINS_OWN;
    if (!done) TP_TRY(person_can_win(&fresh.setup.row, &done, fault));
  }
  *match = fresh;
  return TP_OK;
}

tp_status tp_row_deal_next(tp_match *match, bool winnable, tp_fault *fault) {
  tp_setup setup = match->setup;
  const tp_coin_set *set = setup.row.source == TP_COINS_US ? TP_US_COINS : match->money.set;
  setup.seed = tp_next_seed(setup.seed);
  setup.row.source = TP_COINS_NUMBERS;
  return tp_row_deal(setup, set, winnable, match, fault);
}

void tp_code_money(tp_codec *codec, tp_row_money *money) {
  int index = money->set ? (int)(money->set - tp_coin_sets) : 0;
  money->set = &tp_coin_sets[tp_code_small(codec, index, tp_coin_set_count - 1)];
  tp_code_flags(codec, (bool *[]){&money->dealt}, 1);
}
