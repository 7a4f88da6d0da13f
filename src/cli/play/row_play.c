// `tuppence row play`.
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/play/sitting.h"
#include "match/row/row.h"
#include "row/read/read.h"

static void pass_on_note(void *context, const tp_fault *note) {
  (void)context;
  tp_fault by_line = *note;
  by_line.column = 0;
  cli_print_fault(&by_line);
}

// `set` comes in as the one asked for, and goes out as the one that the coins are in.
static tp_status read_own_coins(const cli_arguments *arguments, tp_row_setup *row,
                                const tp_coin_set **set, tp_fault *fault) {
  if (cli_has(arguments, "count") || cli_has(arguments, "winnable"))
    return TP_REFUSE(fault, FAULT_USAGE,
                     "give your own coins, or deal them with --count or --winnable, but not both");
  tp_text text = {0};
  tp_coins coins = {0};
  tp_typed_money typed = {0};
  tp_reading reading = {.note = pass_on_note};
  tp_status status = cli_join_operands(arguments, &text, fault);
  if (status == TP_OK)
    status = tp_read_coins(text.bytes, text.length, &reading, &coins, &typed, fault);
  if (status == TP_OK) status = tp_row_use_coins(&coins, row, fault);
  tp_coins_free(&coins);
  tp_text_free(&text);
  TP_TRY(status);
  const tp_coin_set *asked = *set;
  *set = tp_coin_set_for(row, typed.sets, asked);
  if (*set == asked || !asked || !cli_has(arguments, "coins")) return TP_OK;
  return TP_REFUSE(
      fault, FAULT_USAGE,
      "these are not all %s coins; write them as money, such as %s, or leave out --coins",
      asked->name, tp_money_of(asked, asked->coins[0].value, 0).text);
}

static tp_status play(const cli_arguments *arguments, tp_fault *fault) {
  int choice = 0, opponent = TP_OPPONENT_PERFECT;
  uint64_t count = TP_USUAL_COINS;
  tp_coin_choices choices = tp_list_coin_choices();
  TP_TRY(cli_choice(arguments, "coins", choices.names, tp_coin_set_count + 1, &choice, fault));
  TP_TRY(cli_choice(arguments, "opponent", tp_opponent_names, TP_COUNT(tp_opponent_names),
                    &opponent, fault));
  TP_TRY(cli_number(arguments, "count", 1, TP_MATCH_MAX_COINS, &count, fault));
  tp_setup setup = {.game = TP_GAME_ROW,
                    .row = {.count = (int)count,
                            .loop = cli_has(arguments, "loop"),
                            .opponent = (tp_opponent)opponent,
                            .computer_starts = cli_has(arguments, "second")}};
  const tp_coin_set *set = tp_chosen_coin_set(choice);
  TP_TRY(cli_seed(arguments, &setup.seed, fault));
  if (arguments->operand_count > 0) TP_TRY(read_own_coins(arguments, &setup.row, &set, fault));
  if (setup.row.computer_starts && opponent == TP_OPPONENT_HUMAN)
    cli_note("--second does nothing with two people: Player 1 starts");
  cli_sitting sitting = {.autosave = cli_value(arguments, "save"),
                         .winnable = cli_has(arguments, "winnable")};
  TP_TRY(tp_row_deal(setup, set, sitting.winnable, &sitting.match, fault));
  return cli_sitting_run(&sitting, fault);
}

const cli_command cli_row_play = {
    .group = "row",
    .name = "play",
    .operands = "[COIN...]",
    .summary = "Take turns to pocket an end coin",
    .details = "The computers:\n"
               "  perfect  never gives anything away\n"
               "  parity   collects the odd places or the even, whichever are worth more\n"
               "  greedy   takes the larger end\n"
               "  random   takes either\n\n"
               "Example: tuppence row play 5 1 5 10 --opponent parity --second\n",
    .options = {{"loop", NULL, "lay the coins in a ring; the first move takes any"},
                {"count", "N", "deal 1 to 100 coins (default 10)"},
                {"coins", "us|uk|euro|numbers", "real coins (default us), or numbers from 1 to 20"},
                {"winnable", NULL, "deal only coins that you can win with perfect play"},
                {"opponent", "perfect|parity|greedy|random|human",
                 "who plays the other side (default perfect)"},
                {"second", NULL, "let the computer start"},
                CLI_SEED_OPTION,
                CLI_SAVE_OPTION},
    .run = play};
