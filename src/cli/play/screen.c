#include "cli/play/screen.h"

#include "cli/output.h"
#include "cli/progress.h"

#include <stdio.h>

const cli_screen *cli_screen_for(const tp_game_view *view) {
  return view->setup.game == TP_GAME_ROW ? &cli_row_screen : &cli_tenpenny_screen;
}

tp_status cli_price_game(const tp_match *match, tp_solver *solver, tp_model model,
                         tp_review *review, tp_fault *fault) {
  cli_progress_begin("Solving");
  tp_status status = tp_review_match(match, solver, model, review, fault);
  cli_progress_end();
  return status;
}

void cli_print_verdict(const tp_game_view *view) {
  cli_screen_for(view)->verdict(view);
  const char *help[3];
  size_t count = 0;
  if (view->used_hints) help[count++] = "with hints";
  if (view->used_undo) help[count++] = "with undo";
  if (view->replayed) help[count++] = "on another try at the same coins";
  for (size_t i = 0; i < count; i++)
    printf("%s%s", i ? tp_list_separator(i, count, " and ") : "Played ", help[i]);
  if (count) puts(".");
}

void cli_print_review(const tp_game_view *view, tp_model model, const tp_review *review) {
  cli_screen_for(view)->review(view, model, review);
  cli_print_verdict(view);
  cli_screen_for(view)->par(view, model, review);
}
