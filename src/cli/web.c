// tuppence web: opens the page in the desktop's browser.
#include "cli/commands.h"
#include "cli/output.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

#ifdef __APPLE__
static char opener[] = "open";
#else
static char opener[] = "xdg-open";
#endif

// Beside the program in a build folder, or in the data folder once it is installed.
static bool find_page_near(const char *program, char page[PATH_MAX]) {
  static const char *const places[] = {".", TP_PAGE_FROM_PROGRAM};
  char folder[PATH_MAX], guess[2 * PATH_MAX];
  if (!realpath(program, folder)) return false;
  *strrchr(folder, '/') = '\0';
  for (size_t i = 0; i < TP_COUNT(places); i++) {
    snprintf(guess, sizeof guess, "%s/%s/tuppence.html", folder, places[i]);
    if (realpath(guess, page)) return true;
  }
  return false;
}

// Where there is no /proc, the program is found again as the shell found it.
static bool find_page(char page[PATH_MAX]) {
  if (find_page_near("/proc/self/exe", page)) return true;
  if (strchr(cli_called_as, '/')) return find_page_near(cli_called_as, page);
  for (const char *folders = getenv("PATH"); folders;) {
    int length = (int)strcspn(folders, ":");
    char program[PATH_MAX];
    snprintf(program, sizeof program, "%.*s/%s", length ? length : 1, length ? folders : ".",
             cli_called_as);
    if (access(program, X_OK) == 0) return find_page_near(program, page);
    folders = folders[length] ? folders + length + 1 : NULL;
  }
  return false;
}

// Some openers last as long as the browser does, so one that is still running has succeeded.
static bool survives(pid_t child) {
  for (int waited = 0; waited < 100; waited++) {
    int status;
    if (waitpid(child, &status, WNOHANG) == child)
      return WIFEXITED(status) && WEXITSTATUS(status) == 0;
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
  }
  return true;
}

// The browser is kept off our terminal, and off any pipe that would wait for it.
static bool open_page(char *page) {
  posix_spawn_file_actions_t quiet;
  if (posix_spawn_file_actions_init(&quiet) != 0) return false;
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  pid_t child;
  int failure = posix_spawnp(&child, opener, &quiet, NULL, (char *[]){opener, page, NULL}, environ);
  posix_spawn_file_actions_destroy(&quiet);
  return !failure && survives(child);
}

static tp_status run(const cli_arguments *arguments, tp_fault *fault) {
  char page[PATH_MAX];
  if (!find_page(page))
    return TP_FAIL(fault, TP_FAILED, FAULT_NO_PAGE,
                   "the page has not been built: run \"make web\" in Tuppence's source");
  puts(page);
  TP_TRY(cli_flush(fault));
  if (!cli_has(arguments, "path") && !open_page(page))
    cli_note("no browser could be started; open that file in one");
  return TP_OK;
}

const cli_command cli_web = {
    .name = "web",
    .summary = "Open both games in a browser",
    .details = "The page is one file that needs no network. Its path is printed, so that you can\n"
               "copy it to any computer or web site.\n",
    .options = {{"path", NULL, "only print where the page is"}},
    .run = run};
