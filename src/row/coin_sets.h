// The real coins that Row can be played with: all that the program knows of each currency.
#ifndef TP_ROW_COIN_SETS_H
#define TP_ROW_COIN_SETS_H

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

enum { TP_MOST_COIN_SETS = 16, TP_MOST_KINDS_OF_COIN = 8 };

typedef enum { TP_COPPER, TP_SILVER, TP_GOLD } tp_metal; // as it looks, not as it is made
typedef enum { TP_ROUND, TP_SEVEN_SIDES, TP_TWELVE_SIDES, TP_SEVEN_NOTCHES } tp_coin_shape;
extern const char *const tp_metal_names[TP_GOLD + 1];
extern const char *const tp_coin_shape_names[TP_SEVEN_NOTCHES + 1];

typedef struct {
  int value; // 0 ends a set's list
  const char *name;
  int diameter; // in hundredths of a millimetre
  tp_coin_shape shape;
  tp_metal metal, centre; // they differ in a coin made of a ring and a centre
  const char *spelling;   // a word that may be typed for it, or NULL
} tp_coin_kind;

// A currency has a large unit, such as the pound, and a small one, which every amount counts.
typedef struct {
  const char *name;              // as options and requests spell it
  const char *code;              // ISO 4217
  int decimals;                  // the large unit is 10^decimals of the small; with 0 they are one
  bool decimal_comma;            // whether some of its countries write 1,50
  const char *sign, *small_sign; // as in "£1" and "20p"
  const char *spellings, *small_spellings; // what else may follow a number, in lower case
  tp_coin_kind coins[TP_MOST_KINDS_OF_COIN + 1];
} tp_coin_set;

// Records hold a set's index, and seeds deal from its coins by their order, so neither may change.
// Everywhere, a set of NULL means plain numbers, and has no coins.
extern const tp_coin_set tp_coin_sets[];
extern const int tp_coin_set_count;
#define TP_US_COINS (&tp_coin_sets[0])

// What can be dealt, as every front end spells it: each set, and then "numbers".
typedef struct {
  const char *names[TP_MOST_COIN_SETS + 1];
  size_t count;
} tp_coin_choices;
tp_coin_choices tp_list_coin_choices(void);
const tp_coin_set *tp_chosen_coin_set(int choice);
const char *tp_coin_set_name(const tp_coin_set *set);

// What a text says of its money. "5c" could be in two sets, and "2p dime" is in none.
typedef struct {
  bool is_money;
  unsigned sets; // a bit for each that it could be in
} tp_typed_money;

static inline unsigned tp_coin_set_bit(const tp_coin_set *set) {
  return set ? 1U << (set - tp_coin_sets) : 0;
}
const tp_coin_set *tp_first_coin_set(unsigned sets); // NULL if there are none

int tp_kinds_of_coin(const tp_coin_set *set);
const tp_coin_kind *tp_find_coin(const tp_coin_set *set, int64_t units, int decimals); // or NULL

// Any coins of the set, or whole numbers from 1 to 20. Seeds must keep their deals.
void tp_deal_coins(tp_random *random, const tp_coin_set *set, int64_t coins[], int count);

typedef struct {
  char text[32];
} tp_money;

// In English: "27p", "£1", "£1.20", or the bare amount.
tp_money tp_money_of(const tp_coin_set *set, int64_t units, int decimals);

#endif
