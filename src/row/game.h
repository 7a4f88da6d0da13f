// The rules of Row: which coins can be taken, and who has what.
#ifndef TP_ROW_GAME_H
#define TP_ROW_GAME_H

#include "base/fault.h"
#include "base/random.h"
#include "tuppence/row.h"

enum { TP_ROW_GAME_COINS = 100 };

// The coins still there run from index `left`, past the end of a loop and round to its start.
typedef struct {
  const int64_t *coins; // borrowed
  int count, left, remaining;
  bool loop;
  int64_t totals[2];
} tp_row_game;

tp_row_game tp_row_game_start(const int64_t *coins, int count, bool loop);
int tp_row_mover(const tp_row_game *game);
bool tp_row_is_unopened_loop(const tp_row_game *game);

// The place of the coin that lies `offset` from the left end.
int tp_row_place_at(const tp_row_game *game, int offset);

// Copies the coins that are still there, from left to right.
void tp_row_remaining(const tp_row_game *game, int64_t coins[TP_ROW_GAME_COINS]);

// Lists the places that can be taken, from left to right, and returns how many.
int tp_row_legal_places(const tp_row_game *game, int places[TP_ROW_GAME_COINS]);

// The place must be legal.
void tp_row_take(tp_row_game *game, int place);

// The worth of the odd places and of the even, counted from the left end.
typedef struct {
  int64_t odd, even, lead; // lead = odd - even
} tp_parity_sums;
tp_parity_sums tp_row_parity_sums(const tp_row_game *game);

typedef struct {
  int place;
  int64_t margin; // the mover's at the end of the game, with perfect play after this move
} tp_valued_move;

typedef struct {
  int count, best; // `best` indexes the leftmost perfect move
  tp_valued_move all[TP_ROW_GAME_COINS];
} tp_row_moves;

// Values every legal move, from left to right. The game must not be over.
tp_status tp_row_value_moves(const tp_row_game *game, tp_row_moves *moves, tp_fault *fault);

// The same, if the other player is greedy.
tp_status tp_row_value_against_greedy(const tp_row_game *game, tp_row_moves *moves,
                                      tp_fault *fault);

// opponent.c: the computers that do not play perfectly. Each returns a place; the game must not be
// over.

// The largest coin; the leftmost if there is a tie.
int tp_row_greedy_move(const tp_row_game *game);

int tp_row_random_move(const tp_row_game *game, tp_random *random);

// The classroom strategy. `first_turn` is the game as this player first found it.
int tp_row_parity_move(const tp_row_game *game, const tp_row_game *first_turn);

#endif
