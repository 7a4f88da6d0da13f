// Playing by the minimax mixes of five colours.
#ifndef TP_TENPENNY_MIX_MIX_H
#define TP_TENPENNY_MIX_MIX_H

#include "base/random.h"
#include "tenpenny/weighted/tree.h"
#include "tuppence/tenpenny.h"

// play.c: both sides' optimal mixes for five colours, as they are stored.
#define TP_MIX_COLORS 5

// Draws a layout of the dearest pattern from the constructor's mix, with colours and order
// shuffled. A layout is a position with every underside given.
tp_status tp_mix_deal(tp_random *random, tp_position *layout, tp_fault *fault);

// The colour that the guesser's safe mixture turns next, in a five-colour position that is not yet
// proven. Pass the same `random` at every turn of a game, and pick the coin at random among those
// that show the colour. Where its own turns could not have led, it plays best against a toss.
tp_status tp_mix_guess(tp_random random, const tp_position *position, int *color, tp_fault *fault);

// stored.c: both sides' optimal mixes for every five-colour pattern, so that play needs no LP
// solver.
enum { TP_MIX_PATTERNS = 10 };

typedef struct {
  uint64_t weight;
  const char *written; // see plan.h
} tp_stored_plan;

// Each side's weights add up to less than 2^64.
typedef struct {
  int pattern[TP_MIX_COLORS];
  int plan_count;
  const uint64_t *weights; // of one layout of each class; see weighted/layouts.h
  const tp_stored_plan *plans;
} tp_stored_mixes;

extern const tp_stored_mixes tp_mixes[TP_MIX_PATTERNS];
extern const int tp_mix_dearest; // an index into the table

// NULL if no layout has the pattern.
const tp_stored_mixes *tp_mixes_for(const int pattern[]);

// plan.c: a plan is one way for the guesser to play a whole game: a colour for each node of a
// pattern's tree. Written down, it is a digit for each node that it can reach, in the tree's order.
enum { TP_NOT_REACHED = UINT8_MAX };

// Fills in `moves` for every node, from a written plan.
void tp_plan_read(const tp_tree *tree, const char *written, uint8_t moves[]);

// The colour to turn, in a position that the plan reaches.
int tp_plan_color(const tp_tree *tree, const uint8_t moves[], tp_tree_place place);

// The two halves of tp_mix_guess, apart, so that the tests can play every draw.

// All that the guesser leaves to chance in one game.
typedef struct {
  int plan;     // of the table's entry, by its weight
  int renaming; // of the pattern's layouts, all equally likely
} tp_mix_draw;

tp_mix_draw tp_mix_choose(tp_random random, const tp_layouts *layouts);

// `tree` is that of the position's pattern.
tp_status tp_mix_follow(const tp_tree *tree, tp_mix_draw draw, const tp_position *position,
                        int *color, tp_fault *fault);

#endif
