#include "cli/play/screen.h"

#include "cli/output.h"
#include "cli/progress.h"

#include <stdio.h>

cli_scene cli_scene_of(const tp_match *match) {
  cli_scene scene = {.match = match};
  tp_match_view(match, &scene.view);
  return scene;
}

const cli_screen *cli_screen_for(const cli_scene *scene) {
  return scene->view.setup.game == TP_GAME_ROW ? &cli_row_screen : &cli_tenpenny_screen;
}

tp_status cli_price_game(const tp_match *match, tp_solver *solver, tp_model model,
                         tp_review *review, tp_fault *fault) {
  cli_progress_begin("Solving");
  tp_status status = tp_review_match(match, solver, model, review, fault);
  cli_progress_end();
  return status;
}

void cli_print_verdict(const cli_scene *scene) {
  cli_screen_for(scene)->verdict(scene);
  const char *help[3];
  size_t count = 0;
  if (scene->view.used_hints) help[count++] = "with hints";
  if (scene->view.used_undo) help[count++] = "with undo";
  if (scene->view.replayed) help[count++] = "on another try at the same coins";
  for (size_t i = 0; i < count; i++)
    printf("%s%s", i ? tp_list_separator(i, count, " and ") : "Played ", help[i]);
  if (count) puts(".");
}

void cli_print_review(const cli_scene *scene, tp_model model, const tp_review *review) {
  cli_screen_for(scene)->review(scene, model, review);
  cli_print_verdict(scene);
  cli_screen_for(scene)->par(scene, model, review);
}
