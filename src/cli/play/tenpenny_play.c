// `tuppence tenpenny play`.
#include "cli/commands.h"
#include "cli/play/constructor.h"
#include "cli/play/sitting.h"
#include "match/tenpenny/tenpenny.h"

enum { USUAL_COLORS = 5 };

static tp_status play(const cli_arguments *arguments, tp_fault *fault) {
  static const char *const guessers[] = {"human", "computer"};
  const char *layout = cli_value(arguments, "layout");
  int constructor = layout ? TP_CONSTRUCTOR_HUMAN : TP_CONSTRUCTOR_TOSS, guesser = 0;
  uint64_t colors = layout ? 0 : USUAL_COLORS;
  TP_TRY(cli_choice(arguments, "constructor", tp_constructor_names, TP_COUNT(tp_constructor_names),
                    &constructor, fault));
  TP_TRY(cli_choice(arguments, "guesser", guessers, TP_COUNT(guessers), &guesser, fault));
  TP_TRY(cli_number(arguments, "colors", TP_MIN_COLORS, TP_MATCH_MAX_COLORS, &colors, fault));
  if (layout && constructor != TP_CONSTRUCTOR_HUMAN)
    return TP_REFUSE(fault, FAULT_USAGE,
                     "--layout gives the coins, so --constructor %s cannot deal",
                     tp_constructor_names[constructor]);
  tp_setup setup = {.game = TP_GAME_TENPENNY,
                    .tenpenny = {.constructor = (tp_constructor)constructor,
                                 .layout = {.colors = (int)colors},
                                 .computer_guesses = guesser}};
  TP_TRY(cli_seed(arguments, &setup.seed, fault));
  if (layout) TP_TRY(cli_parse_layout(layout, (int)colors, &setup.tenpenny.layout, fault));
  cli_sitting sitting = {.autosave = cli_value(arguments, "save"),
                         .asks_constructor = !layout && constructor == TP_CONSTRUCTOR_HUMAN};
  TP_TRY(cli_sitting_deal(&sitting, setup, fault));
  return cli_sitting_run(&sitting, fault);
}

const cli_command cli_tenpenny_play = {
    .group = "tenpenny",
    .name = "play",
    .summary = "Turn coins to work out which is missing",
    .details = "The constructors:\n"
               "  toss     shakes the coins and hides any one\n"
               "  minimax  draws from the mix that is hardest to solve (five colours)\n"
               "  human    a second person chooses, out of the guesser's sight\n\n"
               "Example: tuppence tenpenny play --colors 4 --seed 7\n",
    .options = {{"colors", "K", "3 to 7 (default 5)"},
                {"constructor", "toss|minimax|human", "who lays out the coins (default toss)"},
                {"layout", "LAYOUT", "every coin as top/bottom, such as \"R/G B/R\""},
                {"guesser", "human|computer", "who turns them (default human)"},
                CLI_SEED_OPTION,
                CLI_SAVE_OPTION},
    .run = play};
