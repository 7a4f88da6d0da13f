// Any text is verified or refused, and never with a wrong value.
#include "fuzz.h"

#include "prove/verify/verify.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  verify_report report;
  tp_fault fault;
  if (verify_certificate((const char *)data, size, NULL, &report, &fault) != TP_OK) {
    check_refusal(&fault);
  } else {
    for (int i = 0; i < report.count && report.colors == 3; i++)
      assert(mpq_cmp_ui(report.patterns[i].value, report.patterns[i].counts[0] == 2 ? 0 : 2, 1) ==
             0);
  }
  verify_report_clear(&report);
  return 0;
}
