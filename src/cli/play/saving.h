// Matches in files.
#ifndef CLI_PLAY_SAVING_H
#define CLI_PLAY_SAVING_H

#include "cli/play/typing.h"
#include "match/match.h"

// Loses nothing. It refuses to replace anything but a game that this release knows, and prints the
// code of a game that it does replace, unless that is `expected`, which may be "".
tp_status cli_save_match(const tp_match *match, const char *path, const char *expected,
                         tp_fault *fault);

// Whether the file holds a game and nothing else, and may be rewritten.
bool cli_can_save_back(const char *path);

// `source` is a file, "-" for standard input, or a pasted record or link.
tp_status cli_load_match(const char *source, tp_match *match, tp_fault *fault);

// Does for a path typed in a game what a shell would: drops quotes round it, and expands "~/".
void cli_expand_path(const char *typed, cli_line *path);

#endif
