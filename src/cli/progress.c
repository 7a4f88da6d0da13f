#include "cli/progress.h"

#include "base/words.h"
#include "base/workers.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { QUIET_MS = 300, REDRAW_MS = 100 };

// There is one terminal and one SIGINT handler, so there is one of these.
static volatile sig_atomic_t watching, interrupted;
static bool leaving;
static struct {
  const char *label;
  int64_t next_draw_ms;
  bool on_terminal, drawn;
} watch;

// Unwatched work has nothing to tidy, and ends here just as watched work would in main.
static void on_interrupt(int number) {
  static const char message[] = "tuppence: stopped before the end\n";
  (void)number;
  interrupted = 1;
  if (watching) return;
  (void)!write(STDERR_FILENO, message, sizeof message - 1);
  _exit(1);
}

void cli_handle_interrupts(void) {
  // Without SA_RESTART, so that Ctrl-C also ends a read that is waiting.
  sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
}

static int64_t now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool report(void *context, uint64_t done, uint64_t total) {
  (void)context;
  if (watching && watch.on_terminal && now_ms() >= watch.next_draw_ms) {
    if (total)
      fprintf(stderr, "\r%s: %d%%", watch.label, (int)(100.0 * (double)done / (double)total));
    else
      fprintf(stderr, "\r%s: %" PRIu64, watch.label, done);
    fputs(" (Ctrl-C stops)\033[K", stderr);
    watch.drawn = true;
    watch.next_draw_ms = now_ms() + REDRAW_MS;
  }
  return !interrupted;
}

tp_control cli_control(void) {
  const char *setting = getenv("TUPPENCE_THREADS");
  uint64_t threads;
  if (!setting || !tp_parse_unsigned(setting, strlen(setting), &threads)) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    threads = processors > 0 ? (uint64_t)processors : 1;
  }
  return (tp_control){report, NULL, threads < TP_MAX_WORKERS ? (unsigned)threads : TP_MAX_WORKERS};
}

tp_control cli_progress_begin(const char *label) {
  cli_progress_end();
  watch.label = label;
  watch.on_terminal = isatty(STDERR_FILENO);
  watch.next_draw_ms = now_ms() + QUIET_MS;
  watching = 1;
  return cli_control();
}

void cli_progress_end(void) {
  if (watch.drawn) fputs("\r\033[K", stderr);
  watch.drawn = false;
  watching = 0;
}

int cli_wait_for_byte(void) {
  watching = 1;
  int byte = interrupted ? EOF : getchar();
  watching = 0;
  leaving = interrupted;
  return leaving ? EOF : byte;
}

tp_status cli_check_interrupt(tp_fault *fault) {
  return interrupted ? TP_STOPPED(fault) : TP_OK;
}

void cli_forget_interrupt(void) {
  if (!leaving) interrupted = 0;
}
