// Every subcommand, in the order that the help lists them. Each is defined in a file of its own.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

#define CLI_COMMANDS(COMMAND)                                                                      \
  COMMAND(cli_row_play)                                                                            \
  COMMAND(cli_row_solve)                                                                           \
  COMMAND(cli_tenpenny_play)                                                                       \
  COMMAND(cli_tenpenny_advise)                                                                     \
  COMMAND(cli_tenpenny_solve)                                                                      \
  COMMAND(cli_tenpenny_card)                                                                       \
  COMMAND(cli_tenpenny_table)                                                                      \
  COMMAND(cli_tenpenny_strategy)                                                                   \
  COMMAND(cli_tenpenny_rule)                                                                       \
  COMMAND(cli_tenpenny_answers)                                                                    \
  COMMAND(cli_tenpenny_minimax)                                                                    \
  COMMAND(cli_tenpenny_verify)                                                                     \
  COMMAND(cli_resume)                                                                              \
  COMMAND(cli_review)                                                                              \
  COMMAND(cli_web)

#define CLI_DECLARE(name) extern const cli_command name;
CLI_COMMANDS(CLI_DECLARE)

// menu.c: the short menu that `tuppence` alone opens.
tp_status cli_menu(tp_fault *fault);

#endif
