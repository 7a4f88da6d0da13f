#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(tp_text *text, size_t extra) {
  if (text->failed) return false;
  if (text->capacity - text->length > extra) return true;
  size_t capacity = 2 * (text->length + extra) + 64;
  char *bytes = extra < SIZE_MAX / 4 - text->length ? realloc(text->bytes, capacity) : NULL;
  if (!bytes) {
    text->failed = true;
    return false;
  }
  text->bytes = bytes;
  text->capacity = capacity;
  return true;
}

void tp_text_add(tp_text *text, const char *bytes, size_t length) {
  if (!reserve(text, length)) return;
  if (length) memcpy(text->bytes + text->length, bytes, length);
  text->length += length;
  text->bytes[text->length] = '\0';
}

void tp_text_printf(tp_text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  if (!reserve(text, length)) return;
  va_start(arguments, format);
  vsnprintf(text->bytes + text->length, length + 1, format, arguments);
  va_end(arguments);
  text->length += length;
}

const char *tp_text_string(const tp_text *text) {
  return text->bytes ? text->bytes : "";
}

tp_status tp_text_status(const tp_text *text, tp_fault *fault) {
  return text->failed ? TP_OUT_OF_MEMORY(fault) : TP_OK;
}

void tp_text_free(tp_text *text) {
  free(text->bytes);
  *text = (tp_text){0};
}

const char *tp_list_separator(size_t index, size_t count, const char *last) {
  if (index == 0) return "";
  return index + 1 == count ? last : ", ";
}
