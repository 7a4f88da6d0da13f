// Writes compact JSON and minds the commas. `key` is NULL inside an array and at the top.
#ifndef TP_BASE_JSON_H
#define TP_BASE_JSON_H

#include "base/text.h"

// Start from {0}; check and free `text` at the end.
typedef struct {
  tp_text text;
  bool after_value;
  void (*drain)(const char *bytes, size_t length); // if set, takes a long text off as it grows
} tp_json;

void tp_json_object(tp_json *json, const char *key);
void tp_json_end_object(tp_json *json);
void tp_json_array(tp_json *json, const char *key);
void tp_json_end_array(tp_json *json);
void tp_json_items(tp_json *json, const char *key, const tp_json *items); // as one array
void tp_json_string(tp_json *json, const char *key, const char *value);
void tp_json_amount(tp_json *json, const char *key, int64_t units, int decimals);
void tp_json_int(tp_json *json, const char *key, int64_t value);
void tp_json_ints(tp_json *json, const char *key, const int values[], int count);
void tp_json_bits(tp_json *json, const char *key, uint32_t bits); // their numbers, from 1
void tp_json_bool(tp_json *json, const char *key, bool value);

#endif
