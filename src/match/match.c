// What the two games have in common: whose move it is, the history, undo and redo.
#include "match/match.h"

#include "base/random.h"
#include "base/unicode.h"
#include "base/words.h"
#include "match/game.h"

#include <string.h>

const char *const tp_game_names[] = {"row", "tenpenny"};

const tp_rules *tp_rules_of(const tp_game_setup *setup) {
  return setup->game == TP_GAME_ROW ? &tp_row_rules : &tp_tenpenny_rules;
}

bool tp_is_computers_move(const tp_game_setup *setup, int move_index) {
  return tp_rules_of(setup)->is_computers(setup, move_index);
}

tp_status tp_match_deal(const tp_game_setup *setup, tp_match *match, tp_fault *fault) {
  tp_match fresh = {.setup = {.game = setup->game, .seed = setup->seed}};
  if (setup->game == TP_GAME_ROW)
    fresh.setup.row = setup->row;
  else if (setup->game == TP_GAME_TENPENNY)
    fresh.setup.tenpenny = setup->tenpenny;
  else
    return TP_REFUSE(fault, FAULT_SETUP, "the game must be Row or Tenpenny");
  TP_TRY(tp_rules_of(setup)->deal(&fresh.setup, fault));
  TP_TRY(tp_match_check(&fresh, fault));
  *match = fresh;
  return TP_OK;
}

// The index of the latest move that a person played, or -1.
static int last_persons_move(const tp_match *match) {
  int index = match->played - 1;
  while (index >= 0 && tp_is_computers_move(&match->setup, index))
    index--;
  return index;
}

tp_game_view tp_view_of(const tp_match *match) {
  tp_game_view view = {.setup = match->setup,
                       .can_undo = last_persons_move(match) >= 0,
                       .can_redo = match->played < match->stored,
                       .used_hints = match->used_hints,
                       .used_undo = match->used_undo,
                       .replayed = match->replayed};
  tp_rules_of(&match->setup)->view(match, &view);
  view.computer_to_move = !view.over && tp_is_computers_move(&match->setup, match->played);
  return view;
}

static tp_status view_unfinished(const tp_match *match, tp_game_view *view, tp_fault *fault) {
  *view = tp_view_of(match);
  return view->over ? TP_REFUSE(fault, FAULT_GAME_OVER, "the game is over") : TP_OK;
}

tp_status tp_match_check(const tp_match *match, tp_fault *fault) {
  const tp_rules *rules = tp_rules_of(&match->setup);
  TP_TRY(rules->check_setup(&match->setup, fault));
  tp_match replay = *match;
  for (replay.played = 0; replay.played < match->stored; replay.played++) {
    tp_game_view view;
    TP_TRY(view_unfinished(&replay, &view, fault));
    TP_TRY(rules->check_move(&view, match->moves[replay.played], fault));
  }
  return TP_OK;
}

static void append_move(tp_match *match, int move) {
  match->moves[match->played++] = move;
  match->stored = match->played;
}

tp_status tp_parse_coin_number(const char *text, size_t length, int count, int *number,
                               tp_fault *fault) {
  *number = 0;
  if (length == 0 || strspn(text, "0123456789") < length) return TP_OK;
  uint64_t value;
  if (!tp_parse_unsigned(text, length, &value) || value < 1 || value > (uint64_t)count)
    return TP_REFUSE_TEXT(fault, FAULT_MOVE_NO_SUCH_COIN, text, length,
                          "there is no coin %s: they are numbered 1 to %d",
                          tp_quote(text, length).text, count);
  *number = (int)value;
  return TP_OK;
}

tp_status tp_play_move(tp_match *match, const char *move, tp_fault *fault) {
  const tp_rules *rules = tp_rules_of(&match->setup);
  tp_game_view view;
  TP_TRY(view_unfinished(match, &view, fault));
  if (view.computer_to_move)
    return TP_REFUSE(fault, FAULT_NOT_YOUR_TURN, "it is the computer's turn");
  size_t length = strlen(move);
  move = tp_trim(move, &length);
  int parsed;
  TP_TRY(rules->parse_move(&view, move, length, &parsed, fault));
  TP_TRY(rules->check_move(&view, parsed, fault));
  append_move(match, parsed);
  return TP_OK;
}

tp_status tp_play_computer(tp_match *match, tp_solver *solver, tp_fault *fault) {
  tp_game_view view;
  TP_TRY(view_unfinished(match, &view, fault));
  if (!view.computer_to_move)
    return TP_REFUSE(fault, FAULT_NOT_YOUR_TURN, "it is not the computer's turn");
  int move;
  TP_TRY(tp_rules_of(&match->setup)->computer_move(&view, solver, &move, fault));
  append_move(match, move);
  return TP_OK;
}

void tp_match_rewind(tp_match *match, int move_count) {
  if (move_count < 0 || move_count >= match->played) return;
  match->played = move_count;
  match->used_undo = true;
}

bool tp_match_undo(tp_match *match) {
  int index = last_persons_move(match);
  tp_match_rewind(match, index);
  return index >= 0;
}

bool tp_match_redo(tp_match *match) {
  if (match->played == match->stored) return false;
  do
    match->played++;
  while (match->played < match->stored && tp_is_computers_move(&match->setup, match->played));
  return true;
}

void tp_match_note_hint(tp_match *match) {
  match->used_hints = true;
}

tp_status tp_match_hint(tp_match *match, tp_solver *solver, tp_hint *hint, tp_fault *fault) {
  tp_game_view view;
  TP_TRY(view_unfinished(match, &view, fault));
  TP_TRY(tp_rules_of(&match->setup)->hint(&view, solver, hint, fault));
  tp_match_note_hint(match);
  return TP_OK;
}

tp_status tp_review_match(const tp_match *match, tp_solver *solver, tp_model model,
                          tp_review *review, tp_fault *fault) {
  tp_game_view view = tp_view_of(match);
  review->count = view.move_count;
  return tp_rules_of(&match->setup)->review(&view, solver, model, review, fault);
}

tp_match tp_match_for_sharing(const tp_match *match, int move_count) {
  tp_match shared = {.setup = match->setup};
  for (int i = 0; i < move_count && i < match->played; i++)
    append_move(&shared, match->moves[i]);
  return shared;
}

void tp_match_again(tp_match *match) {
  bool begun =
      match->replayed || match->used_hints || match->used_undo || last_persons_move(match) >= 0;
  *match = tp_match_for_sharing(match, 0);
  match->replayed = begun;
}

tp_random tp_move_random(const tp_game_view *view) {
  return tp_random_new(view->setup.seed, TP_STREAM_FIRST_MOVE + (uint64_t)view->move_count);
}

uint64_t tp_next_seed(uint64_t seed) {
  tp_random random = tp_random_new(seed, TP_STREAM_NEXT_SEED);
  return tp_random_below(&random, 1000000000);
}
