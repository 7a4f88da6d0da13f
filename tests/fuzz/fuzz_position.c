// Whatever is read as a position has a coin that can be missing, and reads back from its name.
#include "fuzz.h"

#include "tenpenny/read/parse.h"
#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  tp_position position, again;
  tp_fault fault;
  if (tp_position_read((const char *)data, size, &position, NULL, &fault) != TP_OK) {
    check_refusal(&fault);
    return 0;
  }
  tp_position_name name = tp_name_position(&position);
  assert(tp_position_parse(name.text, strlen(name.text), &again, NULL) == TP_OK);
  assert(strcmp(name.text, tp_name_position(&again).text) == 0);
  tp_deduction deduction;
  tp_deduce(&position, &deduction);
  assert(deduction.candidate_count > 0);
  return 0;
}
