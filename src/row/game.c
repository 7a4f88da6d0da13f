#include "row/game.h"

#include "row/solve.h"

tp_row_game tp_row_game_start(const int64_t *coins, int count, bool loop) {
  return (tp_row_game){.coins = coins, .count = count, .remaining = count, .loop = loop};
}

int tp_row_mover(const tp_row_game *game) {
  return (game->count - game->remaining) % 2;
}

bool tp_row_is_unopened_loop(const tp_row_game *game) {
  return game->loop && game->remaining == game->count;
}

int tp_row_place_at(const tp_row_game *game, int offset) {
  return (game->left + offset) % game->count + 1;
}

int tp_row_legal_places(const tp_row_game *game, int places[TP_ROW_GAME_COINS]) {
  int count = 0;
  for (int offset = 0; offset < game->remaining; offset++)
    if (offset == 0 || offset == game->remaining - 1 || tp_row_is_unopened_loop(game))
      places[count++] = tp_row_place_at(game, offset);
  return count;
}

void tp_row_take(tp_row_game *game, int place) {
  game->totals[tp_row_mover(game)] += game->coins[place - 1];
  if (tp_row_is_unopened_loop(game) || place == tp_row_place_at(game, 0))
    game->left = place % game->count;
  game->remaining--;
}

tp_parity_sums tp_row_parity_sums(const tp_row_game *game) {
  int64_t sums[2] = {0};
  for (int offset = 0; offset < game->remaining; offset++)
    sums[offset % 2] += game->coins[tp_row_place_at(game, offset) - 1];
  return (tp_parity_sums){sums[0], sums[1], sums[0] - sums[1]};
}

void tp_row_remaining(const tp_row_game *game, int64_t coins[TP_ROW_GAME_COINS]) {
  for (int offset = 0; offset < game->remaining; offset++)
    coins[offset] = game->coins[tp_row_place_at(game, offset) - 1];
}

static tp_status value_moves(const tp_row_game *game, unsigned flags, tp_row_moves *moves,
                             tp_fault *fault) {
  int64_t rest[TP_ROW_GAME_COINS];
  tp_row_remaining(game, rest);
  flags |= TP_ROW_MOVES | (tp_row_is_unopened_loop(game) ? TP_ROW_LOOP : 0);
  tp_row_solution solution;
  TP_TRY(tp_solve_coins(rest, (size_t)game->remaining, flags, NULL, &solution, fault));

  int mover = tp_row_mover(game);
  int64_t lead = game->totals[mover] - game->totals[!mover];
  *moves = (tp_row_moves){.count = (int)solution.move_count};
  for (int i = 0; i < moves->count; i++) {
    tp_row_move move = solution.moves[i];
    moves->all[i] =
        (tp_valued_move){tp_row_place_at(game, (int)move.place - 1), lead + move.margin};
    if (move.place == solution.best[0]) moves->best = i;
  }
  tp_row_solution_free(&solution);
  return TP_OK;
}

tp_status tp_row_value_moves(const tp_row_game *game, tp_row_moves *moves, tp_fault *fault) {
  return value_moves(game, 0, moves, fault);
}

tp_status tp_row_value_against_greedy(const tp_row_game *game, tp_row_moves *moves,
                                      tp_fault *fault) {
  return value_moves(game, TP_ROW_GREEDY, moves, fault);
}
