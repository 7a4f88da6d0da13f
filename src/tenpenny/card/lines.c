#include "tenpenny/card/card.h"

#include <stdio.h>
#include <string.h>

#include "tenpenny/rules/unseen.h"

const tp_card_lines tp_inventors_lines = {2, {TP_BENEATH, TP_FEWEST}, false};
static const tp_card_lines with_four_alike = {2, {TP_SEEN, TP_BENEATH}, false};

// Chosen for being easy to follow, among the lines that need at most TP_CARD_EXCEPTIONS.
static const struct {
  const char *pattern;
  const tp_card_lines *lines;
} chosen[] = {
    {"4-3-1-1-0", &with_four_alike},
    {"4-2-2-1-0", &with_four_alike},
    {"4-2-1-1-1", &with_four_alike},
    {"3-3-2-1-0", &(const tp_card_lines){3, {TP_START, TP_PARTNERS, TP_MOST}, true}},
    {"3-3-1-1-1", &(const tp_card_lines){3, {TP_BENEATH, TP_PARTNERS, TP_MOST}, true}},
    {"3-2-2-2-0", &(const tp_card_lines){3, {TP_BENEATH, TP_PARTNERS, TP_START}, true}},
    {"3-2-2-1-1", &tp_inventors_lines},
    {"2-2-2-2-1", &(const tp_card_lines){3, {TP_STRANDED, TP_BENEATH, TP_FEWEST}, false}},
};

tp_card_lines tp_card_lines_for(const tp_pattern *pattern) {
  for (size_t i = 0; i < TP_COUNT(chosen); i++)
    if (strcmp(chosen[i].pattern, tp_name_pattern(pattern).text) == 0) return *chosen[i].lines;
  return (tp_card_lines){.count = 0};
}

tp_card_sentence tp_word_card_line(const tp_card_lines *lines, int index) {
  static const char *const openings[] = {"Turn the colour", "On a tie, take the one",
                                         "Still tied, take the one"};
  tp_measure measure = lines->measures[index];
  const char *opening = openings[index];
  if (index == 0 && lines->among_suspects)
    opening = "Of the colours that are on a suspect, turn the one";
  if (index == 0 && measure == TP_STRANDED) opening = "If you can, turn a colour";
  tp_card_sentence sentence;
  snprintf(sentence.text, sizeof sentence.text, "%s %s.", opening, tp_measures[measure].words);
  return sentence;
}

int tp_card_alike_colors(const tp_card *card, unsigned groups[TP_CARD_COLORS]) {
  int count = 0;
  for (unsigned left = (1U << TP_CARD_COLORS) - 1, group; left; left &= ~group) {
    group = tp_best_by(TP_START, &card->tops, left);
    if (__builtin_popcount(group) > 1) groups[count++] = group;
  }
  return count;
}

static bool is_in_every_case(const tp_card *card, tp_pair coin) {
  tp_coin_bits either_way = tp_coin_bit(coin.low, coin.high) | tp_coin_bit(coin.high, coin.low);
  for (int i = 0; i < card->exception_count; i++)
    for (int j = 0; j < card->exceptions[i].count; j++)
      if (!(card->exceptions[i].cases[j].seen & either_way)) return false;
  return card->exception_count > 0;
}

bool tp_card_common_coin(const tp_card *card, tp_pair *coin) {
  for (coin->low = 0; coin->low < TP_CARD_COLORS; coin->low++)
    for (coin->high = coin->low + 1; coin->high < TP_CARD_COLORS; coin->high++)
      if (is_in_every_case(card, *coin)) return true;
  return false;
}

static unsigned excepted_colors(const tp_card *card, tp_coin_bits seen) {
  for (int i = 0; i < card->exception_count; i++)
    for (int j = 0; j < card->exceptions[i].count; j++)
      if (card->exceptions[i].cases[j].seen == seen) return card->exceptions[i].cases[j].colors;
  return 0;
}

tp_card_working tp_card_apply(const tp_card *card, const tp_position *position) {
  tp_card_working working = {.lines = card->lines};
  tp_unseen unseen = tp_unseen_of(position), suspects = tp_suspects_of(position);
  if (!tp_unseen_shown(&suspects)) return working;
  working.left[0] = tp_unseen_shown(card->lines.among_suspects ? &suspects : &unseen);
  for (int line = 1; line <= card->lines.count; line++) {
    working.left[line] =
        tp_best_by(card->lines.measures[line - 1], position, working.left[line - 1]);
    if (working.left[line] != working.left[line - 1]) working.line = line;
  }
  unsigned excepted = excepted_colors(card, tp_coin_bits_seen(position));
  working.excepted = excepted != 0;
  working.colors = excepted ? excepted : working.left[card->lines.count];
  return working;
}
