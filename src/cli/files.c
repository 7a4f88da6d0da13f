#include "cli/files.h"

#include "base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Shows the end of a long path, which says more than its start.
static tp_quoted quote_path(const char *path) {
  const char *name = strrchr(path, '/');
  return tp_quote_string(strlen(path) > 40 && name && name[1] ? name + 1 : path);
}

static tp_status file_fault(tp_status status, const char *verb, const char *path, int cause,
                            tp_fault *fault) {
  return TP_FAIL(fault, status, FAULT_FILE, "cannot %s %s: %s", verb, quote_path(path).text,
                 strerror(cause));
}

tp_status cli_open_input(const char *path, cli_input *input, tp_fault *fault) {
  int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
  if (descriptor < 0) return file_fault(TP_BAD_INPUT, "read", path, errno, fault);
  *input = (cli_input){.path = path, .descriptor = descriptor};
  struct stat about;
  if (fstat(descriptor, &about) != 0) return TP_OK;
  off_t start = lseek(descriptor, 0, SEEK_CUR);
  if (S_ISREG(about.st_mode) && start >= 0 && start < about.st_size)
    *input = (cli_input){path, descriptor, (uint64_t)start, (uint64_t)(about.st_size - start),
                         about.st_mtime};
  if (!S_ISDIR(about.st_mode)) return TP_OK;
  close(descriptor);
  return file_fault(TP_BAD_INPUT, "read", path, EISDIR, fault);
}

// Some of the kernel's files always claim more bytes than they have, so it must also have changed.
tp_status cli_check_end(const cli_input *input, uint64_t length, tp_fault *fault) {
  struct stat now;
  if (length >= input->size ||
      (fstat(input->descriptor, &now) == 0 && now.st_mtime == input->modified &&
       (uint64_t)now.st_size == input->start + input->size))
    return TP_OK;
  return TP_FAIL(fault, TP_FAILED, FAULT_FILE,
                 "%s was cut short while it was being read; it had %" PRIu64
                 " bytes when it was opened",
                 strcmp(input->path, "-") == 0 ? "the input" : quote_path(input->path).text,
                 input->start + input->size);
}

tp_status cli_read_file(const char *path, size_t limit, tp_text *contents, tp_fault *fault) {
  cli_input input;
  TP_TRY(cli_open_input(path, &input, fault));
  size_t before = contents->length;
  char block[1 << 16];
  ssize_t got;
  while ((got = read(input.descriptor, block, sizeof block)) > 0 && !contents->failed &&
         contents->length + (size_t)got <= limit)
    tp_text_add(contents, block, (size_t)got);
  int cause = errno;
  tp_status status = got == 0 ? cli_check_end(&input, contents->length - before, fault) : TP_OK;
  close(input.descriptor);
  TP_TRY(tp_text_status(contents, fault));
  if (got < 0) return file_fault(TP_FAILED, "read", path, cause, fault);
  if (got > 0)
    return TP_FAIL(fault, TP_OVER_LIMIT, FAULT_FILE, "%s is larger than the limit of %zu bytes",
                   quote_path(path).text, limit);
  return status;
}

// The folder that really holds the file, wherever a symbolic link leads.
static const char *folder_of(const char *path, char buffer[PATH_MAX]) {
  if (!realpath(path, buffer)) snprintf(buffer, PATH_MAX, "%s", path);
  return dirname(buffer);
}

static int open_folder_of(const char *path) {
  char buffer[PATH_MAX];
  return open(folder_of(path, buffer), O_RDONLY | O_DIRECTORY);
}

// The file itself cannot be locked, since each save puts a new one in its place.
int cli_lock_saves(const char *path) {
  int folder = open_folder_of(path);
  for (int waited = 0; folder >= 0 && waited < 400; waited++) {
    if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
  }
  return folder;
}

void cli_unlock_saves(int lock) {
  if (lock >= 0) close(lock);
}

// These helpers return 0, or the errno of the step that failed.
static int write_and_close(int descriptor, mode_t mode, const char *bytes, size_t length) {
  int cause = 0;
  (void)fchmod(descriptor, mode); // some file systems have no modes
  while (!cause && length > 0) {
    ssize_t written = write(descriptor, bytes, length);
    if (written < 0) {
      cause = errno;
    } else {
      bytes += written;
      length -= (size_t)written;
    }
  }
  if (!cause && fsync(descriptor) != 0) cause = errno;
  if (close(descriptor) != 0 && !cause) cause = errno;
  return cause;
}

// Until then, a power cut can undo the rename. Not every folder can be opened, or synced.
static int sync_folder_of(const char *path) {
  int folder = open_folder_of(path);
  if (folder < 0) return 0;
  int cause = fsync(folder) != 0 && errno != EINVAL && errno != ENOTSUP ? errno : 0;
  close(folder);
  return cause;
}

static int write_then_rename(const char *target, mode_t mode, const char *bytes, size_t length) {
  tp_text draft = {0};
  tp_text_printf(&draft, "%s.XXXXXX", target);
  if (draft.failed) return ENOMEM;
  // Held back so that Ctrl-C leaves no draft behind.
  sigset_t all, usual;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &usual);
  int descriptor = mkstemp(draft.bytes);
  int cause = descriptor < 0 ? errno : write_and_close(descriptor, mode, bytes, length);
  if (!cause && rename(draft.bytes, target) != 0) cause = errno;
  if (cause && descriptor >= 0) unlink(draft.bytes);
  if (!cause) cause = sync_folder_of(target);
  sigprocmask(SIG_SETMASK, &usual, NULL);
  tp_text_free(&draft);
  return cause;
}

tp_status cli_check_savable(const char *path, tp_fault *fault) {
  struct stat old;
  char buffer[PATH_MAX];
  bool exists = stat(path, &old) == 0;
  if (!exists && (errno != ENOENT || !*path || path[strlen(path) - 1] == '/'))
    return file_fault(TP_FAILED, "save", path, errno, fault);
  if (exists && !S_ISREG(old.st_mode))
    return TP_FAIL(fault, TP_FAILED, FAULT_FILE, "cannot save %s: it is not an ordinary file",
                   quote_path(path).text);
  if ((exists && access(path, W_OK) != 0) || access(folder_of(path, buffer), W_OK) != 0)
    return file_fault(TP_FAILED, "save", path, errno, fault);
  return TP_OK;
}

tp_status cli_replace_file(const char *path, const char *bytes, size_t length, tp_fault *fault) {
  TP_TRY(cli_check_savable(path, fault));
  mode_t mask = umask(0);
  umask(mask);
  struct stat old;
  mode_t mode = stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
  char *linked = realpath(path, NULL); // so that a symbolic link stays one
  int cause = write_then_rename(linked ? linked : path, mode, bytes, length);
  free(linked);
  return cause ? file_fault(TP_FAILED, "save", path, cause, fault) : TP_OK;
}
