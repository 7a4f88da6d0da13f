// How one coin is written, and what that is worth. Nothing here knows of the coin's neighbours.
#ifndef TP_ROW_READ_SPELLING_H
#define TP_ROW_READ_SPELLING_H

#include "row/coin_sets.h"
#include "row/read/glyph.h"
#include "tuppence/row.h"

typedef struct {
  unsigned sets; // a bit for each set of coins that has such a unit; 0 for a plain number
  bool large;    // as £ is, and not as p is
} tp_unit;

// Marks that may stand either inside a number or between two.
enum { TP_JOINERS = TP_COMMA | TP_NO_BREAK | TP_THIN };

typedef struct {
  tp_span text, after;
  bool negative;
  tp_unit unit;
  int exponent;
  unsigned joined;                       // the joiners that are in the numeral
  size_t leading_digits;                 // before any mark
  bool padded;                           // with a needless zero
  bool reads_with_dot, reads_with_comma; // as the decimal mark
  char numeral[TP_MAX_COIN_BYTES + 1];   // digits, '.', ',' and '_' for any other grouping mark
} tp_spelling;

// Spells out the coin that starts the view, reading through `joiners` between digits. False if
// no coin ends at a separator or a comment; `joined` is set even so.
bool tp_spell(tp_span view, unsigned joiners, tp_spelling *coin);

bool tp_starts_with_coin(tp_span view);
bool tp_is_coin(tp_span text); // and nothing else

// Whether the coin is digits and nothing else, as a count is, and if so their value.
bool tp_is_count(const tp_spelling *coin, uint64_t *count);

// The coin is worth digits * 10^exponent, with no zero ending the digits. Money is in small units.
// False if there are too many digits for 64 bits; the exponent is set even so.
bool tp_worth(const tp_spelling *coin, char decimal_mark, uint64_t *digits, int *exponent);

bool tp_is_year(tp_span word);
bool tp_is_missing(tp_span word);    // NA and the like
bool tp_is_money_word(tp_span word); // a coin's name or a unit

// The coin's name that the word misspells or is the plural of, or NULL.
const char *tp_nearest_coin_name(tp_span word);

#endif
