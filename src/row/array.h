// Reading coins from a caller's array of integers.
#ifndef TP_ROW_ARRAY_H
#define TP_ROW_ARRAY_H

#include "base/fault.h"
#include "tuppence/row.h"

tp_status tp_check_array(const tp_row_array *array, tp_fault *fault);

// Copies `games` games from `game`, and of each `count` coins from `coin`, so that the games' first
// coins come first, then their second, and so on. A coin over INT64_MAX becomes INT64_MAX.
void tp_array_copy(const tp_row_array *array, size_t game, size_t games, size_t coin, size_t count,
                   int64_t *to);

// The first game. As in a list, a fault's line is its coin's place. Free it with tp_coins_free.
tp_status tp_array_coins(const tp_row_array *array, tp_coins *coins, tp_fault *fault);

#endif
