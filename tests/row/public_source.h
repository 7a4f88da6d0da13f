// Text in memory as the released tp_source, which uses `text` up.
#ifndef TESTS_ROW_PUBLIC_SOURCE_H
#define TESTS_ROW_PUBLIC_SOURCE_H

#include "row/read/read.h"

static inline tp_status read_publicly(void *text, char *buffer, size_t capacity, size_t *length,
                                      tp_error *error) {
  (void)error;
  return tp_memory_source(text).read(text, buffer, capacity, length, NULL);
}

static inline tp_source public_source(tp_memory_text *text) {
  return (tp_source){read_publicly, text, text->left};
}

#endif
