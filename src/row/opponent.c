#include "row/game.h"

#include "base/amount.h"

static int leftmost_best(const tp_row_game *game, int64_t (*score)(const tp_row_game *, int)) {
  int places[TP_ROW_GAME_COINS] = {0}, count = tp_row_legal_places(game, places), best = places[0];
  for (int i = 1; i < count; i++)
    if (score(game, places[i]) > score(game, best)) best = places[i];
  return best;
}

static int64_t coin_at(const tp_row_game *game, int place) {
  return game->coins[place - 1];
}

int tp_row_greedy_move(const tp_row_game *game) {
  return leftmost_best(game, coin_at);
}

int tp_row_random_move(const tp_row_game *game, tp_random *random) {
  int places[TP_ROW_GAME_COINS], count = tp_row_legal_places(game, places);
  return places[tp_random_below(random, (uint64_t)count)];
}

// What the coin is worth if the other player then uses parity on the even row that is left.
static int64_t coin_less_parity(const tp_row_game *game, int place) {
  tp_row_game after = *game;
  tp_row_take(&after, place);
  return coin_at(game, place) - (int64_t)tp_magnitude(tp_row_parity_sums(&after).lead);
}

int tp_row_parity_move(const tp_row_game *game, const tp_row_game *first_turn) {
  if (game->remaining % 2) return leftmost_best(game, coin_less_parity);
  int kept_offset = tp_row_parity_sums(first_turn).lead < 0;
  if (tp_row_is_unopened_loop(game)) return tp_row_place_at(game, kept_offset);
  // The ends of an even row are one odd place and one even, so one of them is ours.
  int left_offset = (game->left - first_turn->left + game->count) % game->count;
  return tp_row_place_at(game, left_offset % 2 == kept_offset ? 0 : game->remaining - 1);
}
