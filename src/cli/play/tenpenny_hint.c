#include "cli/play/tenpenny.h"

#include "base/fraction.h"
#include "cli/output.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>

typedef struct {
  char text[8 * TP_MAX_PAIRS];
} coin_list;

static coin_list list_coins(const tp_pair coins[], int count, const char *last) {
  coin_list list = {""};
  for (int i = 0, used = 0; i < count; i++)
    used +=
        snprintf(list.text + used, sizeof list.text - (size_t)used, "%s%s",
                 tp_list_separator((size_t)i, (size_t)count, last), tp_name_pair(coins[i]).text);
  return list;
}

static void say_what_is_ruled_out(const tp_tenpenny_hint *hint) {
  const tp_witness *witness = &hint->witness;
  const tp_deduction *deduction = &hint->deduction;
  coin_list ruled_out = list_coins(witness->unseen, witness->count, " and ");
  tp_colors_name colors = tp_name_colors(witness->colors, " or ");
  const char *count = tp_number_name(witness->count);
  if (hint->coin == 0 && witness->count == 0)
    cli_say("Every other coin has been seen.");
  else if (hint->coin == 0)
    cli_say("%s has not been seen, and no unturned coin shows %s.",
            tp_name_pair(deduction->candidates[0]).text,
            tp_name_colors(deduction->tight, " or ").text);
  else if (witness->count == 0)
    cli_say("Every coin that you have not seen is a suspect: it could be the missing one.");
  else if (witness->count == 1)
    cli_say("%s is not a suspect: an unturned coin shows %s, and no other unseen coin has that "
            "colour.",
            ruled_out.text, colors.text);
  else
    cli_say("%s are not suspects: %s unturned coins show %s, and only these %s unseen coins can "
            "do that.",
            ruled_out.text, count, colors.text, count);
}

static void say_what_to_turn(const tp_position *position, const tp_tenpenny_hint *hint) {
  int color = position->top[hint->coin - 1];
  const tp_rule_tally *tally = &hint->rule.tallies[color];
  char turn[32];
  snprintf(turn, sizeof turn, "Turn coin %d (%s)", hint->coin, tp_color_name(color));
  tp_colors_name tied =
      tp_name_colors(hint->rule.left[hint->reason == TP_TURN_FEWEST ? 2 : 1], " and ");
  if (hint->reason == TP_TURN_ONLY)
    cli_say("%s: no other colour that is showing is on a suspect.", turn);
  else if (hint->reason == TP_TURN_TIE)
    cli_say("%s: %s tie in every way, so each is as good.", turn, tied.text);
  else if (hint->reason == TP_TURN_COUNT)
    cli_say("%s: no colour has a higher count (%d suspects with %s, less %d unturned coin%s it, is "
            "%d).",
            turn, tally->suspects, tp_color_name(color), tally->unturned,
            tally->unturned == 1 ? " that shows" : "s that show", tally->count);
  else if (hint->reason == TP_TURN_UNSHOWN)
    cli_say("%s: %s tie on count, and %s shares a suspect with %s, which no unturned coin shows.",
            turn, tied.text, tp_color_name(color), tp_name_colors(tally->unshown, " and ").text);
  else if (hint->reason == TP_TURN_FEWEST)
    cli_say("%s: %s tie, and %s shows on the fewest unturned coins.", turn, tied.text,
            tp_color_name(color));
  else
    cli_say("%s: the usual rule would allow %s, but here that takes more turns on average.", turn,
            tp_name_colors(hint->instead_of, " or ").text);
}

static void say_what_the_card_says(const tp_position *position, const tp_card_advice *card) {
  const tp_card_working *working = &card->working;
  char turn[32];
  snprintf(turn, sizeof turn, "Turn coin %d (%s)", card->coin,
           tp_color_name(position->top[card->coin - 1]));
  tp_colors_name running =
      tp_name_colors(working->left[working->line ? working->line - 1 : 0], " and ");
  if (card->reason == TP_CARD_STRAYED)
    cli_say(
        "%s: the card would allow %s, but earlier turns have left the card, and here that takes "
        "more turns on average.",
        turn, tp_name_colors(card->instead_of, " or ").text);
  else if (card->reason == TP_CARD_EXCEPTION)
    cli_say("%s: this is one of the card's exceptions. Its lines alone would turn %s.", turn,
            tp_name_colors(working->left[working->lines.count], " or ").text);
  else if (card->reason == TP_CARD_ONLY)
    cli_say("%s: the card has no other colour to choose.", turn);
  else if (card->reason == TP_CARD_TIE)
    cli_say("%s: %s tie on every line of the card, so each is as good.", turn, running.text);
  else
    cli_say("%s, by line %d of the card: of %s, it is %s colour %s.", turn, working->line,
            running.text, card->colors & (card->colors - 1) ? "a" : "the",
            tp_measures[working->lines.measures[working->line - 1]].words);
}

static void explain_card(const tp_card_working *working) {
  cli_say("The card for these tops, and the colours that each line leaves:");
  for (int i = 0; i < working->lines.count; i++)
    cli_say("  %d. %s (%s)", i + 1, tp_word_card_line(&working->lines, i).text,
            tp_name_colors(working->left[i + 1], " and ").text);
}

static void explain_counts(const tp_tenpenny_hint *hint) {
  cli_say("A colour's count is its suspects, less the unturned coins that show it:");
  for (int color = 0; color < TP_MAX_COLORS; color++) {
    const tp_rule_tally *tally = &hint->rule.tallies[color];
    if (tally->unturned == 0) continue;
    printf("  %-7s%d - %d = %d\n", tp_color_name(color), tally->suspects, tally->unturned,
           tally->count);
  }
}

static bool are_alike(const tp_outcome *a, const tp_outcome *b) {
  return tp_fraction_compare(&a->chance, &b->chance) == 0 &&
         tp_fraction_compare(&a->expected, &b->expected) == 0;
}

// Outcomes with the same figures share a line.
static void explain_outcomes(const tp_turn *turn) {
  unsigned told = 0;
  for (int i = 0; i < turn->outcome_count; i++) {
    const tp_outcome *outcome = &turn->outcomes[i];
    if (told >> outcome->under & 1) continue;
    unsigned alike = 0;
    for (int j = i; j < turn->outcome_count; j++)
      if (are_alike(outcome, &turn->outcomes[j])) alike |= 1U << turn->outcomes[j].under;
    told |= alike;
    bool proven = tp_fraction_is_zero(&outcome->expected);
    cli_say("    %s: chance %s%s, then %s%s", tp_name_colors(alike, " or ").text,
            tp_fraction_show(&outcome->chance).text, alike & (alike - 1) ? " each" : "",
            proven ? "it is proven" : tp_fraction_show(&outcome->expected).text,
            proven ? "" : " more");
  }
}

static void explain_turns(const tp_position *position, tp_model model,
                          const tp_analysis *analysis) {
  cli_say("Expected turns under %s, this one included, and what could lie beneath:",
          tp_model_name(model));
  for (int i = 0; i < analysis->turn_count; i++) {
    const tp_turn *turn = &analysis->turns[i];
    int coins[TP_MAX_COLORS], count = tp_unturned_coins(position, turn->color, coins);
    tp_text numbers = {0};
    for (int j = 0; j < count; j++)
      tp_text_printf(&numbers, "%s%d", tp_list_separator((size_t)j, (size_t)count, " or "),
                     coins[j]);
    cli_say("  Turn %s (coin %s): %s%s", tp_color_name(turn->color), tp_text_string(&numbers),
            tp_fraction_show(&turn->expected).text, turn->best ? ", best" : "");
    tp_text_free(&numbers);
    explain_outcomes(turn);
  }
}

void cli_give_tenpenny_hint(const tp_position *position, tp_model model,
                            const tp_tenpenny_hint *hint, bool more) {
  say_what_is_ruled_out(hint);
  if (hint->coin == 0) return;
  if (more) {
    cli_say("Suspects: %s.",
            list_coins(hint->deduction.candidates, hint->deduction.candidate_count, " and ").text);
    if (hint->card.coin)
      explain_card(&hint->card.working);
    else
      explain_counts(hint);
    explain_turns(position, model, &hint->analysis);
  }
  if (hint->card.coin)
    say_what_the_card_says(position, &hint->card);
  else
    say_what_to_turn(position, hint);
}
