// Row as a match. A move is the place of the coin taken.
#include "base/unicode.h"
#include "base/words.h"
#include "match/game.h"
#include "row/game.h"
#include "row/solve.h"

#include <string.h>

_Static_assert(TP_MATCH_MAX_COINS <= TP_ROW_GAME_COINS, "a match's coins must fit a game");

const char *const tp_opponent_names[] = {"perfect", "parity", "greedy", "random", "human"};

static tp_status deal(tp_game_setup *setup, tp_fault *fault) {
  tp_row_game_setup *row = &setup->row;
  TP_TRY(tp_row_check_count(row->count, fault));
  tp_random random = tp_random_new(setup->seed, TP_STREAM_DEAL);
  if (!row->own) {
    tp_deal_coins(&random, row->set, row->coins, row->count);
    row->decimals = 0;
  }
  // No record can tell own numbers that would pass for US coins from dealt ones.
  row->own &= tp_row_source(row) != TP_COINS_NUMBERS;
  if (row->opponent == TP_OPPONENT_HUMAN) row->computer_starts = false;
  memset(row->coins + row->count, 0, sizeof row->coins - (size_t)row->count * sizeof *row->coins);
  return TP_OK;
}

static tp_status check_setup(const tp_game_setup *setup, tp_fault *fault) {
  const tp_row_game_setup *row = &setup->row;
  TP_TRY(tp_row_check_count(row->count, fault));
  if ((unsigned)row->opponent > TP_OPPONENT_HUMAN)
    return TP_REFUSE(fault, FAULT_SETUP, "there is no such opponent");
  if (row->decimals < 0 || row->decimals > TP_MAX_DECIMALS)
    return TP_REFUSE(fault, FAULT_SETUP, "coins have 0 to %d decimal places", TP_MAX_DECIMALS);
  return tp_check_coins(row->coins, (size_t)row->count, fault);
}

static void code_setup(tp_codec *codec, tp_game_setup *setup) {
  tp_row_game_setup *row = &setup->row;
  int source = tp_codec_small(codec, (int)tp_row_source(row), TP_COINS_OWN);
  row->opponent = (tp_opponent)tp_codec_small(codec, (int)row->opponent, TP_OPPONENT_HUMAN);
  tp_codec_flags(codec, (bool *[]){&row->loop, &row->computer_starts}, 2);
  row->decimals = tp_codec_small(codec, row->decimals, TP_MAX_DECIMALS);
  row->count = tp_codec_small(codec, row->count, TP_MATCH_MAX_COINS);
  for (int i = 0; i < row->count; i++)
    row->coins[i] = tp_codec_signed(codec, row->coins[i]);
  if (codec->reading) tp_row_use_source((tp_coin_source)source, row);
}

static bool is_computers(const tp_game_setup *setup, int move_index) {
  return setup->row.opponent != TP_OPPONENT_HUMAN &&
         (move_index % 2 == 0) == setup->row.computer_starts;
}

tp_row_game tp_row_game_after(const tp_game_view *view, int move_count) {
  const tp_row_game_setup *row = &view->setup.row;
  tp_row_game game = tp_row_game_start(row->coins, row->count, row->loop);
  for (int i = 0; i < move_count; i++)
    tp_row_take(&game, view->row.taken[i]);
  return game;
}

static void fill_view(const tp_match *match, tp_game_view *view) {
  tp_row_view *row = &view->row;
  view->move_count = match->played;
  memcpy(row->taken, match->moves, (size_t)match->played * sizeof *row->taken);
  tp_row_game game = tp_row_game_after(view, view->move_count);
  view->over = game.remaining == 0;
  memcpy(row->totals, game.totals, sizeof row->totals);
  row->mover = tp_row_mover(&game);
  row->winner =
      !view->over || game.totals[0] == game.totals[1] ? -1 : game.totals[1] > game.totals[0];
  if (view->over || tp_row_is_unopened_loop(&game)) return;
  row->left = tp_row_place_at(&game, 0);
  row->right = tp_row_place_at(&game, game.remaining - 1);
}

static tp_status parse_move(const tp_game_view *view, const char *text, size_t length, int *move,
                            tp_fault *fault) {
  static const char *const ends[] = {"l", "r", "left", "right"};
  TP_TRY(tp_parse_coin_number(text, length, view->setup.row.count, move, fault));
  if (*move) return TP_OK;
  int end = tp_find_word(text, length, ends, TP_COUNT(ends));
  if (end < 0)
    return TP_REFUSE_TEXT(fault, FAULT_MOVE_UNKNOWN, text, length,
                          "%s is not a move: give a coin's place, or l or r",
                          tp_quote(text, length).text);
  *move = end % 2 ? view->row.right : view->row.left;
  if (*move) return TP_OK;
  return TP_REFUSE(fault, FAULT_MOVE_NO_ENDS, "a loop has no ends yet: give any place from 1 to %d",
                   view->setup.row.count);
}

static tp_status check_move(const tp_game_view *view, int move, tp_fault *fault) {
  const tp_row_view *row = &view->row;
  if (move < 1 || move > view->setup.row.count)
    return TP_REFUSE(fault, FAULT_MOVE_NO_SUCH_COIN, "there is no coin %d", move);
  if (row->left == 0 || move == row->left || move == row->right) return TP_OK;
  for (int i = 0; i < view->move_count; i++)
    if (row->taken[i] == move)
      return TP_REFUSE(fault, FAULT_MOVE_TAKEN, "coin %d has already been taken", move);
  return TP_REFUSE(fault, FAULT_MOVE_NOT_AN_END,
                   "coin %d is not at an end: take coin %d or coin %d", move, row->left,
                   row->right);
}

static tp_status computer_move(const tp_game_view *view, tp_solver *solver, int *move,
                               tp_fault *fault) {
  (void)solver;
  tp_row_game game = tp_row_game_after(view, view->move_count);
  tp_opponent opponent = view->setup.row.opponent;
  if (opponent == TP_OPPONENT_PARITY) {
    tp_row_game first_turn = tp_row_game_after(view, view->move_count % 2);
    *move = tp_row_parity_move(&game, &first_turn);
  } else if (opponent == TP_OPPONENT_GREEDY) {
    *move = tp_row_greedy_move(&game);
  } else if (opponent == TP_OPPONENT_RANDOM) {
    tp_random random = tp_move_random(view);
    *move = tp_row_random_move(&game, &random);
  } else {
    tp_row_moves moves;
    TP_TRY(tp_row_value_moves(&game, &moves, fault));
    *move = moves.all[moves.best].place;
  }
  return TP_OK;
}

static tp_status give_hint(const tp_game_view *view, tp_solver *solver, tp_hint *hint,
                           tp_fault *fault) {
  (void)solver;
  tp_row_game game = tp_row_game_after(view, view->move_count);
  return tp_row_advise(&game, &hint->row, fault);
}

const tp_rules tp_row_rules = {deal,          check_setup, code_setup, is_computers,  fill_view,
                               tp_row_review, parse_move,  check_move, computer_move, give_hint};
