#include "cli/command.h"

#include "base/unicode.h"
#include "base/words.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "row/coin_sets.h"
#include "tenpenny/strategy/solver.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_OPTION = 256, HELP_COLUMN = 24 };

const char *cli_called_as = "tuppence";

static size_t option_count(const cli_command *command) {
  size_t count = 0;
  while (count < CLI_MAX_OPTIONS && command->options[count].name)
    count++;
  return count;
}

static void print_option(const cli_option *option) {
  const char *value = option->value ? option->value : "";
  tp_coin_choices sets = tp_list_coin_choices();
  bool lists_sets = strcmp(value, CLI_COIN_CHOICES) == 0;
  int width = printf("  --%s %s", option->name, lists_sets ? sets.names[0] : value);
  for (size_t i = 1; lists_sets && i < sets.count; i++)
    width += printf("|%s", sets.names[i]);
  if (width >= HELP_COLUMN) {
    putchar('\n');
    width = 0;
  }
  printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_help(const cli_command *command) {
  printf("Usage: tuppence");
  if (command->group) printf(" %s", command->group);
  printf(" %s", command->name);
  if (command->operands) printf(" %s", command->operands);
  printf(" [OPTION...]\n\n%s.\n\n", command->summary);
  for (size_t i = 0; i < option_count(command); i++)
    print_option(&command->options[i]);
  print_option(&(cli_option){"help", NULL, "show this help"});
  if (command->details) printf("\n%s", command->details);
}

static tp_status refuse_option(const cli_command *command, const char *word, tp_fault *fault) {
  const char *names[CLI_MAX_OPTIONS], *typed = word + strspn(word, "-");
  size_t count = option_count(command), length = strcspn(typed, "=");
  for (size_t i = 0; i < count; i++)
    names[i] = command->options[i].name;
  int nearest = tp_nearest_word(typed, length, names, count);
  if (nearest < 0)
    return TP_REFUSE(fault, FAULT_USAGE, "unknown option %s; --help lists them",
                     tp_quote_string(word).text);
  return TP_REFUSE(fault, FAULT_USAGE, "unknown option %s; did you mean --%s?",
                   tp_quote_string(word).text, names[nearest]);
}

// Negative coins, such as -3, -.5 and -$2, are operands; options start with a letter or a dash.
static bool is_option(const char *word) {
  if (word[0] != '-') return false;
  return word[1] == '-' || ((word[1] | 0x20) >= 'a' && (word[1] | 0x20) <= 'z');
}

// getopt also takes abbreviations, but any that scripts came to use could never be given up.
static tp_status take_option(cli_arguments *arguments, int index, const char *word,
                             tp_fault *fault) {
  const char *name = arguments->command->options[index].name, *value = optarg ? optarg : "";
  if (strcspn(word, "=") != strlen("--") + strlen(name))
    return refuse_option(arguments->command, word, fault);
  if (!strchr(word, '=') && strncmp(value, "--", 2) == 0)
    return TP_REFUSE(fault, FAULT_USAGE, "--%s needs a value before %s", name,
                     tp_quote_string(value).text);
  if (arguments->values[index] && strcmp(arguments->values[index], value) != 0)
    return TP_REFUSE(fault, FAULT_USAGE, "--%s is given twice", name);
  arguments->values[index] = value;
  return TP_OK;
}

// Sets `request` to 'h' or 'V' if help or the version is asked for. Operands move to the front.
static tp_status parse(int count, char **words, cli_arguments *arguments, int *request,
                       tp_fault *fault) {
  const cli_command *command = arguments->command;
  struct option table[CLI_MAX_OPTIONS + 3] = {{"help", no_argument, NULL, 'h'},
                                              {"version", no_argument, NULL, 'V'}};
  for (size_t i = 0; i < option_count(command); i++)
    table[i + 2] = (struct option){command->options[i].name, command->options[i].value != NULL,
                                   NULL, FIRST_OPTION + (int)i};
  bool options_ended = false;
  for (int at = 0; at < count && !*request;) {
    if (options_ended || !is_option(words[at])) {
      words[arguments->operand_count++] = words[at++];
      continue;
    }
    // One option at a time, or getopt would take negative coins for options.
    char *window[] = {"tuppence", words[at], at + 1 < count ? words[at + 1] : NULL, NULL};
    optind = 0;
    int found = getopt_long(window[2] ? 3 : 2, window, "+:h", table, NULL);
    if (found == '?' && optopt >= FIRST_OPTION)
      return TP_REFUSE(fault, FAULT_USAGE, "--%s takes no value",
                       command->options[optopt - FIRST_OPTION].name);
    if (found == '?') return refuse_option(command, words[at], fault);
    if (found == ':')
      return TP_REFUSE(fault, FAULT_USAGE, "%s needs a value", tp_quote_string(words[at]).text);
    if (found == -1)
      options_ended = true;
    else if (found < FIRST_OPTION)
      *request = found;
    else
      TP_TRY(take_option(arguments, found - FIRST_OPTION, words[at], fault));
    at += optind - 1;
  }
  return TP_OK;
}

tp_status cli_run(const cli_command *command, int count, char **words, tp_fault *fault) {
  cli_arguments arguments = {.command = command, .operands = words};
  int request = 0;
  TP_TRY(parse(count, words, &arguments, &request, fault));
  if (request == 'h') print_help(command);
  if (request == 'V') cli_print_version();
  if (request) return TP_OK;
  if (!command->operands && arguments.operand_count > 0)
    return TP_REFUSE(fault, FAULT_USAGE, "%s takes only options, not %s", command->name,
                     tp_quote_string(words[0]).text);
  tp_control control = cli_control();
  TP_TRY(tp_make_solver(&control, &arguments.solver, fault));
  tp_status status = command->run(&arguments, fault);
  tp_solver_free(arguments.solver);
  return status;
}

const char *cli_value(const cli_arguments *arguments, const char *name) {
  for (size_t i = 0; i < option_count(arguments->command); i++)
    if (strcmp(arguments->command->options[i].name, name) == 0) return arguments->values[i];
  return NULL;
}

bool cli_has(const cli_arguments *arguments, const char *name) {
  return cli_value(arguments, name) != NULL;
}

tp_status cli_number(const cli_arguments *arguments, const char *name, uint64_t least,
                     uint64_t most, uint64_t *number, tp_fault *fault) {
  const char *value = cli_value(arguments, name);
  if (!value) return TP_OK;
  if (tp_parse_unsigned(value, strlen(value), number) && *number >= least && *number <= most)
    return TP_OK;
  return TP_REFUSE(fault, FAULT_USAGE,
                   "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not %s", name, least,
                   most, tp_quote_string(value).text);
}

tp_status cli_choice(const cli_arguments *arguments, const char *name, const char *const choices[],
                     size_t count, int *choice, tp_fault *fault) {
  const char *value = cli_value(arguments, name);
  if (!value) return TP_OK;
  *choice = tp_find_word(value, strlen(value), choices, count);
  if (*choice >= 0) return TP_OK;
  tp_text list = {0};
  for (size_t i = 0; i < count; i++)
    tp_text_printf(&list, "%s%s", tp_list_separator(i, count, " or "), choices[i]);
  tp_status status = TP_REFUSE(fault, FAULT_USAGE, "--%s takes %s, not %s", name,
                               tp_text_string(&list), tp_quote_string(value).text);
  tp_text_free(&list);
  return status;
}

tp_status cli_join_operands(const cli_arguments *arguments, tp_text *text, tp_fault *fault) {
  for (int i = 0; i < arguments->operand_count; i++)
    tp_text_printf(text, "%s%s", i ? " " : "", arguments->operands[i]);
  return tp_text_status(text, fault);
}
