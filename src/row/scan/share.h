// Scanning a file on several threads.
#ifndef TP_ROW_SCAN_SHARE_H
#define TP_ROW_SCAN_SHARE_H

#include "row/scan/scan.h"

// In bytes. A smaller share is not worth a thread; a larger one would hold up progress and Ctrl-C.
enum { TP_SMALLEST_SHARE = 1 << 17, TP_LARGEST_SHARE = 1 << 26 };
enum { TP_UNSHARED_TAIL = 2048 }; // the end of the file is left to the reader

typedef struct {
  const tp_text_source *source;
  tp_read_at read_at;
  const tp_control *control;
  uint64_t offset; // where the scan stands
  uint64_t tried;  // how far the threads went, even if in vain
} tp_shared_file;

// Moves the scan on as tp_scan_text would, or less far. With one thread it does nothing.
tp_status tp_scan_shared(tp_scan *scan, tp_shared_file *file, tp_fault *fault);

#endif
