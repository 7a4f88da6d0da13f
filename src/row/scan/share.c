// Each thread scans and fuses a share of the file, on the guess that all before it is plain too.
// A share counts only if the one before it ended just where it starts, so that whatever is wrong
// or unusual is met in its turn by the reader, on one thread.
#include "row/scan/scan.h"

#include "base/fault.h"
#include "base/workers.h"

#include <stdlib.h>

enum { BLOCK = 1 << 16, BORDER_SEARCH = 64 };

typedef struct {
  uint64_t start, stop, reached;
  tp_scan scan; // its place counts from line 0, column 0
  tp_growing_row row;
} share;

typedef struct {
  const tp_shared_file *file;
  share shares[TP_MAX_WORKERS];
} round_of_work;

static size_t read_block(const tp_shared_file *file, uint64_t offset, char *buffer,
                         size_t capacity) {
  size_t length;
  tp_fault fault; // the reader will meet it again
  return file->read_at(file->source->context, offset, buffer, capacity, &length, &fault) == TP_OK
             ? length
             : 0;
}

// The end of a number near the offset, if there is one.
static uint64_t find_border(const tp_shared_file *file, uint64_t offset) {
  char text[BORDER_SEARCH];
  size_t length = read_block(file, offset, text, sizeof text);
  for (size_t i = 1; i < length; i++)
    if (text[i - 1] >= '0' && text[i - 1] <= '9' && (text[i] < '-' || text[i] == ';'))
      return offset + i;
  return offset;
}

static void scan_share(void *context, unsigned worker) {
  round_of_work *round = context;
  share mine = round->shares[worker]; // a copy, so that threads write to no common cache line
  mine.scan.row = &mine.row;
  char *buffer = malloc(BLOCK);
  for (const char *at = NULL; buffer && at != buffer && mine.reached < mine.stop;) {
    size_t length = read_block(round->file, mine.reached, buffer, BLOCK);
    size_t wanted = mine.stop - mine.reached < length ? (size_t)(mine.stop - mine.reached) : length;
    at = buffer;
    if (tp_scan_text(&mine.scan, &at, buffer + wanted, buffer + length, NULL) != TP_OK) {
      mine.reached = mine.start; // short of memory, so nothing of it counts
      break;
    }
    mine.reached += (uint64_t)(at - buffer);
  }
  free(buffer);
  round->shares[worker] = mine;
}

static tp_status join(tp_scan *scan, tp_shared_file *file, const share *next, tp_fault *fault) {
  if (next->start != file->offset || next->reached == next->start ||
      next->row.count > scan->most - scan->row->count ||
      scan->weight + next->scan.weight >= TP_MAGNITUDE_LIMIT)
    return TP_OK;
  TP_TRY(tp_growing_join(scan->row, &next->row, fault));
  scan->weight += next->scan.weight;
  if (next->scan.place.line) scan->place.column = 0;
  scan->place.line += next->scan.place.line;
  scan->place.column += next->scan.place.column;
  file->offset = next->reached;
  return TP_OK;
}

static tp_status scan_round(tp_scan *scan, tp_shared_file *file, unsigned workers, uint64_t size,
                            tp_fault *fault) {
  round_of_work round = {.file = file};
  for (unsigned i = 0; i < workers; i++) {
    uint64_t start = file->tried;
    file->tried = find_border(file, start + size);
    round.shares[i] = (share){start,
                              file->tried,
                              start,
                              {.rules = scan->rules, .most = scan->most - scan->row->count},
                              {.keeps = scan->row->keeps}};
  }
  tp_run_workers(workers, scan_share, &round);
  tp_status status = TP_OK;
  for (unsigned i = 0; i < workers; i++) {
    if (status == TP_OK) status = join(scan, file, &round.shares[i], fault);
    free(round.shares[i].row.coins);
  }
  return status;
}

tp_status tp_scan_shared(tp_scan *scan, tp_shared_file *file, tp_fault *fault) {
  // A row whose next count may be near is left to the reader.
  while (file->offset == file->tried && file->offset + TP_UNSHARED_TAIL < file->source->size &&
         scan->row->count >= TP_FIRST_FEW && scan->most - scan->row->count >= TP_SMALLEST_SHARE) {
    uint64_t left = file->source->size - TP_UNSHARED_TAIL - file->offset;
    unsigned workers = tp_worker_count(file->control);
    if (workers > left / TP_SMALLEST_SHARE) workers = (unsigned)(left / TP_SMALLEST_SHARE);
    if (workers < 2) break;
    TP_TRY(tp_progress(file->control, file->offset, file->source->size, fault));
    uint64_t size = left / workers;
    TP_TRY(
        scan_round(scan, file, workers, size < TP_LARGEST_SHARE ? size : TP_LARGEST_SHARE, fault));
  }
  return TP_OK;
}
