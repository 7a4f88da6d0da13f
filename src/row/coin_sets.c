#include "row/coin_sets.h"

#include "base/amount.h"
#include "base/fault.h"

#include <stdio.h>
#include <string.h>

const char *const tp_metal_names[] = {"copper", "silver", "gold"};
const char *const tp_coin_shape_names[] = {"round", "seven-sides", "twelve-sides", "seven-notches"};

// Sizes are those that the US Mint, the Royal Mint and the European Central Bank publish.
const tp_coin_set tp_coin_sets[] = {
    {.name = "us",
     .code = "USD",
     .decimals = 2,
     .sign = "$",
     .small_sign = "¢",
     .spellings = "dollar dollars usd",
     .small_spellings = "c cent cents",
     .coins = {{1, "penny", 1905, TP_ROUND, TP_COPPER, TP_COPPER, "penny"},
               {5, "nickel", 2121, TP_ROUND, TP_SILVER, TP_SILVER, "nickel"},
               {10, "dime", 1791, TP_ROUND, TP_SILVER, TP_SILVER, "dime"},
               {25, "quarter", 2426, TP_ROUND, TP_SILVER, TP_SILVER, "quarter"}}},
    {.name = "uk",
     .code = "GBP",
     .decimals = 2,
     .sign = "£",
     .small_sign = "p",
     .spellings = "pound pounds gbp",
     .small_spellings = "pence",
     .coins = {{1, "one penny", 2030, TP_ROUND, TP_COPPER, TP_COPPER, "penny"},
               {2, "two pence", 2590, TP_ROUND, TP_COPPER, TP_COPPER, NULL},
               {5, "five pence", 1800, TP_ROUND, TP_SILVER, TP_SILVER, NULL},
               {10, "ten pence", 2450, TP_ROUND, TP_SILVER, TP_SILVER, NULL},
               {20, "twenty pence", 2140, TP_SEVEN_SIDES, TP_SILVER, TP_SILVER, NULL},
               {50, "fifty pence", 2730, TP_SEVEN_SIDES, TP_SILVER, TP_SILVER, NULL},
               {100, "one pound", 2343, TP_TWELVE_SIDES, TP_GOLD, TP_SILVER, NULL},
               {200, "two pounds", 2840, TP_ROUND, TP_GOLD, TP_SILVER, NULL}}},
    {.name = "euro",
     .code = "EUR",
     .decimals = 2,
     .decimal_comma = true,
     .sign = "€",
     .small_sign = "c",
     .spellings = "euro euros eur",
     .small_spellings = "¢ ct cent cents",
     .coins = {{1, "one cent", 1625, TP_ROUND, TP_COPPER, TP_COPPER, NULL},
               {2, "two cents", 1875, TP_ROUND, TP_COPPER, TP_COPPER, NULL},
               {5, "five cents", 2125, TP_ROUND, TP_COPPER, TP_COPPER, NULL},
               {10, "ten cents", 1975, TP_ROUND, TP_GOLD, TP_GOLD, NULL},
               {20, "twenty cents", 2225, TP_SEVEN_NOTCHES, TP_GOLD, TP_GOLD, NULL},
               {50, "fifty cents", 2425, TP_ROUND, TP_GOLD, TP_GOLD, NULL},
               {100, "one euro", 2325, TP_ROUND, TP_GOLD, TP_SILVER, NULL},
               {200, "two euros", 2575, TP_ROUND, TP_SILVER, TP_GOLD, NULL}}}};

const int tp_coin_set_count = TP_COUNT(tp_coin_sets);
_Static_assert(TP_COUNT(tp_coin_sets) <= TP_MOST_COIN_SETS, "raise TP_MOST_COIN_SETS");

const tp_coin_set *tp_chosen_coin_set(int choice) {
  return choice < tp_coin_set_count ? &tp_coin_sets[choice] : NULL;
}

const char *tp_coin_set_name(const tp_coin_set *set) {
  return set ? set->name : "numbers";
}

tp_coin_choices tp_list_coin_choices(void) {
  tp_coin_choices choices = {.count = TP_COUNT(tp_coin_sets) + 1};
  for (int i = 0; i <= tp_coin_set_count; i++)
    choices.names[i] = tp_coin_set_name(tp_chosen_coin_set(i));
  return choices;
}

int tp_kinds_of_coin(const tp_coin_set *set) {
  int count = 0;
  while (set && set->coins[count].value)
    count++;
  return count;
}

const tp_coin_set *tp_first_coin_set(unsigned sets) {
  return sets ? &tp_coin_sets[__builtin_ctz(sets)] : NULL;
}

const tp_coin_kind *tp_find_coin(const tp_coin_set *set, int64_t units, int decimals) {
  for (int i = 0; i < tp_kinds_of_coin(set); i++)
    if (set->coins[i].value * (int64_t)tp_power_of_ten(decimals) == units) return &set->coins[i];
  return NULL;
}

void tp_deal_coins(tp_random *random, const tp_coin_set *set, int64_t coins[], int count) {
  enum { LARGEST_NUMBER = 20 };
  int kinds = set ? tp_kinds_of_coin(set) : LARGEST_NUMBER;
  for (int i = 0; i < count; i++) {
    int kind = (int)tp_random_below(random, (uint64_t)kinds);
    coins[i] = set ? set->coins[kind].value : kind + 1;
  }
}

tp_money tp_money_of(const tp_coin_set *set, int64_t units, int decimals) {
  tp_money money;
  if (!set || (set->decimals && tp_magnitude(units) < tp_power_of_ten(decimals + set->decimals))) {
    snprintf(money.text, sizeof money.text, "%s%s", tp_amount_of(units, decimals).text,
             set ? set->small_sign : "");
    return money;
  }
  tp_amount large = tp_amount_of((int64_t)tp_magnitude(units), decimals + set->decimals);
  const char *point = strchr(large.text, '.');
  int zeros = point ? set->decimals - (int)strlen(point + 1) : 0;
  snprintf(money.text, sizeof money.text, "%s%s%s%.*s", units < 0 ? "-" : "", set->sign, large.text,
           zeros > 0 ? zeros : 0, "000");
  return money;
}
