// tuppence tenpenny card
#include "cli/tenpenny/tenpenny.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "engine/json.h"
#include "tenpenny/rules/position.h"

enum { FEW_CASES = 4, WIDEST_CASE = 40 };

typedef struct {
  char text[WIDEST_CASE + sizeof(tp_colors_name)];
} case_name;

static case_name name_case(const tp_card_case *exception) {
  tp_pair coins[TP_MAX_PAIRS];
  case_name name = {"none yet"};
  int count = tp_coin_bits_list(exception->seen, coins), used = count ? 0 : (int)strlen(name.text);
  for (int i = 0; i < count; i++)
    used += sprintf(name.text + used, "%s%s", i ? " " : "", tp_name_pair(coins[i]).text);
  sprintf(name.text + used, ": %s", tp_name_colors(exception->colors, " or ").text);
  return name;
}

// A person should not have to rename colours, so every case is given where they are few.
static void print_exceptions(const tp_card *card) {
  bool in_full = true;
  for (int i = 0; i < card->exception_count; i++)
    in_full &= card->exceptions[i].count <= FEW_CASES;
  cli_say(
      "\nExceptions. When exactly these coins are turned (top/underside, in any order), turn this "
      "colour instead:\n");
  for (int i = 0; i < card->exception_count; i++) {
    const tp_card_exception *exception = &card->exceptions[i];
    for (int j = 0, count = in_full ? exception->count : 1; j < count; j++) {
      if (j % 2 == 0) printf("  %c  ", j ? ' ' : 'a' + i);
      bool last = j % 2 || j + 1 == count;
      printf(last ? "%s\n" : "%-37s", name_case(&exception->cases[j]).text);
    }
  }
  tp_pair common;
  if (tp_card_common_coin(card, &common))
    cli_say("\nNone of them applies until you have turned the %s coin.", tp_name_pair(common).text);
  unsigned groups[TP_CARD_COLORS];
  for (int i = 0, count = in_full ? 0 : tp_card_alike_colors(card, groups); i < count; i++)
    cli_say("%s also holds if %s trade names in any way.", i ? "Each" : "\nEach exception",
            tp_name_colors(groups[i], " and ").text);
}

void cli_print_card(const tp_card *card, const tp_card_figures *figures) {
  cli_say("The card for %s (%s)\n", tp_name_position(&card->tops).text,
          tp_name_pattern(&card->pattern).text);
  tp_deduction deduction;
  tp_deduce(&card->tops, &deduction);
  if (deduction.candidate_count == 1) {
    cli_say("Turn nothing: %s is missing, since neither of its colours shows.",
            tp_name_pair(deduction.candidates[0]).text);
    return;
  }
  cli_say(
      "Before every turn, see if you can stop. Which colours have no unturned coin left? If two "
      "of them make a coin that you have not seen, that is the missing one.\n");
  cli_say("Start with %s. Always choose among the colours that an unturned coin shows.\n",
          tp_name_colors(tp_card_apply(card, &card->tops).colors, " or ").text);
  for (int i = 0; i < card->lines.count; i++)
    cli_say("  %d. %s", i + 1, tp_word_card_line(&card->lines, i).text);
  cli_say("\nAny tie after that is free.");
  if (card->lines.among_suspects)
    cli_say("\nTo find the suspects, list the coins that you have not seen. If a colour is on as "
            "many of them as there are unturned coins that show it, cross those off, and count "
            "again. The suspects are what is left.");
  if (card->exception_count) print_exceptions(card);
  cli_say("\nIf %s (even), this is exactly best play: %s turns on average.",
          cli_model_meaning(TP_MODEL_EVEN), tp_fraction_show(&figures->chances.expected).text);
  if (card->exception_count)
    cli_say("The lines alone take %s.", tp_fraction_show(&figures->lines_alone).text);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  tp_position tops;
  tp_card card;
  tp_card_figures figures;
  TP_TRY(cli_read_position(arguments, &tops, fault));
  TP_TRY(tp_card_new(arguments->solver, &tops, &card, fault));
  TP_TRY(tp_card_figure(arguments->solver, &card, &figures, fault));
  if (!cli_has(arguments, "json")) {
    cli_print_card(&card, &figures);
    return TP_OK;
  }
  tp_json json = cli_begin_json();
  tp_json_card(&json, &card, &figures);
  return cli_print_json(&json, fault);
}

const cli_command cli_tenpenny_card = {
    .group = "tenpenny",
    .name = "card",
    .operands = "[TOPS]",
    .summary = "Print best play short enough to follow by hand",
    .details = "It is for five colours, with each missing coin that fits equally likely, as the\n"
               "inventor asked (the even model). Give the nine tops as R G B O Y or by name.\n"
               "With none, they are read from standard input.\n"
               "\nExample: tuppence tenpenny card R R R G G B O O Y\n",
    .options = {{"json", NULL, "print one JSON object"}},
    .run = run,
};
