#include "tenpenny/rules/position.h"

#include <stdio.h>

#include "base/text.h"
#include "tenpenny/rules/unseen.h"

char tp_color_letter(int color) {
  return "RGBOYPWK"[color];
}

const char *tp_color_name(int color) {
  static const char *const names[] = {"red",    "green",  "blue",  "orange",
                                      "yellow", "purple", "white", "black"};
  return names[color];
}

const char *const tp_model_names[] = {"toss", "even", "minimax"};

const char *tp_model_name(tp_model model) {
  return tp_model_names[model];
}

const char *tp_number_name(int number) {
  static const char *const names[TP_MAX_PAIRS + 1] = {
      "no",  "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
      "ten", "11",  "12",  "13",    "14",   "15",   "16",  "17",    "18",    "19",
      "20",  "21",  "22",  "23",    "24",   "25",   "26",  "27",    "28"};
  return names[number];
}

int tp_pair_count(int colors) {
  return colors * (colors - 1) / 2;
}

int tp_colors_for(int count) {
  for (int colors = TP_MIN_COLORS; colors <= TP_MAX_COLORS; colors++)
    if (tp_pair_count(colors) - 1 == count) return colors;
  return 0;
}

tp_pair tp_pair_of(int one_color, int other_color) {
  return one_color < other_color ? (tp_pair){one_color, other_color}
                                 : (tp_pair){other_color, one_color};
}

bool tp_pair_equal(tp_pair a, tp_pair b) {
  return a.low == b.low && a.high == b.high;
}

unsigned tp_pair_colors(tp_pair coin) {
  return 1U << coin.low | 1U << coin.high;
}

uint32_t tp_coins_showing(const tp_position *position, unsigned set) {
  uint32_t coins = 0;
  for (int i = 0; i < position->count; i++)
    if (position->under[i] == TP_UNSEEN && tp_has_color(set, position->top[i])) coins |= 1U << i;
  return coins;
}

tp_letter tp_name_color(int color) {
  return (tp_letter){{tp_color_letter(color)}};
}

tp_pair_name tp_name_pair(tp_pair coin) {
  return (tp_pair_name){{tp_color_letter(coin.low), '/', tp_color_letter(coin.high)}};
}

tp_position_name tp_name_position(const tp_position *position) {
  tp_position_name name = {{0}};
  char *end = name.text;
  for (int i = 0; i < position->count; i++) {
    if (i > 0) *end++ = ' ';
    *end++ = tp_color_letter(position->top[i]);
    if (position->under[i] == TP_UNSEEN) continue;
    *end++ = '/';
    *end++ = tp_color_letter(position->under[i]);
  }
  return name;
}

tp_colors_name tp_name_colors(unsigned set, const char *last) {
  tp_colors_name name = {{0}};
  size_t used = 0, index = 0, count = (size_t)__builtin_popcount(set);
  for (int color = 0; color < TP_MAX_COLORS; color++)
    if (tp_has_color(set, color))
      used += (size_t)snprintf(name.text + used, sizeof name.text - used, "%s%s",
                               tp_list_separator(index++, count, last), tp_color_name(color));
  return name;
}

void tp_json_colors(tp_json *json, const char *key, unsigned set) {
  tp_json_array(json, key);
  for (int color = 0; color < TP_MAX_COLORS; color++)
    if (tp_has_color(set, color)) tp_json_string(json, NULL, tp_name_color(color).text);
  tp_json_end_array(json);
}

tp_position tp_position_opening(const tp_position *position) {
  tp_position opening = *position;
  for (int i = 0; i < opening.count; i++)
    opening.under[i] = TP_UNSEEN;
  return opening;
}

tp_position tp_position_after(const tp_position *position, int top, int under) {
  tp_position after = *position;
  int coin = 0;
  while (after.top[coin] != top || after.under[coin] != TP_UNSEEN)
    coin++;
  after.under[coin] = under;
  return after;
}

tp_status tp_color_check(int color, int colors, uint64_t line, uint64_t column, tp_fault *fault) {
  if (color < 0 || color >= TP_MAX_COLORS)
    return TP_REFUSE(fault, FAULT_COLOR_UNKNOWN, "%d is not the number of a colour", color);
  if (color < colors) return TP_OK;
  tp_fault_set(fault, TP_BAD_INPUT, FAULT_COLOR_NOT_IN_GAME, line, column,
               "%s is not in this game: with %s coins on the table, the colours are %s",
               tp_color_name(color), tp_number_name(tp_pair_count(colors) - 1),
               tp_name_colors((1U << colors) - 1, " and ").text);
  tp_blame_coins(fault, 0, 1U << color);
  return TP_BAD_INPUT;
}

static tp_status check_face(const tp_position *position, int index, int color, tp_fault *fault) {
  tp_status status = tp_color_check(color, position->colors, 0, 0, fault);
  if (status != TP_OK && fault) tp_blame_coins(fault, 1U << index, fault->blame.colors);
  return status;
}

static tp_status check_coin(const tp_position *position, int index, tp_fault *fault) {
  int top = position->top[index], under = position->under[index];
  TP_TRY(check_face(position, index, top, fault));
  if (under == TP_UNSEEN) return TP_OK;
  TP_TRY(check_face(position, index, under, fault));
  if (top == under)
    return TP_REFUSE_COINS(fault, FAULT_COIN_SAME_FACES, 1U << index, 1U << top,
                           "coin %d is %s on both faces, but every coin has two different colours",
                           index + 1, tp_color_name(top));
  tp_pair coin = tp_pair_of(top, under);
  for (int i = 0; i < index; i++)
    if (tp_pair_equal(coin, tp_pair_of(position->top[i], position->under[i])))
      return TP_REFUSE_COINS(fault, FAULT_COIN_REPEATED, 1U << i | 1U << index,
                             tp_pair_colors(coin),
                             "coins %d and %d are both %s, but there is only one such coin", i + 1,
                             index + 1, tp_name_pair(coin).text);
  return TP_OK;
}

// Every coin with a known face in the set: any of them may be the one that was entered wrongly.
static uint32_t coins_with_face(const tp_position *position, unsigned set) {
  uint32_t coins = 0;
  for (int i = 0; i < position->count; i++)
    if (tp_has_color(set, position->top[i]) ||
        (position->under[i] != TP_UNSEEN && tp_has_color(set, position->under[i])))
      coins |= 1U << i;
  return coins;
}

// `turned` says whether the reason has to speak of what was found.
static tp_status check_tops(const tp_position *position, bool turned, tp_fault *fault) {
  tp_unseen unseen = tp_unseen_of(position);
  unsigned set = tp_unseen_overdrawn(&unseen, position->colors);
  if (!set) return TP_OK;
  int showing = tp_unseen_showing(&unseen, set);
  int faced = tp_unseen_faced(&unseen, set);
  tp_colors_name colors = tp_name_colors(set, " or ");
  const char *unseen_coins = faced > 1 ? " unseen coins" : " unseen coin";
  return TP_REFUSE_COINS(
      fault, turned ? FAULT_FACES_USED_UP : FAULT_TOO_MANY_TOPS, coins_with_face(position, set),
      set, "%s%s %s %s, but %s%s%s %s %s %s face", tp_number_name(showing),
      turned ? " unturned" : "", showing > 1 ? "coins show" : "coin shows", colors.text,
      faced ? "only " : "", tp_number_name(faced), turned ? unseen_coins : "",
      faced > 1 ? "have" : "has", colors.text[0] == 'o' ? "an" : "a", colors.text);
}

tp_status tp_color_count_check(int colors, tp_fault *fault) {
  if (colors >= TP_MIN_COLORS && colors <= TP_MAX_COLORS) return TP_OK;
  return TP_REFUSE(fault, FAULT_COLOR_COUNT, "a game has %d to %d colours, not %d", TP_MIN_COLORS,
                   TP_MAX_COLORS, colors);
}

tp_status tp_position_check(const tp_position *position, tp_fault *fault) {
  TP_TRY(tp_color_count_check(position->colors, fault));
  if (tp_colors_for(position->count) != position->colors)
    return TP_REFUSE(fault, FAULT_COIN_COUNT, "%s colours put %d coins on the table, not %d",
                     tp_number_name(position->colors), tp_pair_count(position->colors) - 1,
                     position->count);
  for (int i = 0; i < position->count; i++)
    TP_TRY(check_coin(position, i, fault));
  tp_position opening = tp_position_opening(position);
  TP_TRY(check_tops(&opening, false, fault));
  return check_tops(position, true, fault);
}
