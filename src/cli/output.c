#include "cli/output.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = CLI_COLUMNS - 1, LONGEST_PARAGRAPH = 8192 };

void cli_print_version(void) {
  printf("tuppence %s\n", tp_version());
}

void cli_note(const char *format, ...) {
  fflush(stdout);
  va_list arguments;
  va_start(arguments, format);
  fputs("tuppence: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
}

void cli_print_fault(const tp_fault *fault) {
  if (fault->line && fault->column)
    cli_note("line %" PRIu64 ", column %" PRIu64 ": %s", fault->line, fault->column,
             fault->message);
  else if (fault->line)
    cli_note("line %" PRIu64 ": %s", fault->line, fault->message);
  else
    cli_note("%s", fault->message);
}

static void print_bytes(const char *bytes, size_t length) {
  fwrite(bytes, 1, length, stdout);
}

tp_json cli_begin_json(void) {
  tp_json json = {.drain = print_bytes};
  tp_json_object(&json, NULL);
  return json;
}

tp_status cli_print_json(tp_json *json, tp_fault *fault) {
  tp_json_end_object(json);
  tp_status status = tp_text_status(&json->text, fault);
  if (status == TP_OK) puts(tp_text_string(&json->text));
  tp_text_free(&json->text);
  return status;
}

static void print_wrapped(FILE *stream, const char *format, va_list arguments) {
  char paragraph[LONGEST_PARAGRAPH];
  vsnprintf(paragraph, sizeof paragraph, format, arguments);
  int indent = (int)strspn(paragraph, " ");
  const char *rest = paragraph + indent;
  for (bool more = true; more;) {
    int length = (int)strcspn(rest, "\n");
    if (indent + length > LINE_WIDTH) {
      length = LINE_WIDTH - indent;
      while (length > 0 && rest[length] != ' ')
        length--;
      if (length == 0) length = (int)strcspn(rest, " \n");
    }
    fprintf(stream, "%*s%.*s\n", indent, "", length, rest);
    rest += length + strspn(rest + length, " ");
    more = *rest != '\0';
    rest += *rest == '\n';
  }
}

void cli_say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_wrapped(stdout, format, arguments);
  va_end(arguments);
}

void cli_remark(const char *format, ...) {
  fflush(stdout);
  va_list arguments;
  va_start(arguments, format);
  print_wrapped(stderr, format, arguments);
  va_end(arguments);
}

void cli_remark_fault(const tp_fault *fault) {
  const char *message = fault->message;
  cli_remark("%c%s%s", toupper((unsigned char)message[0]), message + 1,
             message[strlen(message) - 1] == '?' ? "" : ".");
}

int cli_text_width(const char *text) {
  int width = 0;
  for (; *text; text++)
    width += ((unsigned char)*text & 0xC0) != 0x80;
  return width;
}

int cli_padding(const char *text, int width) {
  int spare = width - cli_text_width(text);
  return spare > 0 ? spare : 0;
}

tp_status cli_flush(tp_fault *fault) {
  errno = 0;
  if (fflush(stdout) == 0 && !ferror(stdout)) return TP_OK;
  return TP_FAIL(fault, TP_FAILED, FAULT_OUTPUT, "cannot write the output%s%s", errno ? ": " : "",
                 errno ? strerror(errno) : "");
}
