// Row's results and reviews in words, and the names that its screen and hints share with them.
#ifndef CLI_PLAY_ROW_WORDS_H
#define CLI_PLAY_ROW_WORDS_H

#include "cli/play/screen.h"

// "You", "Computer", "Player 1" or "Player 2". Player 0 moved first.
const char *cli_row_player(const tp_game_view *view, int player);

// As money if the match names a currency: US coins that are only known by their values stay bare.
tp_money cli_row_amount(const tp_game_view *view, int64_t units);

// "the 10 on the left", "the 10 at place 4" or "the last coin (10)", after so many moves.
typedef struct {
  char text[64];
} cli_coin_name;
cli_coin_name cli_row_coin(const tp_game_view *view, int move_count, int place);

void cli_row_verdict(const tp_game_view *view);
void cli_row_par(const tp_game_view *view, tp_model model, const tp_review *review);
void cli_row_review(const tp_game_view *view, tp_model model, const tp_review *review);

#endif
