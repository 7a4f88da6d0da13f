// Finds the subcommand, runs it, and turns its result into an exit status.
#include "base/unicode.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <gmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ADDRESS_OF(name) &(name),
static const cli_command *const commands[] = {CLI_COMMANDS(ADDRESS_OF)};

static bool same(const char *a, const char *b) {
  return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is_group(const char *word) {
  for (size_t i = 0; i < TP_COUNT(commands); i++)
    if (same(commands[i]->group, word)) return true;
  return false;
}

static void print_help(const char *group) {
  puts("Tuppence plays, solves and explains two coin games: Row and Tenpenny.\n");
  if (!group) printf("  %-28s%s\n", "tuppence", "Choose a game from a menu");
  for (size_t i = 0; i < TP_COUNT(commands); i++) {
    const cli_command *command = commands[i];
    if (group && !same(command->group, group)) continue;
    int width = printf("  tuppence %s%s%s", command->group ? command->group : "",
                       command->group ? " " : "", command->name);
    printf("%*s%s\n", 30 - width, "", command->summary);
  }
  puts("\nAdd --help to a command to see its options. --version prints the version.");
}

static tp_status dispatch(int count, char **words, tp_fault *fault) {
  const char *group = NULL;
  if (count > 0 && is_group(words[0])) {
    group = *words++;
    count--;
  }
  if (count == 0 && !group) return cli_menu(fault);
  if (count == 0)
    return TP_REFUSE(fault, FAULT_USAGE,
                     "%s needs a command, such as play or solve; --help lists them", group);
  const char *word = words[0];
  if (same(word, "help") && count > 1 && !group) {
    memmove(words, words + 1, (size_t)(count - 1) * sizeof *words);
    words[count - 1] = "--help";
    return dispatch(count, words, fault);
  }
  if (same(word, "--help") || same(word, "-h") || same(word, "help")) {
    print_help(group);
    return TP_OK;
  }
  if (same(word, "--version")) {
    cli_print_version();
    return TP_OK;
  }
  const char *known[TP_COUNT(commands)];
  size_t known_count = 0;
  for (size_t i = 0; i < TP_COUNT(commands); i++) {
    const cli_command *command = commands[i];
    bool here = same(command->group, group);
    if (here && same(command->name, word)) return cli_run(command, count - 1, words + 1, fault);
    if (here || !group) known[known_count++] = here ? command->name : command->group;
  }
  for (size_t i = 0; i < TP_COUNT(commands) && !group; i++)
    if (same(commands[i]->name, word))
      return TP_REFUSE(fault, FAULT_USAGE, "name the game first, as in: tuppence %s %s",
                       commands[i]->group, word);
  int nearest = tp_nearest_word(word, strlen(word), known, known_count);
  if (nearest >= 0)
    return TP_REFUSE(fault, FAULT_USAGE, "unknown command %s; did you mean %s?",
                     tp_quote_string(word).text, known[nearest]);
  return TP_REFUSE(fault, FAULT_USAGE, "unknown command %s; --help lists them",
                   tp_quote_string(word).text);
}

// GMP cannot recover from a failed allocation, but it can end with a message and not a crash.
static void *resize_or_exit(void *block, size_t old_size, size_t size) {
  (void)old_size;
  block = realloc(block, size);
  if (block) return block;
  cli_note("not enough memory");
  _Exit(1);
}

static void *allocate_or_exit(size_t size) {
  return resize_or_exit(NULL, 0, size);
}

static volatile sig_atomic_t reader_has_left;

static void on_broken_pipe(int number) {
  (void)number;
  reader_has_left = 1;
}

int main(int argc, char **argv) {
  if (argc > 0) cli_called_as = argv[0];
  // A closed pipe or a file size limit is then a failed write, and a game can still be saved.
  sigaction(SIGPIPE, &(struct sigaction){.sa_handler = on_broken_pipe}, NULL);
  signal(SIGXFSZ, SIG_IGN);
  cli_handle_interrupts();
  mp_set_memory_functions(allocate_or_exit, resize_or_exit, NULL);
  tp_fault fault = {0};
  tp_status status = dispatch(argc - 1, argv + 1, &fault);
  cli_progress_end();
  if (status == TP_OK) status = cli_check_interrupt(&fault);
  if (status == TP_OK) status = cli_flush(&fault);
  if (status == TP_OK) return 0;
  // A reader such as `head` has had all that it wanted, and needs no message.
  if (!reader_has_left || fault.code != FAULT_OUTPUT) cli_print_fault(&fault);
  return status == TP_BAD_INPUT || status == TP_OVER_LIMIT ? 2 : 1;
}
