#include "class/work.h"

#include "base/unicode.h"

#include <string.h>

static bool is_control(uint32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
         character == 0x2029;
}

static tp_status check(const char *text, size_t length, int most_letters, const char *what,
                       tp_fault *fault) {
  int letters = 0;
  for (size_t at = 0, size; at < length; at += size) {
    uint32_t character;
    size = tp_next_character(text + at, length - at, &character);
    if (character == TP_NOT_UTF8 || is_control(character))
      return TP_REFUSE(fault, FAULT_CLASS_TEXT_CONTROL,
                       "a %s is one line of text, and cannot hold %s", what,
                       tp_quote(text + at, size).text);
    if (++letters > most_letters)
      return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_CLASS_TEXT_LONG, "a %s has at most %d characters",
                     what, most_letters);
  }
  return TP_OK;
}

tp_status tp_copy_line(const char *text, int most_letters, const char *what, char *copy,
                       tp_fault *fault) {
  size_t length = strlen(text);
  text = tp_trim(text, &length);
  TP_TRY(check(text, length, most_letters, what, fault));
  memcpy(copy, text, length);
  copy[length] = '\0';
  return TP_OK;
}

bool tp_is_line(const char *text, int most_letters) {
  size_t length = strlen(text);
  tp_trim(text, &length);
  return length == strlen(text) && check(text, length, most_letters, "", NULL) == TP_OK;
}
