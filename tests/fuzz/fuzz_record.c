// Whatever opens as a record can be played on, reviewed and saved again. Each input is tried as
// it is, and inside a good checksum, which random changes would never get past.
#include "fuzz.h"

#include "match/code.h"
#include "match/match.h"

static void exercise(tp_match *match) {
  static tp_solver *solver;
  static tp_review review;
  if (!solver) assert(tp_solver_new(NULL, &solver, NULL) == TP_OK);
  tp_view view;
  tp_fault fault;
  tp_match_view(match, &view);
  if (view.tenpenny.position.colors > 5) return; // too slow to solve for every input
  if (view.computer_to_move) assert(tp_match_play_computer(match, solver, NULL) == TP_OK);
  if (tp_review_match(match, solver, view.tenpenny.model, &review, &fault) != TP_OK)
    check_refusal(&fault);
  while (tp_match_redo(match))
    continue;
  tp_match_undo(match);

  char record[TP_RECORD_SIZE];
  tp_match *again;
  tp_match_record(match, record);
  assert(tp_match_open(record, strlen(record), &again, NULL) == TP_OK);
  tp_match_free(again);
}

static void try_record(const char *text, size_t length) {
  tp_match match;
  tp_fault fault;
  if (tp_match_read(text, length, &match, &fault) == TP_OK)
    exercise(&match);
  else
    check_refusal(&fault);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try_record((const char *)data, size);
  tp_payload payload = {.length = size};
  if (size + 4 > sizeof payload.bytes) return 0;
  memcpy(payload.bytes, data, size);
  char record[TP_RECORD_SIZE];
  tp_envelope_seal(payload, record);
  try_record(record, strlen(record));
  return 0;
}
