// Row's hints in words.
#ifndef CLI_PLAY_ROW_HINT_H
#define CLI_PLAY_ROW_HINT_H

#include "cli/play/screen.h"

// A sentence or two; with `more`, how each move ends and the fusion behind it too.
void cli_row_hint(const tp_game_view *view, const tp_hint *given, bool more);

#endif
