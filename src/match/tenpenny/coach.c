#include "match/tenpenny/coach.h"

#include "base/words.h"
#include "match/game.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>
#include <string.h>

static void append(tp_coach *coach, const tp_position *position) {
  coach->history[coach->known++] = *position;
  coach->stored = coach->known;
}

static bool is_one_turn_on(const tp_position *before, const tp_position *after) {
  int turned = 0;
  for (int i = 0; i < before->count && before->count == after->count; i++) {
    bool changed = before->under[i] != after->under[i];
    if (before->top[i] != after->top[i] || (changed && before->under[i] != TP_UNSEEN)) return false;
    turned += changed;
  }
  return turned == 1;
}

tp_status tp_coach_add(tp_coach *coach, const char *text, tp_fault *fault) {
  tp_position position;
  TP_TRY(tp_position_read(text, strlen(text), &position, NULL, fault));
  if (coach->known && !is_one_turn_on(tp_coach_position(coach), &position))
    return TP_REFUSE_TEXT(fault, FAULT_COACH_HISTORY, text, strlen(text),
                          "position %d is not the one before it with one more coin turned",
                          coach->known + 1);
  append(coach, &position);
  return TP_OK;
}

// Reads the top in "G/B", which picks a coin unless its number came first.
static tp_status read_top(const tp_position *position, const char *text, size_t length, int *coin,
                          tp_fault *fault) {
  char word[64];
  snprintf(word, sizeof word, "%.*s", (int)length, text);
  int top, alike[TP_MAX_COLORS];
  TP_TRY(tp_color_parse(word, position->colors, &top, fault));
  if (*coin && position->top[*coin - 1] != top)
    return TP_REFUSE_COINS(fault, FAULT_COACH_TOP, 1U << (*coin - 1), 1U << top,
                           "coin %d shows %s, not %s", *coin,
                           tp_color_name(position->top[*coin - 1]), tp_color_name(top));
  if (*coin) return TP_OK;
  if (tp_unturned_coins(position, top, alike) == 0)
    return TP_REFUSE_COINS(fault, FAULT_COACH_TOP, 0, 1U << top, "no unturned coin shows %s",
                           tp_color_name(top));
  *coin = alike[0];
  return TP_OK;
}

// Reads "4 blue" or "G/B", or "blue" for the coin given. Where it may be, "4 none" is unturned.
static tp_status read_turn(const tp_position *position, const char *text, bool may_be_none,
                           int *coin, int *under, tp_fault *fault) {
  size_t digits = strspn(text, "0123456789");
  int named;
  TP_TRY(tp_parse_coin_number(text, digits, position->count, &named, fault));
  text += digits + strspn(text + digits, " \t:,=");
  const char *slash = strchr(text, '/');
  if (slash) TP_TRY(read_top(position, text, (size_t)(slash - text), &named, fault));
  if (named) *coin = named;
  if (!*coin) return TP_REFUSE(fault, FAULT_GAME_OVER, "the missing coin is proven");
  if (!*text)
    return TP_REFUSE(fault, FAULT_MOVE_UNKNOWN, "say what you found too, as in \"%d blue\"", *coin);
  *under = TP_UNSEEN;
  if (may_be_none && tp_is_word(text, strlen(text), "none")) return TP_OK;
  return tp_color_parse(slash ? slash + 1 : text, position->colors, under, fault);
}

static tp_status turn(tp_position *position, int coin, int under, tp_fault *fault) {
  tp_position turned = *position;
  turned.under[coin - 1] = under;
  tp_fault cause;
  if (tp_position_check(&turned, &cause) != TP_OK)
    return TP_REFUSE_COINS(fault, cause.code, cause.blame.coins, cause.blame.colors,
                           "coin %d cannot hide %s, for then %s", coin, tp_color_name(under),
                           cause.message);
  *position = turned;
  return TP_OK;
}

tp_status tp_coach_find(tp_coach *coach, const char *text, int suggested, tp_fault *fault) {
  tp_position position = *tp_coach_position(coach);
  int coin = suggested, under;
  TP_TRY(read_turn(&position, text, false, &coin, &under, fault));
  if (position.under[coin - 1] != TP_UNSEEN)
    return TP_REFUSE_COINS(fault, FAULT_MOVE_TURNED, 1U << (coin - 1), 0,
                           "coin %d has already been turned; undo takes a turn back", coin);
  TP_TRY(turn(&position, coin, under, fault));
  append(coach, &position);
  return TP_OK;
}

// The turned coins' indexes in the order of their turns, and how many there are.
static int list_turns(const tp_coach *coach, int order[TP_MAX_PAIRS]) {
  int count = 0;
  for (int step = 0; step < coach->known; step++)
    for (int i = 0; i < coach->history[step].count; i++)
      if (coach->history[step].under[i] != TP_UNSEEN &&
          (step == 0 || coach->history[step - 1].under[i] == TP_UNSEEN))
        order[count++] = i;
  return count;
}

tp_status tp_coach_correct(tp_coach *coach, const char *text, uint32_t *dropped, tp_fault *fault) {
  const tp_position old = *tp_coach_position(coach);
  tp_position meant = tp_position_opening(&old);
  int coin = 0, under, order[TP_MAX_PAIRS], turns = list_turns(coach, order);
  if (*text >= '0' && *text <= '9') {
    TP_TRY(read_turn(&old, text, true, &coin, &under, fault));
    if (old.under[coin - 1] == TP_UNSEEN)
      return TP_REFUSE_COINS(fault, FAULT_COACH_TOP, 1U << (coin - 1), 0,
                             "coin %d has not been turned; to change its top, give all the tops",
                             coin);
    TP_TRY(turn(&meant, coin, under, fault));
  } else {
    TP_TRY(tp_position_read(text, strlen(text), &meant, NULL, fault));
    if (meant.count != old.count)
      return TP_REFUSE(fault, FAULT_COIN_COUNT, "this game has %d coins, not %d", old.count,
                       meant.count);
  }

  // What was just said comes first. Of two turns that then clash, the earlier stays.
  *dropped = 0;
  for (int i = 0; i < turns; i++) {
    int at = order[i];
    if (at == coin - 1 || meant.under[at] != TP_UNSEEN) continue;
    if (turn(&meant, at + 1, old.under[at], NULL) != TP_OK) *dropped |= 1U << at;
  }
  coach->known = 0;
  tp_position position = meant;
  for (int i = 0; i < turns; i++)
    position.under[order[i]] = TP_UNSEEN;
  append(coach, &position);
  for (int i = 0; i < turns; i++) {
    if (meant.under[order[i]] == TP_UNSEEN) continue;
    position.under[order[i]] = meant.under[order[i]];
    append(coach, &position);
  }
  return TP_OK;
}

tp_status tp_coach_undo(tp_coach *coach, tp_fault *fault) {
  if (coach->known <= 1) return TP_REFUSE(fault, FAULT_NOTHING_TO_UNDO, "there is nothing to undo");
  coach->known--;
  return TP_OK;
}

tp_status tp_coach_redo(tp_coach *coach, tp_fault *fault) {
  if (coach->known == coach->stored)
    return TP_REFUSE(fault, FAULT_NOTHING_TO_REDO, "there is nothing to redo");
  coach->known++;
  return TP_OK;
}
