// What Tenpenny's screen and its coach share.
#ifndef CLI_PLAY_TENPENNY_H
#define CLI_PLAY_TENPENNY_H

#include "match/hint.h"
#include "tuppence/tenpenny.h"

// tenpenny_board.c: drawing a Tenpenny position, and nothing that could be deduced from it.

// The tops, with each underside that has been seen beneath its top.
void cli_draw_tenpenny_coins(const tp_position *position);

// The whole set, with the number of the coin where each has been seen.
void cli_draw_tenpenny_grid(const tp_position *position);

// tenpenny_hint.c: Tenpenny's hint in words, for a game on the screen or on a real table.

// A sentence on what is ruled out and why. Unless the missing coin is proven, another names the
// coin to turn and why; `more` puts the maths between them.
void cli_give_tenpenny_hint(const tp_position *position, tp_model model,
                            const tp_tenpenny_hint *hint, bool more);

#endif
