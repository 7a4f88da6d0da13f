#include "match/code.h"

#include "base/unicode.h"

#include <string.h>

// Fewer characters than a real code has, and more than most names such as "tp1-notes".
enum { SURELY_A_CODE = 16, LONGEST_TEXT = 1 << 16 };

static const char link_key[] = "game=";

void tp_envelope_seal(tp_payload payload, char record[TP_RECORD_SIZE]) {
  tp_code_write(payload.has_money ? "tp2-" : "tp1-", payload.bytes, payload.length, record);
}

// A page may be named after one game while its link holds another.
static bool is_in_address(const tp_code *code, const char *end) {
  const char *key = strstr(code->stop, link_key);
  size_t before = key ? (size_t)(key - code->stop) : 0;
  return key && key < end && tp_word_length(code->stop, before) == before;
}

// The first code decides, so that an older game quoted below never stands in for a damaged one.
static bool choose_code(tp_code_search search, tp_code *chosen) {
  tp_code code = *chosen;
  while (tp_code_find(&search, "tp", &code)) {
    *chosen = code;
    bool sure = code.whole || code.stop - code.start >= SURELY_A_CODE;
    if (sure && !is_in_address(&code, search.end)) break;
  }
  return chosen->start != NULL;
}

static tp_status refuse_damaged(const tp_code *code, const char *end, tp_fault *fault) {
  uint32_t stray = ' ';
  size_t size = 0;
  if (code->stop < end) size = tp_next_character(code->stop, (size_t)(end - code->stop), &stray);
  if (tp_is_space(stray) || tp_word_length(code->stop, (size_t)(end - code->stop)) <= size ||
      code->length == code->capacity)
    return TP_REFUSE(fault, FAULT_RECORD_DAMAGED,
                     "the record is damaged: part of it is missing or has been changed");
  return TP_REFUSE_TEXT(fault, FAULT_RECORD_DAMAGED, code->stop, size,
                        "the record is damaged: its character %td, %s, does not belong",
                        code->stop - code->start + 1, tp_quote(code->stop, size).text);
}

static tp_status open_text(const char *text, size_t length, tp_payload *payload, tp_fault *fault) {
  tp_code code = {.bytes = payload->bytes, .capacity = sizeof payload->bytes};
  if (!choose_code((tp_code_search){text, text + length, 1}, &code)) {
    text = tp_trim(text, &length);
    return TP_REFUSE_TEXT(
        fault, FAULT_RECORD_UNKNOWN, text, length,
        "%s is not a Tuppence record: one starts with \"tp1-\" or \"tp2-\", or is in a link "
        "after \"%s\"",
        tp_quote(text, length).text, link_key);
  }
  if (code.version != 1 && code.version != 2)
    return TP_REFUSE(fault, FAULT_RECORD_VERSION,
                     "this record's format, \"tp%u\", needs a later release of Tuppence",
                     code.version);
  payload->length = code.length;
  payload->has_money = code.version == 2;
  return code.whole ? TP_OK : refuse_damaged(&code, text + length, fault);
}

tp_status tp_envelope_open(const char *text, size_t length, tp_payload *payload, tp_fault *fault) {
  if (length > LONGEST_TEXT)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_RECORD_UNKNOWN,
                   "this is not a Tuppence record: it is over the limit of %d bytes", LONGEST_TEXT);
  tp_text decoded = {0};
  tp_add_decoded(&decoded, text, length);
  tp_status status = tp_text_status(&decoded, fault);
  if (status == TP_OK) status = open_text(tp_text_string(&decoded), decoded.length, payload, fault);
  tp_text_free(&decoded);
  return status;
}
