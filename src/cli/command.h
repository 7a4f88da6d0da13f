// A subcommand, its options, and the parsing and help that all of them share.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/text.h"
#include "tuppence/tenpenny.h"

enum { CLI_MAX_OPTIONS = 16 };

typedef struct {
  const char *name;  // without the dashes
  const char *value; // its value's name in the help; NULL for a switch
  const char *help;
} cli_option;

#define CLI_COIN_CHOICES "SET" // a value that the help spells out, from the table of coin sets

typedef struct cli_command cli_command;

typedef struct {
  const cli_command *command;
  const char *values[CLI_MAX_OPTIONS]; // read them through cli_value
  char **operands;
  int operand_count;
  tp_solver *solver; // for the command to use as it likes
} cli_arguments;

struct cli_command {
  const char *group, *name; // "row", "solve"; the group may be NULL
  const char *operands;     // as the help shows them; NULL if it takes none
  const char *summary;      // one short line
  const char *details;      // more help, such as limits and examples; may be NULL
  cli_option options[CLI_MAX_OPTIONS];
  tp_status (*run)(const cli_arguments *arguments, tp_fault *fault);
};

// The program's argv[0].
extern const char *cli_called_as;

// Parses the words after the command's name, then runs it or prints its help.
tp_status cli_run(const cli_command *command, int count, char **words, tp_fault *fault);

// An option's value: NULL if it was not given, "" for a switch that was.
const char *cli_value(const cli_arguments *arguments, const char *name);
bool cli_has(const cli_arguments *arguments, const char *name);

// These two leave the result alone if the option was not given.
tp_status cli_number(const cli_arguments *arguments, const char *name, uint64_t least,
                     uint64_t most, uint64_t *number, tp_fault *fault);
tp_status cli_choice(const cli_arguments *arguments, const char *name, const char *const choices[],
                     size_t count, int *choice, tp_fault *fault);

// Appends the operands with a space between each two.
tp_status cli_join_operands(const cli_arguments *arguments, tp_text *text, tp_fault *fault);

#endif
