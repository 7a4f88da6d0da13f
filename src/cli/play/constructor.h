// Asking a person to lay out Tenpenny's coins, out of the guesser's sight.
#ifndef CLI_PLAY_CONSTRUCTOR_H
#define CLI_PLAY_CONSTRUCTOR_H

#include "base/fault.h"
#include "tuppence/tenpenny.h"

// Fills in a layout of `layout->colors` colours. False if the person quits instead.
bool cli_construct(tp_position *layout, uint64_t seed);

#endif
