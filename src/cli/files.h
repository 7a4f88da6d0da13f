// Reading a whole file, and replacing one without ever leaving it half written.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "base/text.h"

#include <time.h>

typedef struct {
  const char *path;
  int descriptor;
  uint64_t start, size; // of what is left to read, if it is an ordinary file; else 0
  time_t modified;
} cli_input;

// Opens a file that the user named; "-" is standard input. Close its descriptor with close().
tp_status cli_open_input(const char *path, cli_input *input, tp_fault *fault);

// Call it on meeting the end, after `length` bytes. It fails if the file has been cut short.
tp_status cli_check_end(const cli_input *input, uint64_t length, tp_fault *fault);

// Appends the file's bytes, and refuses a file of more than `limit`. Free `contents` either way.
tp_status cli_read_file(const char *path, size_t limit, tp_text *contents, tp_fault *fault);

// Fails as cli_replace_file would for a path that is no good. Call it before long work.
tp_status cli_check_savable(const char *path, tp_fault *fault);

// On failure the file is whole: the old one, unless only the last sync failed.
tp_status cli_replace_file(const char *path, const char *bytes, size_t length, tp_fault *fault);

// Keeps other runs of the command from saving between our look at a file and our replacing it.
// If the lock cannot be had in two seconds, the save goes on without.
int cli_lock_saves(const char *path);
void cli_unlock_saves(int lock);

#endif
