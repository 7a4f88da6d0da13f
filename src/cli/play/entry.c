#include "cli/play/typing.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

// In the order of cli_verb, then one that the game itself reads.
static const char *const verbs[] = {"hint",   "undo", "redo", "again", "new",  "save",
                                    "review", "show", "help", "quit",  "guess"};

static const struct {
  const char *word;
  cli_verb verb;
} aliases[] = {
    {"h", CLI_HINT}, {"u", CLI_UNDO}, {"?", CLI_HELP}, {"q", CLI_QUIT}, {"exit", CLI_QUIT}};

cli_entry cli_parse_entry(const char *line) {
  if (line[0] == '\0' || line[0] == '#') return (cli_entry){CLI_NOTHING, "", NULL};
  size_t length = strlen(line), word_length = tp_word_length(line, length);
  for (size_t i = 0; i < TP_COUNT(aliases); i++)
    if (tp_is_word(line, length, aliases[i].word)) return (cli_entry){aliases[i].verb, "", NULL};

  size_t rest_length = length - word_length;
  const char *rest = tp_trim(line + word_length, &rest_length);
  int verb = tp_find_word(line, word_length, verbs, CLI_QUIT + 1);
  if (tp_is_word(rest, rest_length, "more") &&
      (verb == CLI_HINT || tp_is_word(line, word_length, "h")))
    return (cli_entry){CLI_HINT, rest, NULL};
  if (verb == CLI_SAVE || (verb >= 0 && rest_length == 0))
    return (cli_entry){(cli_verb)verb, rest, NULL};

  int nearest = tp_nearest_word(line, word_length, verbs, TP_COUNT(verbs));
  // Shorter words, such as "red", are too often something else.
  bool misspelt = nearest >= 0 && word_length > 3 && !tp_is_word(line, word_length, verbs[nearest]);
  return (cli_entry){CLI_MOVE, line, misspelt ? verbs[nearest] : NULL};
}
