// `tuppence tenpenny play`.
#include "cli/commands.h"
#include "cli/play/sitting.h"
#include "cli/play/typing.h"
#include "match/tenpenny/tenpenny.h"

static tp_status play(const cli_arguments *arguments, tp_fault *fault) {
  static const char *const guessers[] = {"human", "computer"};
  tp_choices choices = {.setup.game = TP_GAME_TENPENNY,
                        .constructor = TP_UNSAID,
                        .layout = cli_value(arguments, "layout")};
  int guesser = 0;
  uint64_t colors = 0;
  TP_TRY(cli_choice(arguments, "constructor", tp_constructor_names, TP_COUNT(tp_constructor_names),
                    &choices.constructor, fault));
  TP_TRY(cli_choice(arguments, "guesser", guessers, TP_COUNT(guessers), &guesser, fault));
  TP_TRY(cli_number(arguments, "colors", TP_MIN_COLORS, TP_MATCH_MAX_COLORS, &colors, fault));
  choices.size = colors ? (int)colors : TP_UNSAID;
  choices.setup.tenpenny.computer_guesses = guesser;
  if (!choices.layout) choices.dealing.ask_layout = cli_construct;
  return cli_play(arguments, &choices, fault);
}

const cli_command cli_tenpenny_play = {
    .group = "tenpenny",
    .name = "play",
    .summary = "Turn coins to work out which is missing",
    .details = "The constructors:\n"
               "  toss     shakes the coins and hides any one\n"
               "  even     makes each missing coin that fits the tops equally likely, as the\n"
               "           inventor asked (up to six colours)\n"
               "  minimax  draws from the mix that is hardest to solve (five colours)\n"
               "  human    a second person chooses, out of the guesser's sight\n\n"
               "Example: tuppence tenpenny play --colors 4 --seed 7\n",
    .options = {{"colors", "K", "3 to 7 (default 5)"},
                {"constructor", "toss|even|minimax|human", "who lays them out (default toss)"},
                {"layout", "LAYOUT", "every coin as top/bottom, such as \"R/G B/R\""},
                {"guesser", "human|computer", "who turns them (default human)"},
                CLI_SEED_OPTION,
                CLI_SAVE_OPTION},
    .run = play};
