#include "cli/play/typing.h"

#include "cli/output.h"
#include "match/start.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/position.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// The terminal's second screen has no scrollback for the guesser to look through. It is wiped
// before it is left, for the few terminals that have only one.
static const char enter_private_screen[] = "\033[?1049h\033[H\033[2J";
static const char leave_private_screen[] = "\033[H\033[2J\033[?1049l";

static void leave_and_die(int number) {
  if (write(STDERR_FILENO, leave_private_screen, sizeof leave_private_screen - 1) < 0) _exit(1);
  signal(number, SIG_DFL);
  raise(number);
}

static bool ask(const char *prompt, cli_line *line) {
  return cli_prompt_in_secret(prompt, line) && cli_parse_entry(line->text).verb != CLI_QUIT;
}

static bool choose_face(tp_position *layout, int index, tp_random *random) {
  int one = layout->top[index], other = layout->under[index];
  char prompt[80];
  snprintf(prompt, sizeof prompt, "Coin %s: %s or %s up", tp_name_pair(tp_pair_of(one, other)).text,
           tp_color_name(one), tp_color_name(other));
  cli_line line;
  while (ask(prompt, &line)) {
    int up = tp_random_below(random, 2) ? one : other;
    tp_fault fault;
    if (line.text[0] && tp_color_parse(line.text, layout->colors, &up, &fault) != TP_OK) {
      cli_remark_fault(&fault);
    } else if (up != one && up != other) {
      cli_remark("This coin has no %s face.", tp_color_name(up));
    } else {
      if (up == other) tp_layout_flip(layout, index);
      return true;
    }
  }
  return false;
}

static bool choose_faces(tp_position *layout, tp_random *random) {
  cli_remark("Now choose which face of each coin is up. Enter alone tosses it.");
  for (int i = 0; i < layout->count; i++)
    if (!choose_face(layout, i, random)) return false;
  tp_layout_shuffle(layout, random);
  return true;
}

static bool choose_layout(tp_position *layout, tp_random *random) {
  int colors = layout->colors;
  cli_remark("Constructor: the guesser must look away. The colours are %s.",
             tp_name_colors((1U << colors) - 1, " and ").text);
  cli_remark("Name the coin to hide, such as R/G, or type a whole layout as top/bottom.");
  cli_line line;
  while (ask("Hide", &line)) {
    tp_fault fault;
    tp_pair hidden;
    if (strchr(line.text, '/') != strrchr(line.text, '/')) {
      if (tp_layout_read(line.text, colors, layout, &fault) == TP_OK) return true;
    } else if (tp_pair_parse(line.text, colors, &hidden, &fault) == TP_OK) {
      *layout = tp_layout_without(colors, hidden);
      return choose_faces(layout, random);
    }
    cli_remark_fault(&fault);
  }
  return false;
}

bool cli_construct(tp_position *layout, uint64_t seed) {
  tp_random random = tp_random_new(seed, TP_STREAM_DEAL);
  bool on_terminal = isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
  if (!on_terminal) return choose_layout(layout, &random);
  fflush(stdout);
  fputs(enter_private_screen, stderr);
  void (*usual)(int) = signal(SIGINT, leave_and_die);
  void (*suspend)(int) = signal(SIGTSTP, SIG_IGN); // or the shell would come up on this screen
  bool chosen = choose_layout(layout, &random);
  signal(SIGTSTP, suspend);
  signal(SIGINT, usual);
  fputs(leave_private_screen, stderr);
  return chosen;
}
