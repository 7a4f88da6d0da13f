// `tuppence tenpenny advise`.
#include "cli/play/coach.h"

#include "base/unicode.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/play/tenpenny.h"
#include "cli/play/typing.h"
#include "cli/progress.h"
#include "cli/tenpenny/tenpenny.h"
#include "tenpenny/rules/position.h"

#include <stdio.h>
#include <string.h>

#define COMMANDS_HELP                                                                              \
  "  blue       what lay beneath the coin that was suggested\n"                                    \
  "  4 blue     or beneath any other coin, by its number\n"                                        \
  "  G/B        or beneath the first unturned coin with that top\n"                                \
  "  hint       which coin to turn, and why; hint more adds the maths\n"                           \
  "  undo       take back a turn or a change; redo puts a turn back\n"                             \
  "  change     put a slip right: change 4 blue, change 4 none, or change TOPS\n"                  \
  "  again      start over with the same tops; new asks for others\n"                              \
  "  quit\n"

static void ask_for_tops(void) {
  puts("Type the colours that the coins show, in order, such as R R R G G B O O Y.");
}

// Goes on to `game`, unless it cannot be solved.
static tp_status go_to(cli_coach *coach, const tp_coach *game, tp_fault *fault) {
  const tp_position *position = tp_coach_position(game);
  tp_tenpenny_hint hint;
  cli_progress_begin("Solving");
  tp_status status = tp_tenpenny_advise(coach->solver, position, coach->model, &hint, fault);
  cli_progress_end();
  TP_TRY(status);
  coach->game = *game;
  coach->uncorrected.known = 0;
  coach->hint = hint;
  cli_draw_tenpenny_coins(position);
  cli_draw_tenpenny_grid(position);
  cli_give_tenpenny_hint(position, coach->model, &hint, false);
  if (hint.coin == 0)
    cli_say("Proven: %s is missing. Type new for another game, or quit.",
            tp_name_pair(hint.deduction.candidates[0]).text);
  return TP_OK;
}

static tp_status take_tops(cli_coach *coach, const char *text, tp_fault *fault) {
  tp_coach game = {.known = 0};
  TP_TRY(tp_coach_add(&game, text, fault));
  return go_to(coach, &game, fault);
}

static tp_status change(cli_coach *coach, const char *meant, tp_fault *fault) {
  if (!*meant)
    return TP_REFUSE(fault, FAULT_USAGE,
                     "say what is right, as in change 4 blue or change R R R G G B O O Y");
  tp_coach game = coach->game, before = game;
  uint32_t dropped;
  TP_TRY(tp_coach_correct(&game, meant, &dropped, fault));
  TP_TRY(go_to(coach, &game, fault));
  coach->uncorrected = before;
  for (int i = 0; i < TP_MAX_PAIRS; i++)
    if (dropped >> i & 1)
      cli_say("What you typed for coin %d no longer fits. Look beneath it again.", i + 1);
  return TP_OK;
}

static void point_to_slips(const tp_fault *fault) {
  if (fault->code != FAULT_FACES_USED_UP && fault->code != FAULT_COIN_REPEATED) return;
  size_t listed = 0, count = (size_t)__builtin_popcount(fault->blame.coins);
  fputs("Check coins ", stdout);
  for (int i = 0; i < TP_MAX_PAIRS; i++)
    if (fault->blame.coins >> i & 1)
      printf("%s%d", tp_list_separator(listed++, count, " and "), i + 1);
  puts(".\nTo put one right, type change, its number and the colour beneath.");
}

static tp_status carry_out(cli_coach *coach, cli_entry entry, tp_fault *fault) {
  size_t word = tp_word_length(entry.argument, strlen(entry.argument));
  if (entry.verb == CLI_MOVE && tp_is_word(entry.argument, word, "change"))
    return change(coach, entry.argument + word + strspn(entry.argument + word, " \t"), fault);
  if (entry.verb == CLI_UNDO && coach->uncorrected.known)
    return go_to(coach, &coach->uncorrected, fault);
  tp_coach game = coach->game;
  const tp_position *position = tp_coach_position(&game);
  switch (entry.verb) {
  case CLI_MOVE:
    TP_TRY(tp_coach_find(&game, entry.argument, tp_suggested_coin(&coach->hint), fault));
    break;
  case CLI_UNDO:
  case CLI_REDO:
    TP_TRY((entry.verb == CLI_UNDO ? tp_coach_undo : tp_coach_redo)(&game, fault));
    break;
  case CLI_AGAIN:
    game.known = 1;
    break;
  case CLI_SHOW:
    break;
  case CLI_NEW:
    coach->game.known = 0;
    ask_for_tops();
    return TP_OK;
  case CLI_HINT:
    if (!coach->hint.coin) break;
    cli_give_tenpenny_hint(position, coach->model, &coach->hint, *entry.argument);
    return TP_OK;
  default:
    return TP_REFUSE(fault, FAULT_USAGE,
                     "a game with real coins has no record; go on later with tuppence tenpenny "
                     "advise %s",
                     tp_name_position(position).text);
  }
  return go_to(coach, &game, fault);
}

tp_status cli_coach_obey(cli_coach *coach, const char *line, tp_fault *fault) {
  cli_entry entry = cli_parse_entry(line);
  coach->done = entry.verb == CLI_QUIT;
  if (coach->done || entry.verb == CLI_NOTHING) return TP_OK;
  tp_status status = TP_OK;
  if (coach->game.known == 0 && entry.verb != CLI_MOVE)
    ask_for_tops();
  else if (entry.verb == CLI_HELP)
    fputs(COMMANDS_HELP, stdout);
  else
    status = coach->game.known ? carry_out(coach, entry, fault) : take_tops(coach, line, fault);
  if (status != TP_OK) cli_remark_fault(fault);
  if (status != TP_OK && coach->game.known) point_to_slips(fault);
  cli_forget_interrupt();
  return cli_flush(fault);
}

static tp_status converse(cli_coach *coach, const tp_text *tops, tp_fault *fault) {
  if (tops->length)
    TP_TRY(take_tops(coach, tops->bytes, fault));
  else
    ask_for_tops();
  while (!coach->done) {
    char prompt[48] = "Tops";
    if (coach->game.known && coach->hint.coin)
      snprintf(prompt, sizeof prompt, "Colour beneath coin %d (or help)",
               tp_suggested_coin(&coach->hint));
    else if (coach->game.known)
      snprintf(prompt, sizeof prompt, "Next");
    cli_line line;
    if (!cli_prompt(prompt, &line)) break;
    TP_TRY(cli_coach_obey(coach, line.text, fault));
  }
  return TP_OK;
}

static tp_status advise(const cli_arguments *arguments, tp_fault *fault) {
  cli_coach coach = {.model = TP_MODEL_TOSS};
  TP_TRY(cli_read_model(arguments, TP_MODEL_EVEN, &coach.model, fault));
  coach.solver = arguments->solver;
  tp_text tops = {0};
  tp_status status = cli_join_operands(arguments, &tops, fault);
  if (status == TP_OK) status = converse(&coach, &tops, fault);
  tp_text_free(&tops);
  return status;
}

const cli_command cli_tenpenny_advise = {
    .group = "tenpenny",
    .name = "advise",
    .operands = "[POSITION]",
    .summary = "Coach a game played with real coins",
    .details = "It suggests a coin, and you type what you find:\n" COMMANDS_HELP
               "\nExample: tuppence tenpenny advise RRRGGBOOY\n",
    .options = {{"model", "toss|even", "how the coins were laid out (default toss)"}},
    .run = advise};
