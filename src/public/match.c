// A match's released functions, and their structs in the library's own terms.
#include "match/row/row.h"

#include <stdlib.h>
#include <string.h>

// Gives the caller a match of its own, if there is one to give.
static tp_status hand_over(tp_status status, const tp_match *made, tp_fault *fault,
                           tp_match **match, tp_error *error) {
  *match = status == TP_OK ? malloc(sizeof *made) : NULL;
  if (*match) **match = *made;
  if (!*match && status == TP_OK) status = TP_OUT_OF_MEMORY(fault);
  return tp_publish(status, fault, error);
}

static tp_status deal(const tp_setup *given, tp_match *match, tp_fault *fault) {
  const tp_row_setup *row = &given->row;
  tp_game_setup setup = {.game = given->game, .seed = given->seed};
  if (given->game == TP_GAME_TENPENNY) setup.tenpenny = given->tenpenny;
  if (given->game != TP_GAME_ROW) return tp_match_deal(&setup, match, fault);
  TP_TRY(tp_row_check_count(row->count, fault));
  if ((unsigned)row->source > TP_COINS_OWN)
    return TP_REFUSE(fault, FAULT_SETUP, "there is no such source of coins");
  setup.row = (tp_row_game_setup){.count = row->count,
                                  .decimals = row->decimals,
                                  .loop = row->loop,
                                  .computer_starts = row->computer_starts,
                                  .opponent = row->opponent};
  memcpy(setup.row.coins, row->coins, sizeof row->coins);
  tp_row_use_source(row->source, &setup.row);
  return tp_match_deal(&setup, match, fault);
}

tp_status tp_match_new(const tp_setup *setup, tp_match **match, tp_error *error) {
  tp_fault fault;
  tp_match fresh;
  return hand_over(deal(setup, &fresh, &fault), &fresh, &fault, match, error);
}

tp_status tp_match_open(const char *text, size_t length, tp_match **match, tp_error *error) {
  tp_fault fault;
  tp_match found;
  return hand_over(tp_match_read(text, length, &found, &fault), &found, &fault, match, error);
}

void tp_match_free(tp_match *match) {
  free(match);
}

void tp_match_view(const tp_match *match, tp_view *view) {
  tp_game_view seen = tp_view_of(match);
  const tp_row_game_setup *row = &seen.setup.row;
  *view = (tp_view){{seen.setup.game, seen.setup.seed, .tenpenny = seen.setup.tenpenny},
                    seen.move_count,
                    seen.over,
                    seen.computer_to_move,
                    seen.can_undo,
                    seen.can_redo,
                    seen.used_hints,
                    seen.used_undo,
                    seen.replayed,
                    seen.row,
                    seen.tenpenny};
  if (seen.setup.game != TP_GAME_ROW) return;
  view->setup.row =
      (tp_row_setup){tp_row_source(row), row->count,          {0}, row->decimals, row->loop,
                     row->opponent,      row->computer_starts};
  memcpy(view->setup.row.coins, row->coins, sizeof row->coins);
}

tp_status tp_match_play(tp_match *match, const char *move, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_play_move(match, move, &fault), &fault, error);
}

tp_status tp_match_play_computer(tp_match *match, tp_solver *solver, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_play_computer(match, solver, &fault), &fault, error);
}

tp_status tp_match_review(const tp_match *match, tp_solver *solver, tp_model model,
                          tp_review *review, tp_error *error) {
  tp_fault fault;
  return tp_publish(tp_review_match(match, solver, model, review, &fault), &fault, error);
}
