#include "base/json.h"

#include "base/amount.h"
#include "base/unicode.h"

#include <string.h>

enum { DRAIN_BYTES = 1 << 16 };

static void add_word(tp_text *text, const char *word) {
  tp_text_add(text, word, strlen(word));
}

static void add_string(tp_text *text, const char *string) {
  add_word(text, "\"");
  for (size_t size; *string; string += size) {
    for (size = 0; string[size] >= ' ' && string[size] < 0x7F; size++)
      if (string[size] == '"' || string[size] == '\\') break;
    uint32_t character = ' ';
    if (size == 0) size = tp_next_character(string, strnlen(string, 4), &character);
    if (character == TP_NOT_UTF8)
      add_word(text, "\\ufffd");
    else if (character < ' ')
      tp_text_printf(text, "\\u%04x", (unsigned)character);
    else if (character == '"' || character == '\\')
      tp_text_printf(text, "\\%c", *string);
    else
      tp_text_add(text, string, size);
  }
  add_word(text, "\"");
}

static void begin_value(tp_json *json, const char *key) {
  if (json->drain && json->text.length > DRAIN_BYTES) {
    json->drain(json->text.bytes, json->text.length);
    json->text.length = 0;
  }
  if (json->after_value) add_word(&json->text, ",");
  json->after_value = true;
  if (!key) return;
  add_string(&json->text, key);
  add_word(&json->text, ":");
}

static void add_bracket(tp_json *json, const char *bracket, bool closing) {
  add_word(&json->text, bracket);
  json->after_value = closing;
}

void tp_json_object(tp_json *json, const char *key) {
  begin_value(json, key);
  add_bracket(json, "{", false);
}

void tp_json_end_object(tp_json *json) {
  add_bracket(json, "}", true);
}

void tp_json_array(tp_json *json, const char *key) {
  begin_value(json, key);
  add_bracket(json, "[", false);
}

void tp_json_end_array(tp_json *json) {
  add_bracket(json, "]", true);
}

void tp_json_items(tp_json *json, const char *key, const tp_json *items) {
  tp_json_array(json, key);
  add_word(&json->text, tp_text_string(&items->text));
  json->text.failed |= items->text.failed;
  tp_json_end_array(json);
}

void tp_json_string(tp_json *json, const char *key, const char *value) {
  begin_value(json, key);
  add_string(&json->text, value);
}

void tp_json_amount(tp_json *json, const char *key, int64_t units, int decimals) {
  tp_json_string(json, key, tp_amount_of(units, decimals).text);
}

void tp_json_int(tp_json *json, const char *key, int64_t value) {
  begin_value(json, key);
  add_word(&json->text, tp_amount_of(value, 0).text);
}

void tp_json_ints(tp_json *json, const char *key, const int values[], int count) {
  tp_json_array(json, key);
  for (int i = 0; i < count; i++)
    tp_json_int(json, NULL, values[i]);
  tp_json_end_array(json);
}

void tp_json_bits(tp_json *json, const char *key, uint32_t bits) {
  tp_json_array(json, key);
  for (; bits; bits &= bits - 1)
    tp_json_int(json, NULL, __builtin_ctz(bits) + 1);
  tp_json_end_array(json);
}

void tp_json_bool(tp_json *json, const char *key, bool value) {
  begin_value(json, key);
  add_word(&json->text, value ? "true" : "false");
}
