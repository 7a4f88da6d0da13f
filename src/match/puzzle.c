// Each generator deals until the solver finds that the deal has just one answer.
#include "match/puzzle.h"

#include "row/game.h"
#include "tenpenny/read/parse.h"
#include "tenpenny/rules/deal.h"
#include "tenpenny/rules/deduce.h"
#include "tenpenny/rules/position.h"

static const struct {
  int count;
  bool loop, real_coins;
} row_levels[TP_PUZZLE_LEVELS] = {{4, false, false}, {6, false, true}, {7, true, true}};

static const struct {
  int colors, unturned;
} tenpenny_levels[TP_PUZZLE_LEVELS] = {{4, 2}, {5, 4}, {6, 7}};

// The place of the only move that wins, or 0.
static int only_winner(const tp_row_moves *moves) {
  int winners = 0;
  for (int i = 0; i < moves->count; i++)
    winners += moves->all[i].margin > 0;
  return winners == 1 ? moves->all[moves->best].place : 0;
}

static bool passes_over_larger_coin(const int64_t coins[], const tp_row_moves *moves, int place) {
  for (int i = 0; i < moves->count; i++)
    if (coins[moves->all[i].place - 1] > coins[place - 1]) return true;
  return false;
}

static tp_status deal_row(int level, const tp_coin_set *set, tp_random random, tp_puzzle *puzzle,
                          tp_fault *fault) {
  tp_row_game_setup *row = &puzzle->row;
  // Most puzzles trap the greedy. If all did, "take the smaller coin" would solve them.
  bool trap = tp_random_below(&random, 3) > 0;
  *row = (tp_row_game_setup){.set = row_levels[level - 1].real_coins ? set : NULL,
                             .own = true,
                             .count = row_levels[level - 1].count,
                             .loop = row_levels[level - 1].loop};
  tp_row_moves moves;
  do {
    tp_deal_coins(&random, row->set, row->coins, row->count);
    tp_row_game game = tp_row_game_start(row->coins, row->count, row->loop);
    TP_TRY(tp_row_value_moves(&game, &moves, fault));
    puzzle->place = only_winner(&moves);
  } while (!puzzle->place || passes_over_larger_coin(row->coins, &moves, puzzle->place) != trap);
  return TP_OK;
}

static void deal_tenpenny(int level, tp_random random, tp_puzzle *puzzle) {
  tp_position *position = &puzzle->position;
  tp_deduction deduction;
  do {
    *position = tp_layout_toss(tenpenny_levels[level - 1].colors, &random);
    for (int i = 0; i < tenpenny_levels[level - 1].unturned; i++)
      position->under[i] = TP_UNSEEN;
    tp_deduce(position, &deduction);
  } while (deduction.candidate_count > 1);
  tp_layout_shuffle(position, &random);
  puzzle->missing = deduction.candidates[0];
}

tp_status tp_puzzle_new(tp_game game, int level, uint64_t number, const tp_coin_set *set,
                        tp_puzzle *puzzle, tp_fault *fault) {
  if (level < 1 || level > TP_PUZZLE_LEVELS)
    return TP_REFUSE(fault, FAULT_PUZZLE_LEVEL, "puzzles have levels 1 to %d, not %d",
                     TP_PUZZLE_LEVELS, level);
  *puzzle = (tp_puzzle){.game = game};
  tp_random random = tp_random_new(number, (uint64_t)level);
  if (game == TP_GAME_ROW) return deal_row(level, set ? set : TP_US_COINS, random, puzzle, fault);
  deal_tenpenny(level, random, puzzle);
  return TP_OK;
}

tp_status tp_puzzle_judge(const tp_puzzle *puzzle, const char *answer, bool *right,
                          tp_fault *fault) {
  if (puzzle->game == TP_GAME_ROW) {
    tp_match match;
    TP_TRY(tp_match_deal(&(tp_game_setup){.game = TP_GAME_ROW, .row = puzzle->row}, &match, fault));
    TP_TRY(tp_play_move(&match, answer, fault));
    *right = match.moves[0] == puzzle->place;
  } else {
    tp_pair coin;
    TP_TRY(tp_pair_parse(answer, puzzle->position.colors, &coin, fault));
    *right = tp_pair_equal(coin, puzzle->missing);
  }
  return TP_OK;
}
