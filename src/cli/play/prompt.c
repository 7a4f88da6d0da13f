#include "cli/play/typing.h"

#include "base/unicode.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool read_line(cli_line *line) {
  size_t length = 0;
  int byte;
  while ((byte = cli_wait_for_byte()) != EOF && byte != '\n') {
    if (length < sizeof line->text) line->text[length] = (char)byte;
    length++;
  }
  if (byte == EOF && (length == 0 || cli_check_interrupt(NULL) != TP_OK)) return false;
  if (length >= sizeof line->text) {
    cli_remark("That line is over the limit of %zu bytes.", sizeof line->text - 1);
    length = 0;
  } else if (memchr(line->text, '\0', length)) {
    cli_remark("That line has a NUL byte. Commands must be UTF-8 text, not UTF-16.");
    length = 0;
  }
  const char *start = tp_trim(line->text, &length);
  memmove(line->text, start, length);
  line->text[length] = '\0';
  return true;
}

bool cli_prompt(const char *prompt, cli_line *line) {
  bool typed = isatty(STDIN_FILENO);
  if (typed) printf("%s> ", prompt);
  fflush(stdout);
  if (!read_line(line)) {
    if (typed) putchar('\n');
    return false;
  }
  if (!typed) {
    tp_quoted echo = tp_quote_string(line->text);
    printf("%s> %.*s\n", prompt, (int)strlen(echo.text) - 2, echo.text + 1);
  }
  return true;
}

bool cli_prompt_in_secret(const char *prompt, cli_line *line) {
  fflush(stdout);
  if (isatty(STDIN_FILENO)) fprintf(stderr, "%s> ", prompt);
  return read_line(line);
}
