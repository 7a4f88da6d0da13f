// Taking a request apart. It is one JSON object, whose values are strings, numbers, true, false,
// null or lists of strings and numbers.
#ifndef TP_ENGINE_FIELDS_H
#define TP_ENGINE_FIELDS_H

#include "base/text.h"

enum { TP_MAX_FIELDS = 32 };

typedef enum { TP_FIELD_NULL, TP_FIELD_FLAG, TP_FIELD_TEXT, TP_FIELD_LIST } tp_field_kind;

// Numbers stay as they were written, so that none is rounded.
typedef struct {
  tp_field_kind kind;
  const char *name;
  char *value;   // a list's items follow one another, each with its NUL
  size_t length; // up to the last NUL
  size_t items;
} tp_field;

typedef struct {
  int count;
  tp_field all[TP_MAX_FIELDS];
  char *bytes; // what the fields point into
} tp_fields;

// Free `bytes` whether or not it succeeds.
tp_status tp_fields_parse(const char *request, size_t length, tp_fields *fields, tp_fault *fault);

#endif
