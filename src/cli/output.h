// Results go to stdout; notes and errors go to stderr.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/json.h"

enum { CLI_COLUMNS = 80 };

void cli_print_version(void);

// One line on stderr, after the program's name.
void cli_note(const char *format, ...) TP_PRINTF(1);
void cli_print_fault(const tp_fault *fault);

// An open object to add keys to. cli_print_json closes it, ends its one line and frees it.
tp_json cli_begin_json(void);
tp_status cli_print_json(tp_json *json, tp_fault *fault);

// Prints a paragraph wrapped to 80 columns. Later lines are indented like the first. A newline
// before or after it leaves a blank line there.
void cli_say(const char *format, ...) TP_PRINTF(1);

// The same on stderr, for a player in mid-game.
void cli_remark(const char *format, ...) TP_PRINTF(1);
void cli_remark_fault(const tp_fault *fault);

// The columns that our own UTF-8 text takes, and how many spaces would fill it out to `width`.
int cli_text_width(const char *text);
int cli_padding(const char *text, int width);

// Fails if anything written to stdout so far was lost.
tp_status cli_flush(tp_fault *fault);

#endif
