// Both sides' optimal mixes for five colours, as they are stored.
#ifndef TP_TENPENNY_MIX_PLAY_H
#define TP_TENPENNY_MIX_PLAY_H

#include "base/fault.h"
#include "base/random.h"
#include "tuppence/tenpenny.h"

#define TP_MIX_COLORS 5

// Draws a layout of the dearest pattern from the constructor's mix, with colours and order
// shuffled. A layout is a position with every underside given.
tp_status tp_mix_deal(tp_random *random, tp_position *layout, tp_fault *fault);

// The colour that the guesser's safe mixture turns next, in a five-colour position that is not yet
// proven. Pass the same `random` at every turn of a game, and pick the coin at random among those
// that show the colour. Where its own turns could not have led, it plays best against a toss.
tp_status tp_mix_guess(tp_random random, const tp_position *position, int *color, tp_fault *fault);

#endif
