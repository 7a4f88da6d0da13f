#include "engine/json.h"

#include "tenpenny/rules/position.h"

void tp_json_fault(tp_json *json, const tp_fault *fault) {
  tp_json_string(json, "code", tp_fault_names[fault->code]);
  tp_json_string(json, "message", fault->message);
  if (fault->line) tp_json_int(json, "line", (int64_t)fault->line);
  if (fault->column) tp_json_int(json, "column", (int64_t)fault->column);
  if (fault->blame.text[0]) tp_json_string(json, "text", fault->blame.text);
  if (fault->blame.key) tp_json_string(json, "key", fault->blame.key);
  if (fault->blame.colors) tp_json_colors(json, "colors", fault->blame.colors);
  if (fault->blame.coins) tp_json_bits(json, "coins", fault->blame.coins);
}
