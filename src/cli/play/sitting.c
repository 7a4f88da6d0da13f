#include "cli/play/sitting.h"

#include "base/unicode.h"
#include "cli/output.h"
#include "cli/play/saving.h"
#include "cli/play/screen.h"
#include "cli/play/typing.h"
#include "cli/progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const char commands_help[] =
    "  hint       the best move, and why; hint more adds the maths\n"
    "  undo       take a move back; redo puts it back\n"
    "  review     what each move so far has cost\n"
    "  again      start over with the same coins\n"
    "  new        start over with new coins\n"
    "  save FILE  keep the game, for tuppence resume FILE\n"
    "  show       draw the coins again\n"
    "  quit\n";

static tp_status rewrite_autosave(cli_sitting *sitting, tp_fault *fault) {
  TP_TRY(cli_save_match(&sitting->match, sitting->autosave, sitting->autosaved, fault));
  tp_match_record(&sitting->match, sitting->autosaved);
  return TP_OK;
}

// A failed save must not end the game, whose only copy may now be in memory.
static void autosave(cli_sitting *sitting) {
  if (!sitting->autosave) return;
  sitting->failed_autosave.status = TP_OK;
  if (rewrite_autosave(sitting, &sitting->failed_autosave) != TP_OK)
    cli_remark_fault(&sitting->failed_autosave);
}

static void announce_move(cli_sitting *sitting) {
  tp_game_view view = tp_view_of(&sitting->match);
  autosave(sitting);
  cli_screen_for(&view)->announce_last_move(&view);
}

typedef void pricing(const tp_game_view *view, tp_model model, const tp_review *review);

static tp_status show_priced(cli_sitting *sitting, pricing *show, tp_fault *fault) {
  tp_game_view view = tp_view_of(&sitting->match);
  tp_review review;
  TP_TRY(cli_price_game(&sitting->match, sitting->solver, view.tenpenny.model, &review, fault));
  show(&view, view.tenpenny.model, &review);
  return TP_OK;
}

// Lets the computer move until it is a person's turn, then shows how things stand.
static tp_status settle(cli_sitting *sitting, tp_fault *fault) {
  while (tp_view_of(&sitting->match).computer_to_move) {
    cli_progress_begin("Thinking");
    tp_status status = tp_play_computer(&sitting->match, sitting->solver, fault);
    cli_progress_end();
    TP_TRY(status);
    announce_move(sitting);
  }
  tp_game_view view = tp_view_of(&sitting->match);
  cli_screen_for(&view)->draw(&view);
  if (!view.over) return TP_OK;
  cli_print_verdict(&view);
  TP_TRY(show_priced(sitting, cli_screen_for(&view)->par, fault));
  puts("Type review to see what each move cost, or again, new or quit.");
  return TP_OK;
}

static tp_status begin(cli_sitting *sitting, tp_fault *fault) {
  tp_game_view view = tp_view_of(&sitting->match);
  cli_screen_for(&view)->introduce(&view);
  return settle(sitting, fault);
}

static tp_status play_move(cli_sitting *sitting, cli_entry entry, tp_fault *fault) {
  tp_status status = tp_play_move(&sitting->match, entry.argument, fault);
  if (status != TP_OK && entry.suggestion)
    return TP_REFUSE(fault, FAULT_USAGE, "%s is not a command; did you mean %s?",
                     tp_quote_string(entry.argument).text, entry.suggestion);
  if (status != TP_OK && tp_view_of(&sitting->match).over)
    return TP_REFUSE(fault, FAULT_USAGE, "the game is over: type review, undo, again, new or quit");
  TP_TRY(status);
  announce_move(sitting);
  return settle(sitting, fault);
}

static tp_status step(cli_sitting *sitting, bool back, tp_fault *fault) {
  if (!(back ? tp_match_undo : tp_match_redo)(&sitting->match))
    return TP_REFUSE(fault, FAULT_USAGE, "there is nothing to %s", back ? "undo" : "redo");
  autosave(sitting);
  puts(back ? "Undone." : "Redone.");
  return settle(sitting, fault);
}

static tp_status start_over(cli_sitting *sitting, bool same_coins, tp_fault *fault) {
  bool had_begun = sitting->match.stored > 0;
  if (same_coins) {
    tp_match_again(&sitting->match);
  } else {
    tp_status status = tp_match_start_next(sitting->dealing, &sitting->match, fault);
    sitting->done = status == TP_CANCELLED;
    if (status != TP_OK) return sitting->done ? TP_OK : status;
  }
  if (sitting->autosave && sitting->autosave_is_kept) {
    cli_remark("%s keeps the game that you resumed. Type save FILE to keep this one.",
               tp_quote_string(sitting->autosave).text);
    sitting->autosave = NULL;
  }
  if (had_begun) sitting->autosaved[0] = '\0'; // so that its code is printed
  autosave(sitting);
  return begin(sitting, fault);
}

static tp_status show_hint(cli_sitting *sitting, const tp_game_view *view, bool more,
                           tp_fault *fault) {
  tp_hint hint;
  cli_progress_begin("Solving");
  tp_status status = tp_match_hint(&sitting->match, sitting->solver, &hint, fault);
  cli_progress_end();
  if (status == TP_OK) cli_screen_for(view)->hint(view, &hint, more);
  return status;
}

// A review in mid-game tells a player how they stand, so it counts as a hint too.
static tp_status give_help(cli_sitting *sitting, cli_entry entry, tp_fault *fault) {
  bool as_review = entry.verb == CLI_REVIEW;
  tp_game_view view = tp_view_of(&sitting->match);
  if (as_review && view.move_count == 0 && !view.over)
    return TP_REFUSE(fault, FAULT_USAGE, "there is no move to review yet");
  if (!as_review && view.over)
    return TP_REFUSE(fault, FAULT_USAGE, "the game is over: type review to see the best moves");
  TP_TRY(as_review ? show_priced(sitting, cli_print_review, fault)
                   : show_hint(sitting, &view, *entry.argument, fault));
  if (view.over) return TP_OK;
  tp_match_note_hint(&sitting->match);
  autosave(sitting);
  return TP_OK;
}

static tp_status save(cli_sitting *sitting, const char *typed, tp_fault *fault) {
  cli_line path;
  cli_expand_path(*typed || !sitting->autosave ? typed : sitting->autosave, &path);
  if (!path.text[0])
    return TP_REFUSE(fault, FAULT_USAGE, "name a file, as in \"save monday.tuppence\"");
  sitting->failed_save.status = TP_OK;
  if (cli_save_match(&sitting->match, path.text, "", &sitting->failed_save) != TP_OK) {
    cli_remark_fault(&sitting->failed_save);
    return TP_OK;
  }
  cli_say("Saved in %s.", tp_quote_string(path.text).text);
  return TP_OK;
}

static tp_status carry_out(cli_sitting *sitting, cli_entry entry, tp_fault *fault) {
  tp_game_view view = tp_view_of(&sitting->match);
  switch (entry.verb) {
  case CLI_MOVE:
    return play_move(sitting, entry, fault);
  case CLI_HINT:
  case CLI_REVIEW:
    return give_help(sitting, entry, fault);
  case CLI_UNDO:
  case CLI_REDO:
    return step(sitting, entry.verb == CLI_UNDO, fault);
  case CLI_AGAIN:
  case CLI_NEW:
    return start_over(sitting, entry.verb == CLI_AGAIN, fault);
  case CLI_SAVE:
    return save(sitting, entry.argument, fault);
  case CLI_SHOW:
    return settle(sitting, fault);
  case CLI_HELP:
    printf("%s%s", cli_screen_for(&view)->moves_help, commands_help);
    break;
  case CLI_QUIT:
    sitting->done = true;
    break;
  case CLI_NOTHING:
    break;
  }
  return TP_OK;
}

tp_status cli_sitting_obey(cli_sitting *sitting, const char *line, tp_fault *fault) {
  tp_status status = carry_out(sitting, cli_parse_entry(line), fault);
  if (status != TP_OK) cli_remark_fault(fault);
  sitting->ran_out_of_memory |= status == TP_NO_MEMORY;
  cli_forget_interrupt();
  return cli_flush(fault);
}

static tp_status converse(cli_sitting *sitting, tp_fault *fault) {
  TP_TRY(begin(sitting, fault));
  while (!sitting->done) {
    tp_game_view view = tp_view_of(&sitting->match);
    cli_line line;
    if (!cli_prompt(view.over ? "Next" : cli_screen_for(&view)->prompt(&view), &line)) break;
    TP_TRY(cli_sitting_obey(sitting, line.text, fault));
  }
  const tp_fault *unsaved =
      sitting->failed_autosave.status ? &sitting->failed_autosave : &sitting->failed_save;
  if (unsaved->status == TP_OK) return sitting->ran_out_of_memory ? TP_OUT_OF_MEMORY(fault) : TP_OK;
  char record[TP_RECORD_SIZE];
  tp_match_record(&sitting->match, record);
  cli_remark("A save failed. This is the game's record, for tuppence resume: %s", record);
  *fault = *unsaved;
  return fault->status;
}

tp_status cli_sitting_run(cli_sitting *sitting, tp_fault *fault) {
  if (sitting->autosave_is_kept)
    tp_match_record(&sitting->match, sitting->autosaved);
  else if (sitting->autosave)
    TP_TRY(rewrite_autosave(sitting, fault));
  return converse(sitting, fault);
}

tp_status cli_play(const cli_arguments *arguments, tp_choices *choices, tp_fault *fault) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  uint64_t *seed = &choices->setup.seed;
  *seed = tp_next_seed((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid());
  TP_TRY(cli_number(arguments, "seed", 0, UINT64_MAX, seed, fault));
  cli_sitting sitting = {.solver = arguments->solver,
                         .autosave = cli_value(arguments, "save"),
                         .dealing = choices->dealing};
  tp_status status = tp_match_start(choices, &sitting.match, fault);
  if (status == TP_CANCELLED) return TP_OK; // the constructor quit
  return status == TP_OK ? cli_sitting_run(&sitting, fault) : status;
}
