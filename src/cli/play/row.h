// Row in words: what its screen, hints and reviews share.
#ifndef CLI_PLAY_ROW_H
#define CLI_PLAY_ROW_H

#include "cli/play/screen.h"

// row_words.c: names, results and reviews.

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

// row_hint.c: a sentence or two; with `more`, how each move ends and the fusion behind it too.
void cli_row_hint(const tp_game_view *view, const tp_hint *given, bool more);

#endif
