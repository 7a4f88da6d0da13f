#include "engine/request.h"

#include "base/unicode.h"
#include "base/words.h"
#include "engine/json.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static bool was_looked_for(const tp_request *request, const char *name) {
  for (size_t i = 0; i < request->key_count; i++)
    if (strcmp(request->keys[i], name) == 0) return true;
  return false;
}

static tp_field *find(tp_request *request, const char *key) {
  if (request->key_count < TP_MAX_FIELDS && !was_looked_for(request, key))
    request->keys[request->key_count++] = key;
  for (tp_field *field = request->fields.all; field < request->fields.all + request->fields.count;
       field++)
    if (strcmp(field->name, key) == 0) return field->kind == TP_FIELD_NULL ? NULL : field;
  return NULL;
}

void tp_key_refuse(tp_request *request, const char *key, const char *reason) {
  if (request->fault->blame.key) return;
  const tp_field *field = find(request, key);
  const char *value = field ? field->value : "";
  (void)TP_REFUSE_TEXT(request->fault, FAULT_REQUEST_VALUE, value, strlen(value), "\"%s\" %s", key,
                       reason);
  tp_blame_key(request->fault, key);
}

static const char *value_of(tp_request *request, const char *key, tp_field_kind kind,
                            const char *reason) {
  const tp_field *field = find(request, key);
  if (field && field->kind != kind) tp_key_refuse(request, key, reason);
  return field && field->kind == kind ? field->value : NULL;
}

bool tp_key_given(tp_request *request, const char *key) {
  return find(request, key) != NULL;
}

void tp_key_require(tp_request *request, const char *key) {
  if (!tp_key_given(request, key)) tp_key_refuse(request, key, "must be given");
}

bool tp_key_flag(tp_request *request, const char *key) {
  const char *value = value_of(request, key, TP_FIELD_FLAG, "must be true or false");
  return value && *value == 't';
}

const char *tp_key_text(tp_request *request, const char *key, const char *otherwise) {
  const char *value = value_of(request, key, TP_FIELD_TEXT, "must be a string or a number");
  return value ? value : otherwise;
}

const char *tp_key_needed_text(tp_request *request, const char *key) {
  const char *value = tp_key_text(request, key, NULL);
  if (!value) tp_key_refuse(request, key, "must be given");
  return value ? value : "";
}

uint64_t tp_key_number(tp_request *request, const char *key, uint64_t otherwise) {
  static const char reason[] = "must be a whole number from 0 to 2^64 - 1";
  const char *value = value_of(request, key, TP_FIELD_TEXT, reason);
  uint64_t number = otherwise;
  if (value && !tp_parse_unsigned(value, strlen(value), &number))
    tp_key_refuse(request, key, reason);
  return number;
}

int tp_key_count(tp_request *request, const char *key, int otherwise) {
  uint64_t number = tp_key_number(request, key, 0);
  if (number > INT_MAX) tp_key_refuse(request, key, "is far too large");
  return number <= INT_MAX && find(request, key) ? (int)number : otherwise;
}

int tp_key_choice(tp_request *request, const char *key, const char *const names[], size_t count) {
  const char *value = tp_key_text(request, key, names[0]);
  int index = tp_find_word(value, strlen(value), names, count);
  if (index >= 0) return index;
  char reason[160] = "must be ";
  for (size_t i = 0; i < count; i++)
    snprintf(reason + strlen(reason), sizeof reason - strlen(reason), "%s%s",
             tp_list_separator(i, count, " or "), names[i]);
  tp_key_refuse(request, key, reason);
  return 0;
}

tp_field *tp_key_list(tp_request *request, const char *key) {
  tp_field *field = find(request, key);
  if (!field || field->kind != TP_FIELD_FLAG) return field;
  tp_key_refuse(request, key, "must be a list or a string");
  return NULL;
}

size_t tp_item_count(const tp_field *field) {
  return !field ? 0 : field->kind == TP_FIELD_LIST ? field->items : 1;
}

const char *tp_next_item(const char *item) {
  return item + strlen(item) + 1;
}

// An unknown key is reported first, since a misspelling also leaves a key missing.
tp_status tp_keys_check(tp_request *request) {
  for (int i = 0; i < request->fields.count; i++) {
    const char *name = request->fields.all[i].name;
    if (request->fields.all[i].kind == TP_FIELD_NULL || was_looked_for(request, name)) continue;
    int nearest = tp_nearest_word(name, strlen(name), request->keys, request->key_count);
    (void)TP_REFUSE_TEXT(request->fault, FAULT_REQUEST_KEY, name, strlen(name),
                         "%s is not a key of this request%s%s%s", tp_quote_string(name).text,
                         nearest < 0 ? "" : "; did you mean ",
                         nearest < 0 ? "" : request->keys[nearest], nearest < 0 ? "" : "?");
    tp_blame_key(request->fault, name);
    break;
  }
  return request->fault->blame.key ? TP_BAD_INPUT : TP_OK;
}

void tp_request_note(void *request, const tp_fault *note) {
  tp_json *notes = &((tp_request *)request)->notes;
  tp_json_object(notes, NULL);
  tp_json_fault(notes, note);
  tp_json_end_object(notes);
}
