#include "cli/commands.h"

#include "base/unicode.h"
#include "base/words.h"
#include "cli/output.h"
#include "cli/play/typing.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = 2 };

static const struct {
  const char *name, *about;
  const cli_command *command;
  char *words[MOST_WORDS];
} choices[] = {
    {"Row", "take coins from the ends, against the computer", &cli_row_play, {NULL}},
    {"Tenpenny", "turn coins over to work out which is missing", &cli_tenpenny_play, {NULL}},
    {"Loop", "Row with the coins in a ring", &cli_row_play, {"--loop"}},
    {"Easy", "Row against a greedy computer", &cli_row_play, {"--opponent=greedy"}},
    {"Friend", "Row for two people", &cli_row_play, {"--opponent=human"}},
    {"Hide",
     "Tenpenny: you hide a coin, the computer finds it",
     &cli_tenpenny_play,
     {"--constructor=human", "--guesser=computer"}},
    {"Coach", "Tenpenny with real coins on your table", &cli_tenpenny_advise, {NULL}},
};

static void show_menu(void) {
  puts("Tuppence: two coin games\n");
  for (size_t i = 0; i < TP_COUNT(choices); i++)
    printf("  %zu  %-9s %s\n", i + 1, choices[i].name, choices[i].about);
  puts("\nType a number, or quit. tuppence --help lists the solvers and every option.");
}

static tp_status start(size_t choice, tp_fault *fault) {
  char *words[MOST_WORDS];
  int count = 0;
  for (; count < MOST_WORDS && choices[choice].words[count]; count++)
    words[count] = choices[choice].words[count];
  putchar('\n');
  return cli_run(choices[choice].command, count, words, fault);
}

tp_status cli_menu(tp_fault *fault) {
  show_menu();
  cli_line line;
  while (cli_prompt("Game", &line)) {
    TP_TRY(cli_flush(fault));
    uint64_t number;
    size_t length = strlen(line.text);
    bool numbered = tp_parse_unsigned(line.text, length, &number);
    for (size_t i = 0; i < TP_COUNT(choices); i++)
      if (numbered ? number == i + 1 : tp_is_word(line.text, length, choices[i].name))
        return start(i, fault);
    cli_verb verb = cli_parse_entry(line.text).verb;
    if (verb == CLI_QUIT) break;
    if (verb == CLI_HELP)
      show_menu();
    else if (verb != CLI_NOTHING)
      cli_remark("%s is not on the menu: type a number from 1 to %zu, or quit.",
                 tp_quote_string(line.text).text, TP_COUNT(choices));
  }
  return TP_OK;
}
