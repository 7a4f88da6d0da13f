// A growing string. Start from {0}. A failed allocation is remembered and later additions are
// ignored, so a writer checks once, at the end.
#ifndef TP_BASE_TEXT_H
#define TP_BASE_TEXT_H

#include "base/fault.h"

typedef struct {
  char *bytes; // NUL-terminated once anything has been added
  size_t length, capacity;
  bool failed;
} tp_text;

void tp_text_add(tp_text *text, const char *bytes, size_t length);
void tp_text_printf(tp_text *text, const char *format, ...) TP_PRINTF(2);
const char *tp_text_string(const tp_text *text); // never NULL
tp_status tp_text_status(const tp_text *text, tp_fault *fault);
void tp_text_free(tp_text *text);

// What goes before item `index` of `count` in "a, b and c". `last` is " and " or " or ".
const char *tp_list_separator(size_t index, size_t count, const char *last);

#endif
