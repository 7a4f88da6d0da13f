#include "row/read/spelling.h"

#include "base/fault.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { HUGE_EXPONENT = 1000 };
#define DIGITS "0123456789"

static bool take_sign(tp_span *rest, bool *negative) {
  *negative = tp_accept(rest, '-');
  return *negative || tp_accept(rest, '+');
}

static tp_unit unit_named(tp_span word) {
  tp_unit unit = {0};
  for (const tp_coin_set *set = tp_coin_sets; set < tp_coin_sets + tp_coin_set_count; set++) {
    bool large = tp_is_among(word, set->sign) || tp_is_among(word, set->spellings);
    if (large || tp_is_among(word, set->small_sign) || tp_is_among(word, set->small_spellings))
      unit = (tp_unit){unit.sets | tp_coin_set_bit(set), large};
  }
  return unit;
}

// Moves past a sign such as $ or ¢, if one is next.
static tp_unit take_unit_sign(tp_span *rest) {
  tp_glyph glyph = tp_glyph_at(*rest);
  if (glyph.kind != TP_SYMBOL) return (tp_unit){0};
  char sign[4];
  tp_unit unit = unit_named((tp_span){sign, sign + tp_encode_character(glyph.character, sign)});
  if (unit.sets) rest->at += glyph.length;
  return unit;
}

static bool ends_coin(tp_span rest) {
  return (tp_kind(rest) & TP_SEPARATING) || tp_starts_comment(rest) || tp_is_full_stop(rest);
}

// A unit after the number, or the L that marks a long integer in C, Java and R.
static void take_suffix(tp_span *rest, tp_spelling *coin) {
  tp_span start = tp_skip(*rest, TP_SPACES), after = tp_skip(start, TP_LETTER);
  if (!(tp_kind(start) & (TP_LETTER | TP_SYMBOL))) return;
  tp_unit unit =
      after.at > start.at ? unit_named((tp_span){start.at, after.at}) : take_unit_sign(&after);
  if (unit.sets && ends_coin(after)) { // in "5 $1" the sign belongs to the next coin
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
  if (tp_kind(after) != TP_DIGIT) return;
  for (tp_glyph digit; (digit = tp_glyph_at(after)).kind == TP_DIGIT; after.at += digit.length)
    if (coin->exponent < HUGE_EXPONENT)
      coin->exponent = coin->exponent * 10 + (int)digit.character - '0';
  if (negative) coin->exponent = -coin->exponent;
  *rest = after;
}

static bool take_numeral(tp_span *rest, unsigned joiners, tp_spelling *coin) {
  size_t length = 0, digits = 0;
  for (tp_glyph glyph; length < TP_MAX_COIN_BYTES; rest->at += glyph.length) {
    glyph = tp_glyph_at(*rest);
    char mark = (char)glyph.character;
    if (glyph.kind == TP_DIGIT) {
      if (digits++ == length) coin->leading_digits = digits;
    } else if (glyph.character != '.' || tp_is_full_stop(*rest)) {
      bool joins = (glyph.kind & joiners) || glyph.character == '_' || glyph.character == '\'';
      if (!joins || !digits || tp_kind((tp_span){rest->at + glyph.length, rest->end}) != TP_DIGIT)
        break;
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
  size_t group = strspn(numeral, DIGITS);
  const char *at = numeral + group;
  char grouping_mark = *at;
  if (grouping_mark && grouping_mark != decimal_mark) {
    if (group == 0 || group > 3 || numeral[0] == '0') return false;
    for (; *at == grouping_mark; at += 1 + group) {
      group = strspn(at + 1, DIGITS);
      if (group != 2 && group != 3) return false;
    }
    if (group != 3) return false;
  }
  if (*at == decimal_mark) at += 1 + strspn(at + 1, DIGITS);
  return *at == '\0';
}

static bool take_name(tp_span *rest, tp_spelling *coin) {
  tp_span word = {rest->at, tp_skip(*rest, TP_LETTER).at}, after = {word.end, rest->end};
  if (tp_accept(&after, '\'') && tp_kind(after) == TP_LETTER) return false; // Penny's
  for (const tp_coin_set *set = tp_coin_sets; set < tp_coin_sets + tp_coin_set_count; set++) {
    for (const tp_coin_kind *kind = set->coins; kind->value; kind++) {
      if (!kind->spelling || !tp_is_word(word.at, tp_span_length(word), kind->spelling)) continue;
      coin->leading_digits =
          (size_t)snprintf(coin->numeral, sizeof coin->numeral, "%d", kind->value);
      coin->unit.sets |= tp_coin_set_bit(set);
      rest->at = word.end;
    }
  }
  return coin->unit.sets;
}

static bool take_number(tp_span *rest, unsigned joiners, tp_spelling *coin) {
  bool has_sign = take_sign(rest, &coin->negative);
  coin->unit = take_unit_sign(rest);
  if (coin->unit.sets && !coin->unit.large) return false;
  if (coin->unit.sets) *rest = tp_skip(*rest, TP_SPACES);
  if (!has_sign) take_sign(rest, &coin->negative);
  if (!take_numeral(rest, joiners, coin)) return false;
  take_exponent(rest, coin);
  if (!coin->unit.sets) take_suffix(rest, coin);
  return true;
}

// NumPy prints each number of a list as np.int64(5).
static bool take_numpy(tp_span *rest, tp_spelling *coin) {
  tp_span type = tp_until(*rest, TP_DIGIT | TP_SEPARATING);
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
  coin->after = rest;
  coin->padded = coin->numeral[0] == '0' && coin->leading_digits > 1;
  bool whole = !coin->numeral[coin->leading_digits];
  coin->reads_with_dot = whole || reads_with(coin->numeral, '.');
  coin->reads_with_comma = whole || reads_with(coin->numeral, ',');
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
  return tp_skip(coin->text, TP_DIGIT).at == coin->text.end &&
         tp_parse_unsigned(coin->numeral, strlen(coin->numeral), count);
}

bool tp_is_year(tp_span word) {
  uint64_t number;
  return tp_parse_unsigned(word.at, tp_span_length(word), &number) && number - 1900 < 200;
}

bool tp_is_missing(tp_span word) {
  return tp_is_among(word, "na nan n/a <na> null nil inf infinity none undefined") ||
         (tp_span_length(word) == 7 && tp_is_among((tp_span){word.at, word.at + 4}, "err:")) ||
         tp_is_hashes(word) || (tp_glyph_at(word).character == '#' && !tp_starts_comment(word));
}

bool tp_worth(const tp_spelling *coin, char decimal_mark, uint64_t *digits, int *exponent) {
  bool in_fraction = false;
  int zeros = 0, places = 0;
  uint64_t value = 0, significant = 0;
  for (const char *at = coin->numeral; *at; at++) {
    in_fraction |= *at == decimal_mark;
    if (*at < '0' || *at > '9') continue;
    places += in_fraction;
    value = value < UINT64_MAX / 10 ? value * 10 + (uint64_t)(*at - '0') : UINT64_MAX;
    significant = *at == '0' ? significant : value;
    zeros = *at == '0' ? zeros + 1 : 0;
  }
  if (coin->unit.large) zeros += tp_first_coin_set(coin->unit.sets)->decimals;
  *exponent = value ? coin->exponent + zeros - places : 0;
  *digits = significant;
  return significant < UINT64_MAX;
}

bool tp_is_money_word(tp_span word) {
  return unit_named(word).sets || tp_starts_with_coin(word);
}

const char *tp_nearest_coin_name(tp_span word) {
  if (tp_is_word(word.at, tp_span_length(word), "pennies")) return "penny";
  const char *names[TP_MOST_COIN_SETS * TP_MOST_KINDS_OF_COIN];
  int count = 0;
  for (int i = 0; i < tp_coin_set_count; i++)
    for (const tp_coin_kind *kind = tp_coin_sets[i].coins; kind->value; kind++)
      if (kind->spelling) names[count++] = kind->spelling;
  int name = tp_nearest_word(word.at, tp_span_length(word), names, count);
  return name < 0 ? NULL : names[name];
}
