#include "games.h"

#include "check.h"

#include <stdio.h>

tp_match match_of(const tp_setup *setup) {
  tp_match *made;
  assert_ok(tp_match_new(setup, &made, NULL));
  tp_match match = *made;
  tp_match_free(made);
  return match;
}

tp_match row_match(const char *coins, bool loop, tp_opponent opponent, bool computer_starts) {
  tp_setup setup = {
      .game = TP_GAME_ROW,
      .row = {.loop = loop, .opponent = opponent, .computer_starts = computer_starts}};
  tp_coins read;
  assert_ok(tp_coins_parse(coins, strlen(coins), NULL, &read, NULL));
  setup.row.source = TP_COINS_OWN;
  setup.row.count = (int)read.count;
  setup.row.decimals = read.decimals;
  memcpy(setup.row.coins, read.values, read.count * sizeof *read.values);
  tp_coins_free(&read);
  return match_of(&setup);
}

tp_match layout_match(const char *layout, bool computer_guesses) {
  tp_setup setup = {
      .game = TP_GAME_TENPENNY,
      .tenpenny = {.constructor = TP_CONSTRUCTOR_HUMAN, .computer_guesses = computer_guesses}};
  assert_ok(tp_position_parse(layout, strlen(layout), &setup.tenpenny.layout, NULL));
  return match_of(&setup);
}

tp_view view_of(const tp_match *match) {
  tp_view view;
  tp_match_view(match, &view);
  return view;
}

void play_number(tp_match *match, int number) {
  char move[12];
  snprintf(move, sizeof move, "%d", number);
  assert_ok(tp_match_play(match, move, NULL));
}
