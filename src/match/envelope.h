// The outside of a record: a code (code.h) that starts with "tp1-" or "tp2-".
#ifndef TP_MATCH_ENVELOPE_H
#define TP_MATCH_ENVELOPE_H

#include "base/fault.h"
#include "tuppence/match.h"

typedef struct {
  uint8_t bytes[TP_RECORD_SIZE * 5 / 8 - 8];
  size_t length;
  bool has_money; // so it is version 2; every other game is written so that version 1 reads it
} tp_payload;

void tp_envelope_seal(tp_payload payload, char record[TP_RECORD_SIZE]);

// Finds the record in a file's bytes, a message or a link, and checks that it is whole.
tp_status tp_envelope_open(const char *text, size_t length, tp_payload *payload, tp_fault *fault);

#endif
