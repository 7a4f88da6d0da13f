// Which money a game of Row is played with.
#include "match/row/row.h"

#include <inttypes.h>
#include <string.h>

static bool are_coins_of(const tp_coin_set *set, const tp_row_game_setup *row) {
  for (int i = 0; i < row->count; i++)
    if (!tp_find_coin(set, row->coins[i], 0)) return false;
  return row->decimals == 0;
}

tp_status tp_row_check_count(int64_t count, tp_fault *fault) {
  if (count >= 1 && count <= TP_MATCH_MAX_COINS) return TP_OK;
  return TP_FAIL(fault, count < 1 ? TP_BAD_INPUT : TP_OVER_LIMIT, FAULT_COIN_COUNT,
                 "a game has 1 to %d coins, not %" PRId64, TP_MATCH_MAX_COINS, count);
}

tp_status tp_row_use_coins(const tp_coins *coins, tp_typed_money typed, tp_row_game_setup *row,
                           tp_fault *fault) {
  TP_TRY(tp_row_check_count((int64_t)coins->count, fault));
  row->own = true;
  row->count = (int)coins->count;
  row->decimals = coins->decimals;
  memcpy(row->coins, coins->values, coins->count * sizeof *coins->values);
  if (typed.sets && !(typed.sets & tp_coin_set_bit(row->set)))
    row->set = tp_first_coin_set(typed.sets);
  else if (!typed.sets && row->set && !are_coins_of(row->set, row))
    tp_row_use_source(TP_COINS_OWN, row);
  return TP_OK;
}

tp_coin_source tp_row_source(const tp_row_game_setup *row) {
  if (!row->set && (!row->own || are_coins_of(TP_US_COINS, row))) return TP_COINS_NUMBERS;
  return row->set == TP_US_COINS && !row->own ? TP_COINS_US : TP_COINS_OWN;
}

void tp_row_use_source(tp_coin_source source, tp_row_game_setup *row) {
  row->own = source == TP_COINS_OWN;
  row->set =
      (row->own ? are_coins_of(TP_US_COINS, row) : source == TP_COINS_US) ? TP_US_COINS : NULL;
}

bool tp_row_names_money(const tp_row_game_setup *row) {
  return row->set && !(row->set == TP_US_COINS && are_coins_of(TP_US_COINS, row));
}
