#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const tp_fault_names[] = {
    "",
#define TP_CODE(constant, name) name,
#include "base/faults.h"
#undef TP_CODE
};

void tp_fault_set(tp_fault *fault, tp_status status, tp_fault_code code, uint64_t line,
                  uint64_t column, const char *format, ...) {
  if (!fault) return;
  *fault = (tp_fault){.status = status, .code = code, .line = line, .column = column};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fault->message, sizeof fault->message, format, arguments);
  va_end(arguments);
}

void tp_blame_text(tp_fault *fault, const char *bytes, size_t length) {
  if (!fault) return;
  size_t room = sizeof fault->blame.text - sizeof "...", kept = length < room ? length : room;
  while (kept > 0 && kept < length && (bytes[kept] & 0xC0) == 0x80) // inside a character
    kept--;
  snprintf(fault->blame.text, sizeof fault->blame.text, "%.*s%s", (int)kept, bytes,
           kept < length ? "..." : "");
}

void tp_blame_key(tp_fault *fault, const char *key) {
  if (fault) fault->blame.key = key;
}

void tp_blame_coins(tp_fault *fault, uint32_t coins, uint32_t colors) {
  if (!fault) return;
  fault->blame.coins = coins;
  fault->blame.colors = colors;
}

tp_status tp_progress(const tp_control *control, uint64_t done, uint64_t total, tp_fault *fault) {
  if (!control || !control->progress || control->progress(control->context, done, total))
    return TP_OK;
  return TP_STOPPED(fault);
}

tp_status tp_publish(tp_status status, const tp_fault *fault, tp_error *error) {
  if (status == TP_OK || !error) return status;
  *error = (tp_error){status, tp_fault_names[fault->code], fault->line, fault->column, ""};
  memcpy(error->message, fault->message, sizeof error->message);
  return status;
}
