#include "row/read/spelling.h"

#include "base/fault.h"
#include "base/words.h"

#include <string.h>

enum { CENT_SIGN = 0xA2, POUND_SIGN = 0xA3, EURO_SIGN = 0x20AC, HUGE_EXPONENT = 1000 };

static const char *const coin_names[] = {"penny", "nickel", "dime", "quarter"};
static const char *const coin_values[] = {"1", "5", "10", "25"};

static bool at_digit(tp_span span) {
  return span.at < span.end && *span.at >= '0' && *span.at <= '9';
}

static size_t count_digits(const char *numeral) {
  size_t count = 0;
  while (numeral[count] >= '0' && numeral[count] <= '9')
    count++;
  return count;
}

static bool take_sign(tp_span *rest, bool *negative) {
  *negative = tp_accept(rest, '-');
  return *negative || tp_accept(rest, '+');
}

static unsigned take_currency(tp_span *rest) {
  if (tp_accept(rest, '$')) return TP_DOLLARS;
  if (tp_accept(rest, EURO_SIGN)) return TP_EUROS;
  return tp_accept(rest, POUND_SIGN) ? TP_POUNDS : 0;
}

static unsigned unit_named(tp_span word) {
  if (tp_is_among(word, "c cent cents")) return TP_CENTS | TP_DOLLARS | TP_EUROS;
  if (tp_is_among(word, "ct")) return TP_CENTS | TP_EUROS;
  if (tp_is_among(word, "p pence")) return TP_CENTS | TP_POUNDS;
  if (tp_is_among(word, "dollar dollars usd")) return TP_DOLLARS;
  if (tp_is_among(word, "euro euros eur")) return TP_EUROS;
  return tp_is_among(word, "pound pounds gbp") ? TP_POUNDS : 0;
}

static bool ends_coin(tp_span rest) {
  return (tp_kind(rest) & TP_GAP) || tp_starts_comment(rest) || tp_is_full_stop(rest);
}

// A unit after the number, or the L that marks a long integer in C, Java and R.
static void take_suffix(tp_span *rest, tp_spelling *coin) {
  tp_span start = tp_skip(*rest, TP_SPACES), after = tp_skip(start, TP_LETTER);
  if (!(tp_kind(start) & (TP_LETTER | TP_SYMBOL))) return;
  unsigned unit = after.at > start.at            ? unit_named((tp_span){start.at, after.at})
                  : tp_accept(&after, CENT_SIGN) ? TP_CENTS | TP_DOLLARS | TP_EUROS
                                                 : take_currency(&after);
  if (unit && ends_coin(after)) { // in "5 $1" the sign belongs to the next coin
    coin->unit = unit;
    *rest = after;
  } else if (tp_accept(rest, 'L')) {
    tp_accept(rest, 'L');
  }
}

static void take_exponent(tp_span *rest, tp_spelling *coin) {
  tp_span after = *rest;
  bool negative;
  if (!tp_accept(&after, 'e') && !tp_accept(&after, 'E')) return;
  take_sign(&after, &negative);
  if (!at_digit(after)) return;
  for (; at_digit(after); after.at++)
    if (coin->exponent < HUGE_EXPONENT) coin->exponent = coin->exponent * 10 + (*after.at - '0');
  if (negative) coin->exponent = -coin->exponent;
  *rest = after;
}

static bool take_numeral(tp_span *rest, unsigned joiners, tp_spelling *coin) {
  size_t length = 0, digits = 0;
  for (tp_glyph glyph; length < TP_MAX_COIN_BYTES; rest->at += glyph.length) {
    glyph = tp_glyph_at(*rest);
    char mark = (char)glyph.character;
    if (glyph.kind == TP_DIGIT) {
      digits++;
    } else if (glyph.character != '.' || tp_is_full_stop(*rest)) {
      bool joins = (glyph.kind & joiners) || glyph.character == '_' || glyph.character == '\'';
      if (!joins || !digits || !at_digit((tp_span){rest->at + glyph.length, rest->end})) break;
      coin->joined |= glyph.kind & joiners;
      mark = glyph.kind == TP_COMMA ? ',' : '_';
    }
    coin->numeral[length++] = mark;
  }
  coin->numeral[length] = '\0';
  return digits > 0;
}

// Digits group in threes, or in twos before the last three as in India.
static bool reads_with(const char *numeral, char decimal_mark) {
  size_t group = count_digits(numeral);
  const char *at = numeral + group;
  char grouping_mark = *at;
  if (grouping_mark && grouping_mark != decimal_mark) {
    if (group == 0 || group > 3 || numeral[0] == '0') return false;
    for (; *at == grouping_mark; at += 1 + group) {
      group = count_digits(at + 1);
      if (group != 2 && group != 3) return false;
    }
    if (group != 3) return false;
  }
  if (*at == decimal_mark) at += 1 + count_digits(at + 1);
  return *at == '\0';
}

static bool take_name(tp_span *rest, tp_spelling *coin) {
  tp_span word = {rest->at, tp_skip(*rest, TP_LETTER).at};
  int name = tp_find_word(word.at, tp_span_length(word), coin_names, TP_COUNT(coin_names));
  tp_span after = {word.end, rest->end};
  bool possessive = tp_accept(&after, '\'') && tp_glyph_at(after).kind == TP_LETTER;
  if (name < 0 || possessive) return false;
  memcpy(coin->numeral, coin_values[name], strlen(coin_values[name]) + 1);
  coin->unit = TP_CENTS | TP_DOLLARS | (name == 0 ? TP_POUNDS : 0);
  rest->at = word.end;
  return true;
}

static bool take_number(tp_span *rest, unsigned joiners, tp_spelling *coin) {
  bool has_sign = take_sign(rest, &coin->negative);
  coin->unit = take_currency(rest);
  if (coin->unit) *rest = tp_skip(*rest, TP_SPACES);
  if (!has_sign) take_sign(rest, &coin->negative);
  if (!take_numeral(rest, joiners, coin)) return false;
  take_exponent(rest, coin);
  if (!coin->unit) take_suffix(rest, coin);
  return true;
}

// NumPy prints each number of a list as np.int64(5).
static bool take_numpy(tp_span *rest, tp_spelling *coin) {
  tp_span type = tp_until(*rest, TP_DIGIT | TP_GAP);
  *rest = tp_skip((tp_span){type.end, rest->end}, TP_DIGIT);
  return tp_is_among(type, "np.int np.uint np.float") && tp_accept(rest, '(') &&
         take_number(rest, 0, coin) && tp_accept(rest, ')');
}

bool tp_spell(tp_span view, unsigned joiners, tp_spelling *coin) {
  *coin = (tp_spelling){0};
  tp_span rest = view;
  bool taken = tp_kind(view) == TP_LETTER ? take_name(&rest, coin) || take_numpy(&rest, coin)
                                          : take_number(&rest, joiners, coin);
  if (!taken) return false;
  coin->text = (tp_span){view.at, rest.at};
  coin->reads_with_dot = reads_with(coin->numeral, '.');
  coin->reads_with_comma = reads_with(coin->numeral, ',');
  return (coin->reads_with_dot || coin->reads_with_comma) &&
         tp_span_length(coin->text) <= TP_MAX_COIN_BYTES && ends_coin(rest);
}

bool tp_starts_with_coin(tp_span view) {
  tp_spelling coin;
  return tp_spell(view, 0, &coin) || tp_spell(view, TP_JOINERS, &coin);
}

bool tp_is_coin(tp_span text) {
  tp_spelling coin;
  return tp_spell(text, TP_JOINERS | TP_SPACE, &coin) && coin.text.end == text.end;
}

bool tp_is_count(const tp_spelling *coin, uint64_t *count) {
  return tp_parse_unsigned(coin->text.at, tp_span_length(coin->text), count);
}

size_t tp_leading_digits(const tp_spelling *coin) {
  return count_digits(coin->numeral);
}

bool tp_is_padded(const tp_spelling *coin) {
  return coin->numeral[0] == '0' && tp_leading_digits(coin) > 1;
}

bool tp_worth(const tp_spelling *coin, char decimal_mark, uint64_t *digits, int *exponent) {
  char figures[sizeof coin->numeral];
  size_t count = 0;
  bool in_fraction = false;
  *exponent = coin->exponent + (tp_is_whole_unit(coin->unit) ? 2 : 0);
  for (const char *at = coin->numeral; *at; at++) {
    in_fraction |= *at == decimal_mark;
    if (*at < '0' || *at > '9') continue;
    figures[count++] = *at;
    *exponent -= in_fraction;
  }
  for (; count > 1 && figures[count - 1] == '0'; count--)
    ++*exponent;
  if (!tp_parse_unsigned(figures, count, digits)) return false;
  if (*digits == 0) *exponent = 0;
  return true;
}

bool tp_is_money_word(tp_span word) {
  return unit_named(word) || tp_starts_with_coin(word);
}

const char *tp_nearest_coin_name(tp_span word) {
  if (tp_is_word(word.at, tp_span_length(word), "pennies")) return coin_names[0];
  int name = tp_nearest_word(word.at, tp_span_length(word), coin_names, TP_COUNT(coin_names));
  return name < 0 ? NULL : coin_names[name];
}
