#include "row/read/reader.h"

#include "base/amount.h"

#include <string.h>

// "1,500" and "1.500" each have two readings. Money with no decimal comma settles it; otherwise a
// comma needs semicolons, and a point is in doubt among semicolons or in money, where it may mark
// thousands.
static tp_status choose_decimal_mark(tp_reader *reader, const tp_spelling *coin,
                                     const tp_excerpt *text, char *mark) {
  tp_tally *tally = &reader->tally;
  *mark = coin->reads_with_dot ? '.' : ',';
  bool marked = coin->numeral[coin->leading_digits] && strpbrk(coin->numeral, ".,");
  bool two_readings = marked && coin->reads_with_dot && coin->reads_with_comma;
  bool large = coin->unit.large;
  bool in_doubt = two_readings && (!large || tp_first_coin_set(coin->unit.sets)->decimal_comma);
  if (in_doubt && strchr(coin->numeral, ',')) {
    *mark = ',';
    if (large || !tally->semicolons) return tp_refuse_ambiguous(reader, *text);
  } else if (in_doubt && tally->decimal_mark != '.' && (tally->semicolons || large)) {
    return TP_FAULT(
        reader, FAULT_AMBIGUOUS_NUMBER, *text,
        "@ is ambiguous: drop the point if it marks thousands, or add a 0 at the end if "
        "it is a decimal point");
  }
  if (marked && tally->decimal_mark && tally->decimal_mark != *mark)
    return TP_FAULT(reader, FAULT_MIXED_DECIMALS, *text,
                    "@ uses commas and points unlike the coins before it; write decimals with a "
                    "point, and thousands with no mark");
  if (marked) tally->decimal_mark = *mark;
  const char *decimal = *mark == '.' ? "a decimal point" : "a decimal comma";
  if (two_readings || coin->joined || (marked && !strchr(coin->numeral, *mark)))
    TP_NOTE(reader, NOTE_ONE_NUMBER, *text, "read @ as one number, with %s",
            strchr(coin->numeral, *mark) ? decimal : "its digits in groups");
  return TP_OK;
}

static tp_status check_unit(tp_reader *reader, tp_unit unit, const tp_excerpt *text) {
  tp_tally *tally = &reader->tally;
  tally->has_bare |= !unit.sets;
  if (unit.sets)
    tally->money =
        (tp_typed_money){true, tally->money.is_money ? tally->money.sets & unit.sets : unit.sets};
  if (tally->has_bare && tally->money.is_money)
    return TP_FAULT(reader, FAULT_AMBIGUOUS_MONEY, *text,
                    "@ is ambiguous, as money is mixed with plain numbers; give every coin a unit "
                    "or a name ($1 5c dime), or none (100 5 10)");
  const tp_coin_set *wanted = reader->options.money;
  if (wanted && unit.sets && !(unit.sets & tp_coin_set_bit(wanted)))
    return TP_FAULT(reader, FAULT_MIXED_CURRENCIES, *text, "@ is not %s money", wanted->name);
  if (!unit.large) return TP_OK;
  const tp_coin_set *set = tp_first_coin_set(unit.sets);
  if (tally->currency && tally->currency != set)
    return TP_FAULT(reader, FAULT_MIXED_CURRENCIES, *text,
                    "@ is not in the currency of the coins before it");
  tally->currency = set;
  if (set->decimals)
    TP_NOTE(reader, NOTE_MONEY, *text, "money counts in %s, so %s1 is %" PRIu64,
            set->decimals == 2 ? "hundredths" : "its smallest unit", set->sign,
            tp_power_of_ten(set->decimals));
  return TP_OK;
}

// Programs keep 0.05 in binary, and some print it as 5.000000000000000278e-02.
static tp_status refuse_precision(tp_reader *reader, const tp_spelling *coin,
                                  const tp_excerpt *text, uint64_t digits, int extra) {
  uint64_t unit = tp_power_of_ten(extra < 19 ? extra : 19), over = digits % unit;
  bool up = over > unit / 2;
  if (!digits || extra > 19 || (up ? unit - over : over) > digits / UINT64_C(100000000000000))
    return TP_LIMIT(reader, FAULT_COIN_TOO_PRECISE, *text,
                    "@ has more than the limit of %d decimal places; round it", TP_MAX_DECIMALS);
  return TP_LIMIT(reader, FAULT_COIN_TOO_PRECISE, *text,
                  "@ is %s%s with a rounding error; to be exact, save it with at most %d decimal "
                  "places, as with fmt=\"%%.6f\" in NumPy",
                  coin->negative ? "-" : "",
                  tp_amount_of((int64_t)(digits / unit + up), TP_MAX_DECIMALS).text,
                  TP_MAX_DECIMALS);
}

static bool times_ten(uint64_t *number, int times) {
  for (; times > 0 && *number <= (TP_MAGNITUDE_LIMIT - 1) / 10; times--)
    *number *= 10;
  return times <= 0 && *number < TP_MAGNITUDE_LIMIT;
}

// A coin with more decimal places than those before it scales them all up, fused or not.
static bool add_scaled(tp_reader *reader, bool negative, uint64_t digits, int exponent) {
  tp_tally *tally = &reader->tally;
  int more_places = -exponent - tally->decimals;
  uint64_t weight = tally->weight;
  if (!times_ten(&weight, more_places) || !times_ten(&digits, -more_places) ||
      weight + digits >= TP_MAGNITUDE_LIMIT)
    return false;
  tally->weight = weight + digits;
  if (more_places > 0) {
    tp_growing_scale(&reader->row, (int64_t)tp_power_of_ten(more_places));
    tally->decimals += more_places;
  }
  reader->row.coins[reader->row.size] = negative ? -(int64_t)digits : (int64_t)digits;
  tp_growing_commit(&reader->row, 1);
  return true;
}

tp_status tp_add_coin(tp_reader *reader, const tp_spelling *coin, const tp_excerpt *text) {
  tp_fault *fault = reader->input.fault;
  tp_place place = text->place;
  char mark;
  uint64_t digits;
  int exponent;
  TP_TRY(choose_decimal_mark(reader, coin, text, &mark));
  bool fits = tp_worth(coin, mark, &digits, &exponent);
  if (reader->options.money && !coin->unit.sets && strchr(coin->numeral, mark))
    exponent += reader->options.money->decimals;
  if (exponent < -TP_MAX_DECIMALS)
    return refuse_precision(reader, coin, text, fits ? digits : 0, -TP_MAX_DECIMALS - exponent);
  if (digits || coin->unit.sets) TP_TRY(check_unit(reader, coin->unit, text)); // 0 needs no unit
  if (reader->row.count == reader->options.most_coins)
    return TP_TOO_MANY(fault, place.line, place.column, reader->row.count);
  TP_TRY(tp_growing_reserve(&reader->row, fault));
  if (!fits || !add_scaled(reader, coin->negative, digits, exponent))
    return TP_TOO_LARGE(fault, place.line, place.column);
  if (coin->padded)
    TP_NOTE(reader, NOTE_LEADING_ZEROS, *text, "ignored leading zeros; no number is octal");
  return TP_OK;
}

// Some decimals get a note, and all must agree on their mark.
bool tp_may_scan(const tp_reader *reader) {
  const tp_tally *tally = &reader->tally;
  bool note_due = tally->decimals >= 3 && reader->options.note && !reader->noted[NOTE_ONE_NUMBER];
  return reader->options.scanner != TP_NO_SCANNER && tally->has_bare &&
         (!tally->decimals || (tally->decimal_mark == '.' && !note_due));
}

bool tp_add_plain_coin(tp_reader *reader, tp_span text) {
  const tp_growing_row *row = &reader->row;
  bool negative = tp_accept(&text, '-');
  uint64_t units;
  return tp_may_scan(reader) && row->size < row->capacity &&
         row->count < reader->options.most_coins && reader->input.end - text.end > TP_SCAN_MARGIN &&
         *text.at >= '0' && *text.at <= '9' &&
         tp_scan_number(text.at, reader->tally.decimals, &units) == text.end &&
         add_scaled(reader, negative, units, -reader->tally.decimals);
}

bool tp_last_coin_is_sum(const tp_growing_row *row) {
  return row->count > 1 && row->total == 2 * row->coins[row->size - 1];
}

void tp_note_total(tp_reader *reader, tp_excerpt text) {
  TP_NOTE(reader, NOTE_MAYBE_TOTAL, text,
          "read @ as a coin, though it may be a total; remove it if it is one");
}
