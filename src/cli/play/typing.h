// What a player types.
#ifndef CLI_PLAY_TYPING_H
#define CLI_PLAY_TYPING_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

#include <stdbool.h>

// prompt.c: reading a line at a time, from a terminal or a pipe.
typedef struct {
  char text[4096];
} cli_line;

// Both give the line without the spaces round it, and false at the end of input or on Ctrl-C. A
// line that is too long, or is not text, is explained and comes back empty.

// From a pipe, the line is echoed after the prompt, so that the output reads like a terminal's.
bool cli_prompt(const char *prompt, cli_line *line);

// Leaves nothing on stdout: the prompt goes to stderr, and only if a person is typing.
bool cli_prompt_in_secret(const char *prompt, cli_line *line);

// entry.c: a command, or a move.
typedef enum {
  CLI_HINT,
  CLI_UNDO,
  CLI_REDO,
  CLI_AGAIN,
  CLI_NEW,
  CLI_SAVE,
  CLI_REVIEW,
  CLI_SHOW,
  CLI_HELP,
  CLI_QUIT,
  CLI_NOTHING, // a blank line or a # comment
  CLI_MOVE     // anything else, for the game to judge
} cli_verb;

typedef struct {
  cli_verb verb;
  const char *argument;   // points into the line: the move, the file to save, or a hint's "more"
  const char *suggestion; // for a move that may be a misspelt command; otherwise NULL
} cli_entry;

// The line has no spaces round it.
cli_entry cli_parse_entry(const char *line);

// constructor.c: asking a person to lay out Tenpenny's coins, out of the guesser's sight.

// Fills in a layout of `layout->colors` colours. False if the person quits instead.
bool cli_construct(tp_position *layout, uint64_t seed);

#endif
